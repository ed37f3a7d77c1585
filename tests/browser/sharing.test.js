// Making a puzzle, and getting it to a friend.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { KEYCHAIN, folder, pageOf, solved } from "./pages.js";
import { button, choose, follow, leave, lit, open, press, scene, status } from "./scene.js";

const PATTERN = "A1 D1 A2 C2 C3 D3 A4 C4";
const message = (page) => page.locator("textarea").inputValue();
const tags = (page) => page.locator(".heading .tags").textContent();

async function makePattern(page) {
  await follow(page, "Make your own");
  await press(page, PATTERN.split(" "));
}

async function enterCode(page, text) {
  await choose(page, "Enter code");
  await page.getByRole("textbox").fill(text);
  await choose(page, "Play");
}

scene("a home-made puzzle shows its minima, and can be played", KEYCHAIN, async (page) => {
  await makePattern(page);
  assert.equal(await status(page), "Minimum: 4 presses. Under LIT ONLY: 8 presses.");
  await leave(page, () => choose(page, "Play"));
  await press(page, solved("keychain", PATTERN).key);
  assert.equal(await status(page), "Solved in 4 presses, at PAR.");
});

scene(
  "from a disk, Copy gives a picture and a code that opens it, also for LIT ONLY",
  KEYCHAIN,
  async (page, file) => {
    await makePattern(page);
    await choose(page, "Share");
    await page.getByRole("checkbox", { name: "LIT ONLY" }).check();
    await choose(page, "Copy");
    await page.getByText("Copied.").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^Pocket Lamps · LIT ONLY · PAR 8\n.*\n●○○●\n●○●○\n○○●●\n●○●○\n.*LW-9A3A-L$/);
    assert.doesNotMatch(copied, /file:|play\.html/);
    await page.evaluate(() => localStorage.clear());
    await open(page, file, "mode=4");
    await leave(page, () => enterCode(page, copied));
    assert.deepEqual([await lit(page), await tags(page)], [PATTERN, "LIT ONLY · all lamps OFF"]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scene("a code is read as people type it, and a wrong one is told of", KEYCHAIN, async (page, file) => {
  for (const code of ["LW-9A3A", " lw 9a3a ", "9a3a", "LW–9A3A.", "ＬＷ－９Ａ３Ａ", "Try LW-9A3A, Sam!"]) {
    await open(page, file, "mode=4");
    await leave(page, () => enterCode(page, code));
    assert.deepEqual([await lit(page), await tags(page)], [PATTERN, "all lamps OFF"], code);
  }
  for (const code of ["", "LW-9A3", "LW-9A3A1", "LW-0000", "LW-9G3A", "a cafe"]) {
    await open(page, file, "mode=4");
    await enterCode(page, code);
    assert.match(await page.locator("dialog [role=status]").textContent(), /holds no puzzle/, code);
  }
});

scene("a saved copy opens on its puzzle, and is the whole game", KEYCHAIN, async (page) => {
  await makePattern(page);
  await choose(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save as a page")]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  await page.evaluate(() => localStorage.clear());
  await page.goto(pathToFileURL(path).href);
  assert.deepEqual([download.suggestedFilename(), await lit(page)], ["LW-9A3A.html", PATTERN]);
  await follow(page, "Back");
  await follow(page, "Back");
  assert.equal(await page.locator(".tile").count(), 32);
});

scene("on the web, the message ends in a link", KEYCHAIN, async (page) => {
  // The test itself answers for this address, so nothing goes out.
  const address = "https://example.test/play.html";
  await page.route(address, (route) => route.fulfill({ path: pageOf(KEYCHAIN) }));
  await page.goto(address);
  await makePattern(page);
  await leave(page, () => choose(page, "Play LIT ONLY"));
  await choose(page, "Share");
  assert.equal((await message(page)).split("\n").at(-1), `${address}#puzzle=1001101000111010&lit`);
  assert.ok(await button(page, "Copy").isVisible());
});
