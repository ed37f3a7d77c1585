// Switchboards: rings and crosses, hints from any marks, letters, and their points in a game.
import assert from "node:assert/strict";
import { assertAccessible } from "./accessible.js";
import { SWITCHBOARDS, cardsOf } from "./pages.js";
import { button, choose, count, focused, follow, leave, open, scene, startGame, status } from "./scene.js";

const CARDS = cardsOf(SWITCHBOARDS);
const STILL = { reducedMotion: "reduce" };

const cell = (page, name) => page.locator(`.cell[aria-label*=" ${name},"]`);

/** The names of the cells that have some classes. */
const named = (page, kind) =>
  page.locator(`.cell.${kind}`).evaluateAll((cells) => cells.map((one) => /(\w+),/.exec(one.ariaLabel)[1]));

/** These taps are the script's, which are far quicker than the pointer's. */
async function tap(page, ...names) {
  for (const name of names) await cell(page, name).dispatchEvent("click");
}

/** Takes some hints, agreeing to their cost, and taps where they point if asked to. It gives their texts. */
const hints = (page, most, obeys = false) =>
  page.evaluate(
    ([most, obeys]) => {
      const hint = document.querySelector(".icon-hint").parentElement;
      const said = [];
      while (said.length < most && !hint.hidden) {
        hint.click();
        document.querySelector("dialog .main")?.click();
        said.push(document.querySelector(".status").textContent);
        if (obeys) document.querySelector(".hinted")?.click();
      }
      return said;
    },
    [most, obeys],
  );

scene(
  "a tap rings a switch and its lamps answer, and each mark can be taken back",
  SWITCHBOARDS,
  async (page, file) => {
    await open(page, file, "card=first");
    const start = await named(page, "on");
    assert.equal(await button(page, "Mark").isVisible(), false);
    await cell(page, "C2").tap();
    assert.deepEqual([await named(page, "on"), await count(page)], [["B1", "B3", "A4", "D4"], 1]);
    assert.match(await page.locator(".status").textContent(), /^C2: ringed\. B1 ON\. D2 OFF\./);
    await cell(page, "C2").tap();
    assert.deepEqual([await named(page, "on"), await count(page)], [start, 0]);
    await cell(page, "A2").click({ button: "right" });
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("x");
    assert.equal(await focused(page), "Switch B2, L, crossed out");
    await page.keyboard.type("d3");
    assert.equal(await status(page), "Lamp D3 is flipped by C2 and C4.");
    assert.deepEqual(await named(page, "key.linked"), ["C2", "C4"]);
    await assertAccessible(page, "a switchboard with marks");

    await page.reload();
    assert.deepEqual(await named(page, "crossed"), ["A2", "B2", "C2"]);
    await choose(page, "Undo", "Undo", "Undo");
    assert.deepEqual([await named(page, "crossed"), await named(page, "ringed")], [[], ["C2"]]);
    await choose(page, "Restart", "Restart");
    await tap(page, ...CARDS.first.key);
    assert.equal(await status(page), "Solved with 3 rings, at PAR. Your ringed letters are ATO.");
    await follow(page, "Back");
    assert.equal(await page.locator(".result").textContent(), "Best 3");
    assert.match(await page.locator(".riddle").textContent(), /^What gets wetter.*ATO …$/);
  },
  STILL,
);

scene(
  "hints point out a wrong mark, then where to look, then what follows",
  SWITCHBOARDS,
  async (page, file) => {
    await open(page, file, "card=first");
    await tap(page, "C2", "A3", "A3");
    assert.deepEqual(await hints(page, 2, true), [
      "The ring on C2 is wrong. Cross that switch out instead.",
      "The cross on A3 is wrong. Ring that switch instead.",
    ]);
    assert.deepEqual(await hints(page, 1), ["Look at lamp A4. Just one unmarked switch flips it."]);
    assert.deepEqual(await named(page, "studied"), ["A3", "A4"]);
    assert.deepEqual(await hints(page, 1), [
      "Lamp A4 is wrong, and A3 is the only switch left that flips it. So ring A3.",
    ]);
  },
  STILL,
);

scene(
  "on each kind of switchboard, hints alone find the program's key with steps of its grade",
  SWITCHBOARDS,
  async (page, file) => {
    for (const id of ["triples", "comb", "sight", "wraps"]) {
      await open(page, file, `card=${id}`);
      const said = (await hints(page, 100, true)).join(" ");
      assert.deepEqual(await named(page, "ringed"), CARDS[id].key, id);
      assert.match(await status(page), /^Solved with \d rings, at PAR\./);
      const grade = /together/.test(said) ? 3 : 1 + Number(/Compare/.test(said));
      assert.equal(grade, CARDS[id].logic, id);
    }
  },
  STILL,
);

scene(
  "where there are several solutions, a hint keeps to one that has the player's marks",
  SWITCHBOARDS,
  async (page, file) => {
    await open(page, file, "card=several");
    await tap(page, "B5");
    assert.equal(await status(page), "No switch flips lamp B5.");
    for (const name of ["A1", "B2"]) await cell(page, name).click({ button: "right" });
    await tap(page, "A2");
    const said = await hints(page, 100, true);
    assert.match(said[0], /^One way to solve it at PAR has no ring on A2\./);
    assert.deepEqual(await named(page, "ringed"), ["C1"]);
  },
  STILL,
);

scene(
  "in a game, only the rings that solve a switchboard count",
  SWITCHBOARDS,
  async (page) => {
    await startGame(page, ["first", "several"]);
    await tap(page, "C1", "A2", "B2", "C2", "A3");
    assert.equal(await count(page), 5, "the limit of 4 ends nothing");
    await choose(page, "Restart");
    assert.doesNotMatch(await page.locator("dialog").textContent(), /score/);
    await choose(page, "Restart");
    await tap(page, ...CARDS.first.key);
    assert.match(await status(page), /at PAR\..* It is worth 2 points\.$/);
    await leave(page, () => choose(page, "Next"));
    await tap(page, "A2", "C2", "A1");
    assert.equal(
      await status(page),
      "Solved with 3 rings. That is more than the limit. It is worth 0 points.",
    );
    await leave(page, () => choose(page, "Next"));
    assert.match(
      await page.locator(".outcomes > li").last().textContent(),
      /3 rings.*Not solved within the limit/,
    );
  },
  STILL,
);

scene(
  "among other cards, each kind has its own rules and its own play, also without hints",
  [...SWITCHBOARDS, "--no-hints"],
  async (page, file) => {
    await choose(page, "How to play");
    assert.match(
      await page.locator("dialog").textContent(),
      /both presses count.*Some puzzles are switchboards/,
    );
    await open(page, file, "card=plain");
    assert.equal(await page.locator(".cell").count(), 0);
    await open(page, file, "card=sight");
    assert.equal(await button(page, "Hint").isVisible(), false);
    await choose(page, "How to play");
    const rules = await page.locator("dialog").textContent();
    assert.match(rules, /fewest rings.*past any other switches/);
    assert.doesNotMatch(rules, /press/i);
  },
  STILL,
);
