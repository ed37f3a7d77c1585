// Each kind of edition is made by clicking, and its PDF is read back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRepository } from "../pages.js";
import {
  begin,
  button,
  click,
  download,
  field,
  give,
  goHome,
  lamp,
  pagesOf,
  pick,
  select,
  sizeOf,
  tab,
  textOf,
  tiles,
  type,
  unfold,
  visit,
} from "./visit.js";

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

visit("a teacher makes a sheet for each pupil, and one key", async (page) => {
  await begin(page, "Worksheets");
  await select(page, "Board", "Square, 5 × 5");
  await pick(page, "Easy");
  await type(page, "Puzzles on a sheet", "4");
  await type(page, "Different sheets", "3");
  await select(page, "Language of the pages", "Deutsch");
  await select(page, "Paper", "US Letter");
  const pdf = await download(page, "Download PDF");
  assert.match(pdf, /mach-die-lampen-aus-worksheets\.pdf$/);
  assert.match(sizeOf(pdf), /letter/);
  assert.deepEqual(
    pagesOf(pdf).map((text) => [
      text.includes("Mach die Lampen aus"),
      count(text, /\d (rings|Kreise)/g) >= 4,
    ]),
    Array(3).fill([true, true]),
  );
  await tab(page, "Download");
  assert.equal(await page.locator(".answers").getByRole("button", { name: "Download: Answers" }).count(), 1);
  assert.match(textOf(await download(page, "Download: Answers")), /Blatt 1[^]*Blatt 2[^]*Blatt 3/);
});

visit("an author makes a book and its cover", async (page) => {
  await begin(page, "A puzzle book");
  await type(page, "How many puzzles", "16");
  await type(page, "Title", "Night Work");
  await type(page, "Author", "The Editors");
  await select(page, "Page size", "A5");
  await unfold(page, "Words");
  await type(page, "Chapter 2: name", "Late");
  await tab(page, "Download");
  const book = await download(page, "Download: Inside of the book");
  assert.match(sizeOf(book), /^419.5\d* x 595.2/);
  assert.match(textOf(book), /Night Work[^]*The Editors[^]*2\. Late[^]*Answers/);
  assert.match(textOf(await download(page, "Download: Cover")), /The Editors/i);
});

visit("a card game has the PARs that the desk showed", async (page) => {
  await begin(page, "A card game");
  await select(page, "Board", "Honeycomb");
  await pick(page, "Medium");
  await pick(page, "Plain");
  await type(page, "How many puzzles", "4");
  await tab(page, "Puzzles");
  assert.deepEqual((await tiles(page)).slice(1), ["C01 PAR 4", "C02 PAR 4", "C03 PAR 5", "C04 PAR 5"]);
  await tab(page, "Download");
  await unfold(page, "Other ways to print it");
  const cards = textOf(await download(page, "Download: Just the cards"));
  assert.deepEqual([count(cards, /Limit: 6/g), count(cards, /Limit: 7/g)], [2, 2]);
  assert.match(textOf(await download(page, "Download: Play kit")), /Crossed Wires[^]*Challenge 4/);
});

visit("a booklet comes in reading order and to fold", async (page) => {
  await begin(page, "A pocket booklet");
  await type(page, "How many puzzles", "5");
  const inOrder = await download(page, "Download PDF");
  assert.match(textOf(inOrder), /Preset 5/);
  assert.doesNotMatch(textOf(inOrder), /Preset 6/);
  await select(page, "Document to preview", "Booklet, to print and fold");
  assert.match(sizeOf(await download(page, "Download PDF")), /A4/);
});

visit("two clicks give each bundled game, just as it is published", async (page) => {
  const games = {
    "Lights at Closing": "lights-at-closing/play-kit",
    "Pocket Lamps": "keychain/booklet",
    "Skerry Lights": "skerry-lights/play-kit",
  };
  for (const [title, published] of Object.entries(games)) {
    await begin(page, title);
    const pdf = readFileSync(await download(page, "Download PDF"));
    assert.ok(pdf.equals(readFileSync(inRepository(`output/${published}.pdf`))), title);
    await goHome(page);
  }
});

visit(
  "an example is on the paper of the visitor's country",
  async (page) => {
    await begin(page, "Worksheets");
    assert.match(sizeOf(await download(page, "Download PDF")), /letter/);
  },
  { locale: "en-US" },
);

visit("the preview turns its pages, and covers the answers until they are asked for", async (page) => {
  await begin(page, "A card game");
  const shown = () => page.locator(".preview img").getAttribute("src");
  const first = await shown();
  await click(page, "Next page");
  assert.notEqual(await shown(), first);
  await select(page, "Document to preview", "Answers");
  assert.equal(await page.locator(".preview img").count(), 0);
  await click(page, "Show the answers");
  assert.ok(
    await page
      .getByAltText("Answers, page 1")
      .evaluate((image) => image.decode().then(() => image.naturalWidth > 0)),
  );
});

visit("puzzles that were not made by a choice are replaced only after a question", async (page) => {
  await begin(page, "Lights at Closing");
  await select(page, "Board", "Square, 4 × 4");
  await click(page, "No, leave it");
  assert.equal(await field(page, "Board").inputValue(), "own");
  assert.ok(await button(page, "Undo").isDisabled());
  await pick(page, "Easy");
  await click(page, "Make new puzzles");
  await tab(page, "Puzzles");
  assert.equal((await tiles(page))[1], "C01 PAR 2");
});

visit("a record is compared with a changed edition, and gives its errata", async (page) => {
  await begin(page, "A card game");
  await tab(page, "Publish");
  const record = await download(page, "Save a record");
  await give(page, "Compare with a record…", record);
  await page.getByText("What you printed still holds").waitFor();
  await tab(page, "Puzzles");
  await click(page, page.locator(".tile", { hasText: "C08" }));
  await pick(page, "Sets the goal");
  await click(page, lamp(page, "1"));
  await tab(page, "Publish");
  await give(page, "Compare with a record…", record);
  assert.match(await page.locator(".changes").innerText(), /C08/);
  const slip = textOf(await download(page, "Download the slip for the players"));
  assert.deepEqual([slip.includes("Challenge 8"), slip.includes("Challenge 7")], [true, false]);
  assert.match(textOf(await download(page, "Download the corrected answers")), /C08/);
});
