// From any mess of presses and marks, doing as the hints say finishes a card, and their words fit the screen.
import assert from "node:assert/strict";
import { BOOK, CLOSING, KEYCHAIN, SKERRY, cardsOf } from "./pages.js";
import { DESKTOP, choose, click, labelsOf, open, press, scene, status, takeHint } from "./scene.js";

/**
 * Runs in the page, since thousands of real clicks would take many minutes. It goes by the screen alone, and
 * returns what went wrong.
 */
async function messUpAndFollowHints({ ids, seed }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const action = (...labels) =>
    all("dialog .action, .actions .action").findLast(
      (one) => !one.hidden && labels.includes(one.textContent),
    );
  const said = () => document.querySelector(".status").lastChild.textContent;
  const isSolved = () => document.querySelector(".stamp") !== null;
  /** The generator of Park and Miller. */
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

  function act(...labels) {
    action(...labels)?.click();
    document.querySelector("dialog .main")?.click();
  }

  function messUp() {
    const controls = all(".control");
    // A few switches get all the taps, so that presses and marks meet on them.
    const few = Array.from({ length: 3 }, () => controls[below(controls.length)]);
    for (let step = below(14); step > 0 && !isSolved() && !action("Try again"); step--) {
      const kind = below(8);
      if (kind < 5) few[below(few.length)].click();
      else act(kind < 7 ? "Mark" : "Press rings");
    }
  }

  /** Whether the hint calls its lamps right or wrong as the screen shows them, against the TARGET that it shows. */
  function fitsTheScreen() {
    const aimsForOn = document.querySelector(".heading .tags")?.textContent.includes("ON");
    const isWrong = (lamp) =>
      lamp.querySelector(".goal") ? !lamp.matches(".met") : lamp.matches(".on") !== Boolean(aimsForOn);
    const wrong = all(".lamps .looked-at").filter(isWrong).length;
    if (document.querySelector(".target")) return true;
    if (/is right|both right/.test(said())) return wrong === 0;
    if (/is wrong/.test(said())) return wrong === 1;
    if (/both wrong/.test(said())) return wrong === 2;
    return wrong % 2 === Number(/an odd number are wrong/.test(said()));
  }

  function followHints() {
    if (action("Try again") && !isSolved()) act("Try again");
    act("Free hint");
    for (let hints = 0; hints < 4 * all(".control").length + 20 && !isSolved(); hints++) {
      act("Hint");
      if (!fitsTheScreen()) return `the screen belies "${said()}"`;
      if (/Your rings solve it/.test(said())) act("Press rings");
      else if (/undo/i.test(said())) act("Undo");
      else document.querySelector(".hinted")?.click();
    }
    return isSolved() ? null : `no end to "${said()}"`;
  }

  const faults = [];
  for (const id of ids) {
    localStorage.clear();
    location.hash = `card=${id}&round=${seed}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    messUp();
    const fault = followHints();
    if (fault) faults.push(`${id}: ${fault}`);
  }
  return faults;
}

// The book's 200 puzzles would take minutes, so every fifth stands for its chapter.
for (const [edition, seeds, stride] of [
  [CLOSING, 6, 1],
  [SKERRY, 3, 1],
  [KEYCHAIN, 1, 1],
  [BOOK, 1, 5],
]) {
  const name = edition[0].split("/").pop();
  scene(
    `from random presses and marks, the hints finish the cards of ${name}`,
    edition,
    async (page) => {
      const ids = Object.keys(cardsOf(edition)).filter((_, index) => index % stride === 0);
      for (let seed = 1; seed <= seeds; seed++)
        assert.deepEqual(await page.evaluate(messUpAndFollowHints, { ids, seed }), [], `seed ${seed}`);
    },
    { viewport: DESKTOP, reducedMotion: "reduce" },
  );
}

scene("hints get past a ring that takes a press back", SKERRY, async (page, file) => {
  await open(page, file, "card=SK03");
  await choose(page, "Mark");
  await press(page, ["Eider"]);
  await choose(page, "Press rings", "Mark");
  for (let hint = 0; hint < 20 && !/Your rings solve it/.test(await status(page)); hint++) {
    await takeHint(page);
    if (await page.locator(".hinted").isVisible()) await click(page, page.locator(".hinted"));
  }
  await choose(page, "Press rings");
  assert.match(await status(page), /^Solved/);
});

scene("while marking, the lamps are as the rings would leave them", CLOSING, async (page, file) => {
  await open(page, file, "card=LC01");
  const start = await labelsOf(page, "on");
  await choose(page, "Mark");
  await press(page, cardsOf(CLOSING).LC01.key);
  assert.equal((await labelsOf(page, "met")).length, 7);
  assert.match(await status(page), /3 rings in all. Your rings solve it/);
  await choose(page, "Mark");
  assert.deepEqual(await labelsOf(page, "on"), start);
});
