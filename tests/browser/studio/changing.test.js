// A change takes nothing with it that it is not about, or else asks first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { inRepository } from "../pages.js";
import {
  JAMMED,
  alerts,
  answer,
  begin,
  button,
  click,
  codesOf,
  download,
  field,
  fileOf,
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
  unfold,
  visit,
} from "./visit.js";

/** Longer than the pause after which a typed number is taken. */
const THINKING_MS = 2000;
const chapters = (page) =>
  page.getByLabel(/^Chapter \d+: name/).evaluateAll((all) => all.map(({ value }) => value));

visit("one more sheet leaves the others as they were", async (page) => {
  await begin(page, "Worksheets");
  const [example] = codesOf(await download(page, "Download PDF"));
  await type(page, "Different sheets", "24");
  const before = codesOf(await download(page, "Download PDF"));
  await type(page, "Different sheets", "25");
  const after = codesOf(await download(page, "Download PDF"));
  assert.deepEqual([after[0], after.slice(0, 24), after.length], [example, before, 25]);
});

visit("a number that is typed slowly is not taken for its first digit", async (page) => {
  await begin(page, "A puzzle book");
  await type(page, "How many puzzles", "16");
  await unfold(page, "Words");
  await type(page, "Chapter 2: opening words", "Mine.");
  await field(page, "How many puzzles").fill("2");
  await pause(THINKING_MS);
  await field(page, "How many puzzles").pressSequentially("4");
  await pause(THINKING_MS);
  await settled(page);
  const text = await savedText(page);
  assert.deepEqual([text.match(/\[\[card]]/g).length, text.match(/^text = /gm).length], [24, 3]);

  await type(page, "How many puzzles", "2");
  assert.match(await answer(page, "No, leave it"), /lose the chapter “Two by two” with its opening words\./);
  assert.equal(await savedText(page), text);
});

visit("a board that was drawn on a picture is given up only after a question", async (page) => {
  await begin(page, "A pocket booklet");
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await give(page, "Choose a file…", inRepository("tests/browser/editions/harbour.svg"));
  await page.locator(".ground img").waitFor();
  await click(page, lamp(page, "1"));
  await type(page, "Name of this lamp", "Pier");
  await select(page, "Shape", "Ring");
  assert.match(await answer(page, "No, leave it"), /picture.*names.*wiring/);
  await tab(page, "Basics");
  await select(page, "Board", "Honeycomb");
  assert.match(await answer(page, "No, leave it"), /picture.*names.*wiring/);
  await tab(page, "Board");
  assert.deepEqual([await page.locator(".ground img").count(), await lamp(page, "Pier").count()], [1, 1]);
});

visit("new puzzles for a board with a new hole leave those of the other board", async (page) => {
  await begin(page, "Worksheets");
  const cardsNow = async () =>
    (await savedText(page))
      .split("[[card]]")
      .slice(1)
      .map((card) => card.split("\n\n")[0].trim());
  const before = await cardsNow();
  await tab(page, "Board");
  await select(page, "Board to draw on", "Board 2 of 3");
  await click(page, lamp(page, "C3"), "Make new puzzles");
  await page.getByText("2 puzzles are on this board, and proved").waitFor();
  const after = await cardsNow();
  assert.deepEqual(
    after.map((card, index) => card === before[index]),
    [true, true, false, true, false, true],
  );
});

visit("a file keeps its line ends and its byte-order mark", async (page) => {
  const text = `\ufeff${readFileSync(oneCard(3), "utf8").replaceAll("\n", "\r\n")}`;
  await open(page, fileOf("own.toml", text));
  assert.equal(await savedText(page), text);
  await type(page, "Title", "Theirs");
  assert.equal(await savedText(page), text.replace("Own", "Theirs"));
});

visit("clicks that cancel each other out leave the file as it was", async (page) => {
  await begin(page, "Lights at Closing");
  const before = await savedText(page);
  assert.match(before, /^par = [^]*^key = /m);
  await tab(page, "Board");
  await pick(page, "Wires a switch");
  await click(page, lamp(page, "4"));
  await page.getByText("its puzzles have changed").waitFor();
  await click(page, lamp(page, "6"), lamp(page, "4"), lamp(page, "6"));
  assert.equal(await savedText(page), before);
  await tab(page, "Puzzles");
  await click(page, lamp(page, "2"), lamp(page, "2"));
  assert.equal(await savedText(page), before);
});

visit("a picture that takes the place of one of its name is not taken for that", async (page) => {
  await open(page, oneCard(2));
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  const shown = [];
  for (const width of [90, 120]) {
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="60"/>`;
    await give(page, "Choose a file…", fileOf("map.svg", picture));
    shown.push(await page.locator(".ground img").getAttribute("src"));
    await click(page, "Remove");
  }
  assert.notEqual(shown[0], shown[1]);
});

/** The lit lamps of each puzzle, by their names. */
const litLamps = async (page) =>
  [...(await savedText(page)).matchAll(/^start = (.*)/gm)].map(([, list]) => JSON.parse(list));

visit("lamps are named around a removal, and each card keeps its own", async (page) => {
  await begin(page, "A card game");
  const before = await litLamps(page);
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await click(page, lamp(page, "1"));
  await type(page, "Name of this lamp", "Pier");
  await click(page, lamp(page, "Lamp 2"), "Remove this lamp");
  await page.getByText(/C\d+ also lost a lit lamp/).waitFor();
  const names = { 1: "Pier", 3: "Mill", 4: "Quay", 5: "Inn", 6: "Forge", 7: "Chapel" };
  for (const [number, name] of Object.entries(names).slice(1)) {
    await click(page, lamp(page, `Lamp ${number}`));
    await type(page, "Name of this lamp", name);
    assert.deepEqual(await alerts(page), []);
  }
  await pick(page, "Wires a switch");
  await click(page, lamp(page, "Inn"));
  await pick(page, "Places a lamp");
  await click(page, lamp(page, "Mill"));
  await type(page, "Name of this lamp", "Old Mill");
  names[3] = "Old Mill";
  assert.deepEqual(
    await litLamps(page),
    before.map((lamps) => lamps.flatMap((number) => names[number] ?? [])),
  );
});

visit("a drawing's lamps are cleared at once, and its picture stays", async (page) => {
  await begin(page, "Skerry Lights");
  await tab(page, "Board");
  await click(page, "Clear the lamps", "Clear it");
  assert.deepEqual([await page.locator(".lamp").count(), await page.locator(".ground img").count()], [1, 1]);
  await click(page, "Undo");
  assert.equal(await page.locator(".lamp").count(), 12);
});

visit("a chapter is added, and its last puzzle goes only after a question", async (page) => {
  await begin(page, "A puzzle book");
  await unfold(page, "Words");
  await click(page, "Add a chapter…");
  await page.getByLabel("Its name").fill("Dawn");
  await page.getByLabel("It begins at").selectOption({ label: "Puzzle 72" });
  await click(page, "Add it");
  await type(page, "Chapter 10: opening words", "One more.");
  assert.deepEqual((await chapters(page)).slice(8), ["The long night", "Dawn"]);
  assert.match(textOf(await download(page, "Download PDF")), /10\. Dawn/);
  await tab(page, "Puzzles");
  await click(page, page.locator(".tile").last(), "Remove");
  assert.match(await answer(page, "No, leave it"), /“Dawn” with its opening words/);
});

visit("a double click is one action", async (page) => {
  await open(page, JAMMED);
  await tab(page, "Puzzles");
  const twice = (target, options) => target.dblclick(options).then(() => settled(page));
  await twice(button(page, "Later"), { delay: 60 });
  assert.deepEqual((await tiles(page)).slice(0, 3), ["1 PAR 5", "2 PAR 4", "3 PAR 6"]);
  await twice(button(page, "Remove"));
  assert.equal((await tiles(page)).length, 5);

  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await tab(page, "Download");
  await Promise.all([page.waitForEvent("download"), twice(button(page, "Download: Worksheets"))]);
  await download(page, "Download: Answers");
  assert.equal(downloads.length, 2, downloads.join());

  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await twice(page.locator(".ground"));
  assert.equal(await page.locator(".lamp").count(), 17);
});
