// The designer's desk: puzzles and boards by clicking.
import assert from "node:assert/strict";
import { inRepository, solved } from "../pages.js";
import {
  JAMMED,
  button,
  click,
  download,
  give,
  lamp,
  oneCard,
  open,
  pick,
  savedText,
  select,
  settled,
  tab,
  textOf,
  tiles,
  type,
  verdict,
  visit,
} from "./visit.js";

const lamps = (page, ...names) => click(page, ...names.map((name) => lamp(page, name)));

visit("each click on a lamp gives the solver's PAR, and the key waits to be asked for", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Puzzles");
  const before = await page.locator(".paper").getAttribute("src");
  await lamps(page, "C3", "B2");
  const { minimum, key } = solved("3x3", "A1 B1 A2 B2 C3");
  assert.match(await verdict(page), new RegExp(`PAR ${minimum}\\b`));
  assert.notEqual(await page.locator(".paper").getAttribute("src"), before);
  assert.equal(await page.locator(".answer").innerText(), "");
  await click(page, "Show the answer");
  await page.getByText(`Press ${key.join(", ")}.`).waitFor();
  await lamps(page, "A1");
  assert.equal(await page.locator(".answer").innerText(), "");
});

visit("clicks that come faster than the engine are all made", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Puzzles");
  await page.locator(".lamp").evaluateAll((all) => all.forEach((one) => one.click()));
  await settled(page);
  assert.deepEqual(await page.locator(".lamp.on").allTextContents(), ["C1", "B2", "C2", "A3", "B3", "C3"]);
});

visit("an unsolvable puzzle shows why, and stops the download until it is mended", async (page) => {
  await open(page, oneCard(4));
  await tab(page, "Puzzles");
  await lamps(page, "D4");
  assert.match(await verdict(page), /can’t be solved[^]*D4/);
  assert.match(await lamp(page, "D4").getAttribute("class"), /ringed/);
  await tab(page, "Basics");
  assert.ok(await button(page, "Download PDF").isDisabled());
  await click(page, "Go to puzzle C1", "Undo");
  assert.match(await verdict(page), /PAR 1/);
  await click(page, "Redo");
  assert.match(await verdict(page), /can’t be solved/);
  await click(page, "Mend it for me");
  assert.match(await verdict(page), /PAR \d/);
  assert.equal(await lamp(page, "D4").getAttribute("aria-label"), "D4, on");
});

visit("a jam gives a grade, and a twin is pointed out", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Puzzles");
  await pick(page, "Jams a switch");
  await lamps(page, "C1", "C2", "C3");
  assert.match(await verdict(page), /Logic grade 1/);
  await click(page, "Copy");
  assert.match(await verdict(page), /twin of C1/);
});

visit("puzzles are added, drawn, moved and played", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Puzzles");
  await click(page, "Make more…");
  await page.getByLabel("How many more").fill("2");
  await click(page, "Add them", "Draw one");
  await lamps(page, "A1", "C3");
  await click(page, "Earlier");
  await page.locator(".tile").first().dragTo(page.locator(".tile").last());
  await settled(page);
  assert.deepEqual(await tiles(page), ["C02 PAR 4", "C04 PAR 2", "C03 PAR 5", "C1 PAR 1"]);
  await click(page, "Play it");
  const game = page.frameLocator("iframe");
  await game.getByRole("button", { name: /^A1/ }).click();
  await game.locator(".stamp").waitFor();
  assert.doesNotMatch(await game.locator("body").innerText(), /does not let/);
  // Chromium may never confirm a key whose frame has gone, so this waits for the closing and not for the key.
  page.keyboard.down("Escape").catch(() => {});
  await page.locator("iframe").waitFor({ state: "detached" });
});

visit("a board gets holes, and then switches that are wired by clicking", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Board");
  await type(page, "Columns", "4");
  await lamps(page, "D3");
  await select(page, "A switch flips", "The lamps that I wire to it");
  await click(page, "Add a switch");
  await lamps(page, "D1", "D2", "A1");
  await type(page, "Name of this switch", "Side door");
  await select(page, "Shape", "Ring");
  await click(page, "No, leave it");
  assert.match(await savedText(page), /columns = 4[^]*holes = "D3"[^]*"Side door" = \[4, 8\]/);
  await tab(page, "Download");
  assert.match(textOf(await download(page, "Download: Play kit")), /Side door/);
});

visit("lamps are placed on a picture, moved, named and linked", async (page) => {
  await open(page, oneCard(2));
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await give(page, "Choose a file…", inRepository("tests/browser/editions/harbour.svg"));
  await page.locator(".ground img").waitFor();
  await settled(page);
  await click(page, page.locator(".ground"));
  await type(page, "Name of this lamp", "Pier");
  const area = await page.locator(".ground").boundingBox();
  await lamp(page, "Pier").dragTo(page.locator(".ground"), {
    targetPosition: { x: area.width / 2, y: area.height / 4 },
  });
  await settled(page);
  await lamp(page, "Pier").press("Shift+ArrowDown");
  await settled(page);
  const { y, height } = await lamp(page, "Pier").boundingBox();
  assert.ok(Math.abs((y + height / 2 - area.y) / area.height - 0.27) < 0.01);
  await pick(page, "Links two lamps");
  await lamps(page, "Pier", "Lamp 1");
  await click(page, "Make new puzzles");
  await click(page, button(page.locator("dialog"), "Make new puzzles"));
  await tab(page, "Download");
  assert.match(textOf(await download(page, "Download: Play kit")), /Pier/);
});

visit("a puzzle can be set by keyboard alone", async (page) => {
  await open(page, JAMMED);
  await button(page, "Puzzles").press("Enter");
  for (let stop = 0; stop < 20 && !(await page.locator(".lamp:focus").count()); stop++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  const label = () => page.locator(":focus").getAttribute("aria-label");
  assert.equal(await label(), "B2, on");
  await page.keyboard.press("Space");
  await settled(page);
  assert.match(await label(), /^B2, off/);
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(await label(), "B2, on");
});
