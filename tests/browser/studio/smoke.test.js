// A smoke test of the studio in the other engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { OTHER_BROWSERS } from "../others.js";
import { TIME_LIMIT, inRepository } from "../pages.js";
import { hosted, served } from "./hosts.js";

async function makeAndKeep(tab) {
  const click = async (selector, text) => (await tab.find(selector, text)).click();
  // The published file is on A4.
  await tab.evaluate(() => void Object.defineProperty(navigator, "language", { value: "en-GB" }));
  await click(".example", "Lights at Closing");
  await tab.find(".paper");
  const pdf = await tab.download("lights-at-closing-play-kit.pdf", await tab.find("button", "Download PDF"));
  assert.ok(pdf.equals(readFileSync(inRepository("output/lights-at-closing/play-kit.pdf"))));

  await click("nav button", "Puzzles");
  const before = await tab.textOf(".verdict");
  await click(".lamp");
  await tab.find(".button[aria-disabled=false]", "Undo");
  await tab.find(".naming", "Kept in this browser");
  const after = await tab.textOf(".verdict");
  assert.notEqual(after, before);
  await tab.reload();
  assert.equal(await tab.textOf(".verdict"), after);
  await click("nav button", "Download");
  await tab.find(".versions a", "Version 1");
}

for (const [browser, host] of [
  ["Firefox", hosted],
  ["WebKit", hosted],
  ["WebKit", served],
]) {
  test(
    `${browser} makes a bundled game, and keeps it across a reload (${host.name})`,
    TIME_LIMIT,
    async (test) => {
      const server = await host();
      test.after(server.stop);
      const tab = await OTHER_BROWSERS[browser]({ width: 1280, height: 800 });
      test.after(tab.close);
      await tab.open(server.url);
      await makeAndKeep(tab);
      assert.deepEqual(await tab.errors(), []);
    },
  );
}
