// The two hosts of the studio, each on a loopback port of its own. LAMPWRIGHT_SITE may name the static folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { folder, inRepository, program } from "../pages.js";

export const SITE = process.env.LAMPWRIGHT_SITE ?? inRepository("target/studio-site");

const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `lampwright studio`. */
export async function served(port = 0, cwd = folder) {
  const flags = ["studio", "--port", String(port), "--no-open"];
  const server = spawn(program, flags, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(server.stdout, "data");
  async function stop() {
    if (server.kill()) await once(server, "exit");
  }
  return { url: String(line).trim(), stop };
}

/** The plainest of static hosts. It has the studio in a subfolder, and knows few kinds of file. */
export async function hosted() {
  if (!existsSync(SITE)) throw new Error("run studio/build-static first");
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.replace("/someone/studio/", "") || "index.html";
    const path = join(SITE, name);
    if (request.method !== "GET" || !existsSync(path)) return response.writeHead(404).end();
    response.setHeader("content-type", MEDIA_TYPES[extname(path)] ?? "application/octet-stream");
    return response.end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}/someone/studio/`, stop };
}
