// More states, TOGGLE and the toys. The program's own minima are the measure.
import assert from "node:assert/strict";
import { SKERRY, cardsOf, inRepository, written } from "./pages.js";
import { choose, control, count, followHints, open, press, scene, status, takeHint } from "./scene.js";

const TOUR = [inRepository("cards/lamp-family.toml")];
const cards = cardsOf(TOUR);

for (const id of ["M03", "K03", "T04", "N04", "G03", "C03"]) {
  scene(
    `${id} of the tour is solved by its key, and by hints after a stray press`,
    TOUR,
    async (page, file) => {
      await open(page, file, `card=${id}`);
      await press(page, cards[id].key);
      assert.match(await status(page), /^Solved in \d+ presses, at PAR\.$/);
      await choose(page, "Try again");
      await press(page, [cards[id].key[0], cards[id].key[0]]);
      await followHints(page);
      assert.match(await status(page), /^Solved/);
    },
  );
}

const SMALL = written(
  "small",
  `title = "Small"
layout = "booklet"
card = [
  { id = "six", board = "2x3:mod6", start = "550/500" },
  { id = "turns", board = "3x3", start = "ALL", toggle = true },
]`,
);

scene("a lamp counts up and comes round, also after a reload", SMALL, async (page, file) => {
  const digit = () => control(page, "C2").getAttribute("aria-label");
  await open(page, file, "card=six");
  const dark = await digit();
  await press(page, ["C2", "C2"]);
  await page.reload();
  assert.match(await digit(), /C2\b.*\b2\b/);
  await takeHint(page);
  assert.match(await status(page), /It takes 5 presses/);
  await press(page, ["C2", "C2", "C2", "C2"]);
  assert.equal(await digit(), dark);
});

scene("a press out of turn is not made under TOGGLE", SMALL, async (page, file) => {
  await open(page, file, "card=turns");
  await press(page, ["A1", "C3"]);
  assert.equal(await count(page), 1);
  assert.match(await status(page), /^C3 is ON, so/);
  await page.reload();
  await press(page, ["C3", "B1"]);
  assert.equal(await count(page), 2);
});

scene(
  "the lines between lamps show over a picture",
  SKERRY,
  async (page, file) => {
    await open(page, file, "card=SK01");
    const seen = () => page.locator(".lamps").screenshot({ animations: "disabled" });
    const withLines = await seen();
    await page.locator(".lamps .links").evaluate((lines) => lines.remove());
    assert.ok(!withLines.equals(await seen()));
  },
  { reducedMotion: "reduce" },
);
