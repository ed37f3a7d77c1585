// More states, TOGGLE and the toys are chosen by clicking.
import assert from "node:assert/strict";
import {
  click,
  field,
  fileOf,
  lamp,
  open,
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
layout = "booklet"

[board]
rows = 3
columns = 3

[[card]]
id = "A"
start = ["##.", "#..", "..."]
`;

visit("with three states, a click counts a lamp up, and the PAR follows", async (page) => {
  await open(page, fileOf("own.toml", OWN));
  await tab(page, "Board");
  await type(page, "States of a lamp", "3");
  await tab(page, "Puzzles");
  assert.match(await verdict(page), /PAR 2/);
  await click(page, lamp(page, "A1"), lamp(page, "B1"), lamp(page, "A2"));
  assert.match(await verdict(page), /PAR 1/);
  assert.match(await savedText(page), /states = 3[^]*start = \["220", "200", "000"\]/);
});

visit("a card has one rule at a time", async (page) => {
  await open(page, fileOf("own.toml", `${OWN}lit_only = true\n`));
  await tab(page, "Puzzles");
  await unfold(page, "More about");
  await click(page, field(page, "Toggle: press a lamp that is on, then one that is off, in turn"));
  const saved = await savedText(page);
  assert.ok(saved.includes("toggle = true") && !saved.includes("lit_only"), saved);
});

visit("a toy brings its own target", async (page) => {
  await open(page, fileOf("own.toml", OWN));
  await tab(page, "Board");
  await select(page, "Shape", "Magic square, as on Merlin");
  assert.match(await savedText(page), /target = \["###", "#\.#", "###"\]/);
});
