// A smoke test of the static studio in a second engine.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { folder, inRepository, launchFirefox } from "../pages.js";
import { hosted } from "./hosts.js";

const TO_THE_FOLDER = {
  "browser.download.folderList": 2,
  "browser.download.dir": folder,
  "pdfjs.disabled": true,
};

/** Firefox holds the name with an empty file, until all of a download is there. */
async function downloaded(name) {
  const path = join(folder, name);
  while (!existsSync(path) || readFileSync(path).length === 0) await pause(100);
  return readFileSync(path);
}

test(
  "Firefox makes a bundled game, and keeps a change across a reload",
  { timeout: 300_000 },
  async (test) => {
    const [server, browser] = [await hosted(), await launchFirefox(TO_THE_FOLDER)];
    test.after(() => browser.close().then(server.stop));
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(120_000);
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    const verdict = async () => (await page.waitForSelector(".verdict")).evaluate((node) => node.textContent);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.url);

    await click(".example::-p-text(Lights at Closing)");
    await page.waitForSelector(".paper");
    await click("button::-p-text(Download PDF)");
    const published = readFileSync(inRepository("output/lights-at-closing/play-kit.pdf"));
    assert.ok(published.equals(await downloaded("lights-at-closing-play-kit.pdf")));

    await click("nav button::-p-text(Puzzles)");
    const before = await verdict();
    await click(".lamp");
    await page.waitForSelector("::-p-text(Kept in this browser)");
    const after = await verdict();
    assert.notEqual(after, before);
    await page.reload();
    assert.equal(await verdict(), after);
    assert.deepEqual(errors, []);
  },
);
