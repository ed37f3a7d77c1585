// The guards of `lampwright studio`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { folder, run } from "../pages.js";
import { served } from "./hosts.js";

const home = mkdtempSync(join(folder, "home-"));
const EXAMPLE = JSON.stringify({ ask: { for: "example", name: "cards" } });
let server;
let own;

before(async () => {
  writeFileSync(join(home, "cards.csv"), "id,start\nSecret,A1\n");
  server = await served(0, home);
  own = new URL(server.url);
});
after(() => server.stop());

/** Every request goes to the server under test, whatever its headers say. */
async function send(path, { method = "GET", headers = {}, body } = {}) {
  const sent = request({ host: own.hostname, port: own.port, path, method, headers, agent: false });
  if (headers["content-length"]) sent.flushHeaders();
  else sent.end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const post = (body, headers = { origin: own.origin }) =>
  send("/engines/test", { method: "POST", headers, body });

test("it listens on the loopback address alone", { skip: !existsSync("/proc/net/tcp") }, () => {
  const port = Number(own.port).toString(16).toUpperCase().padStart(4, "0");
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"));
  const listening = [...tables.join("").matchAll(new RegExp(`(\\w+):${port} 0+:0000 0A`, "g"))];
  assert.deepEqual(
    listening.map(([, address]) => address),
    ["0100007F"],
  );
});

test("it answers its own page, and no other host or origin", async () => {
  assert.match((await post(EXAMPLE)).text, /Crossed Wires/);
  assert.match((await send("/")).headers["content-security-policy"], /frame-ancestors 'self'/);
  assert.equal((await send("/", { headers: { host: `elsewhere.test:${own.port}` } })).status, 403);
  for (const headers of [{}, { origin: "null" }, { origin: "http://elsewhere.test" }]) {
    assert.equal((await post(EXAMPLE, headers)).status, 403, JSON.stringify(headers));
  }
});

test("a request that is too large is refused before it is sent, and a garbled one does no harm", async () => {
  assert.equal((await post("", { origin: own.origin, "content-length": 97 * 2 ** 20 })).status, 413);
  assert.match((await post("{\n[")).text, /not understood/);
  assert.match((await post(EXAMPLE)).text, /Crossed Wires/);
});

test("it reads and writes no file", async () => {
  for (const path of ["/cards.csv", "/../cards.csv", "/fonts/../cards.csv"])
    assert.equal((await send(path)).status, 404);
  for (const cards of ["cards.csv", join(home, "cards.csv")]) {
    const edition = `format = 1\ntitle = "T"\ncards = ${JSON.stringify(cards)}\nboard = { rows = 2, columns = 2 }`;
    const answer = await post(
      JSON.stringify({ ask: { for: "desk" }, editions: [{ path: "own.toml", text: edition }] }),
    );
    assert.match(answer.text, /can't read the file/);
  }
  assert.deepEqual(readdirSync(home), ["cards.csv"]);
});

test("a port that is taken is an error with its fix", () => {
  assert.throws(() => run("studio", "--no-open", "--port", own.port), {
    status: 2,
    stderr: /choose another/,
  });
});
