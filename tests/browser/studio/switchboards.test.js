// Switchboards are arranged by clicking, and spell the answer to a riddle.
import assert from "node:assert/strict";
import {
  answer,
  begin,
  click,
  field,
  fileOf,
  lamp,
  open,
  pick,
  savedText,
  select,
  tab,
  type,
  unfold,
  verdict,
  visit,
} from "./visit.js";

const OWN = `format = 1
title = "Own"
layout = "worksheet"

[[card]]
id = "S1"
board = "5x5:king"
start = ["??#..", "?#.?.", ".??.?", "#?#.?", ".#???"]
key = "B1 A2 B3 C5 D5"
`;

const spoken = (page, name) => lamp(page, name).getAttribute("aria-label");

visit("a click turns a cell, and shows the grade or where reasoning gets stuck", async (page) => {
  await open(page, fileOf("own.toml", OWN));
  await tab(page, "Puzzles");
  assert.match(await verdict(page), /PAR 5[^]*Logic grade 1/);
  await click(page, lamp(page, "E1"));
  const stuck = await page.locator(".lamp.stuck").count();
  assert.match(await verdict(page), new RegExp(`PAR \\d[^]*stuck at the ${stuck} striped switches`));
  assert.equal(await spoken(page, "E1"), "E1, switch, stuck");
  await click(page, lamp(page, "E1"), lamp(page, "B1"), lamp(page, "B1"));
  assert.equal(await savedText(page), OWN);
  await pick(page, "Lights a lamp");
  await click(page, lamp(page, "D1"));
  assert.match(await spoken(page, "D1"), /^D1, on/);
});

visit("a worksheet gets a riddle, which goes only after a question", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Puzzles on a sheet", "2");
  await unfold(page, "A riddle");
  await type(page, "The riddle", "Who gallops under water?");
  await type(page, "Its answer", "Sea horse");
  await click(page, "New puzzles");
  assert.equal(await field(page, "Its answer").inputValue(), "Sea horse");
  assert.match(await savedText(page), /^riddle = "Who gallops[^]*^letters = /m);
  await tab(page, "Puzzles");
  await pick(page, "Presses a switch");
  await click(page, page.locator(".lamp.switch").first());
  assert.match(await answer(page, "No, leave it"), /lose the riddle/);
  await tab(page, "Basics");
  await unfold(page, "Kind of puzzle");
  await select(page, "How they are played", "Logic: some switches are jammed, and no guess is needed");
  assert.match(await answer(page, "Make new puzzles"), /lose the riddle/);
  const text = await savedText(page);
  assert.deepEqual([/^jammed/m.test(text), /riddle|letters/.test(text)], [true, false]);
});
