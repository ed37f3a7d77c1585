// Hints, reasons and marks, on every kind of board. The program's own minima are the measure.
import assert from "node:assert/strict";
import { BOARDS, BOOK, CLOSING, KEYCHAIN, SKERRY, cardsOf, solved } from "./pages.js";
import {
  DESKTOP,
  button,
  choose,
  click,
  control,
  count,
  follow,
  followHints,
  labelsOf,
  lit,
  log,
  open,
  press,
  scene,
  status,
  takeHint,
} from "./scene.js";

for (const [id, card] of Object.entries(cardsOf(BOARDS))) {
  scene(
    `the card "${id}" is solved by its key, and at PAR by the page's own solution`,
    BOARDS,
    async (page, file) => {
      await open(page, file, `card=${id}`);
      await press(page, card.key);
      assert.match(await status(page), /^Solved in \d+ press(es)?, at PAR\.$/);
      await choose(page, "Try again", "Solution");
      await press(page, /is (.*)\. Follow/.exec(await status(page))[1].split(", "));
      assert.deepEqual(
        [await page.locator(".stamp").textContent(), await count(page)],
        ["PAR!", card.minimum],
      );
    },
    { viewport: DESKTOP, reducedMotion: "reduce" },
  );
}

for (const [id, board, strays] of [
  ["five", "5x5", ["A1", "C3", "D2", "E5", "B4"]],
  ["nine", "9x9", ["B2", "E5", "I1"]],
  ["hexagon", "hexagon:3", ["1", "9", "14"]],
]) {
  scene(`on ${board}, a hint knows the minimum from any position`, BOARDS, async (page, file) => {
    await open(page, file, `card=${id}`);
    for (const stray of strays) {
      await press(page, [stray]);
      await takeHint(page);
      assert.match(
        await status(page),
        new RegExp(`It takes ${solved(board, await lit(page)).minimum} presses`),
      );
    }
  });
}

for (const [id, strays] of [
  ["lines", ["B2", "A1"]],
  ["five-lit", ["B1", "C2"]],
  ["shelf", ["B", "F"]],
]) {
  scene(`hints lead back from stray presses on the card "${id}"`, BOARDS, async (page, file) => {
    await open(page, file, `card=${id}`);
    await press(page, strays);
    assert.ok((await count(page)) > 0);
    await followHints(page);
    assert.match(await status(page), /^Solved/);
  });
}

scene(
  "hints alone solve a random puzzle and a LIT ONLY one in their minima",
  KEYCHAIN,
  async (page, file) => {
    await follow(page, "Random");
    const { minimum } = solved("keychain", await lit(page));
    await followHints(page);
    assert.equal(await count(page), minimum);
    await open(page, file, "card=L12");
    await followHints(page);
    assert.equal(await count(page), cardsOf(KEYCHAIN).L12.minimum);
  },
);

scene(
  "a card's reasons come one by one, and are true of the lamps as they are",
  CLOSING,
  async (page, file) => {
    await open(page, file, "card=LC01");
    await choose(page, "Free hint");
    assert.deepEqual([await labelsOf(page, "looked-at"), await page.locator(".hinted").count()], [["1"], 0]);
    await press(page, "C");
    const said = [];
    for (const next of ["F", "C", "", "", "", ""]) {
      await takeHint(page);
      said.push(await status(page));
      await press(page, next);
    }
    assert.deepEqual(said.slice(0, 3), [
      "Lamp 1 is wrong, and F is the only switch left that flips it. So press F.",
      "Lamp 5 is wrong, and C is the only switch left that flips it. So press C again, to take it back.",
      "Lamp 7 is right. If A flipped it, no switch left could flip it back. So leave A alone.",
    ]);
    assert.match(said[4], /lamps \d and \d.* Only [BDG] can still flip one without the other/i);
  },
);

scene("hints reason out a puzzle of the highest grade, at PAR", BOOK, async (page, file) => {
  const card = Object.values(cardsOf(BOOK)).find(({ logic }) => logic === 3);
  await open(page, file, `card=${card.id}`);
  await followHints(page);
  assert.deepEqual((await log(page)).sort(), [...card.key].sort());
});

scene("a logic card is played by marks, as on paper", SKERRY, async (page, file) => {
  const { key, minimum } = cardsOf(SKERRY).SK04;
  await open(page, file, "card=SK04");
  await choose(page, "Free hint", "Mark");
  await press(page, ["Bell Rock"]);
  assert.equal(await status(page), "Bell Rock is jammed, so it can’t be pressed.");
  await press(page, ["Holm"]);
  assert.deepEqual(await labelsOf(page, "lamp:has(.strokes i)"), [..."DGHL"]);
  await press(page, ["Holm"]);
  assert.match(await control(page, "Holm").getAttribute("aria-label"), /crossed out$/);
  await press(page, ["Holm", ...key]);
  assert.equal(await count(page), 0, "marks press nothing");
  await page.reload();
  await choose(page, "Press rings");
  assert.equal(await status(page), `Solved in ${minimum} presses, at PAR.`);
  await follow(page, "Back");
  assert.equal(await page.locator(".result").textContent(), `Best ${minimum}`, "the first hint was free");
});

scene("while marking, hints mend the rings", CLOSING, async (page, file) => {
  await open(page, file, "card=LC01");
  await choose(page, "Mark");
  await press(page, "AFF");
  for (let hint = 0; hint < 10 && !/Your rings solve it/.test(await status(page)); hint++) {
    await takeHint(page);
    if (await page.locator(".hinted").isVisible()) await click(page, page.locator(".hinted"));
  }
  assert.deepEqual(await page.locator(".ringed .letter").allTextContents(), [..."BFG"]);
});

scene("a page without hints still plays and marks", [...CLOSING, "--no-hints"], async (page, file) => {
  await open(page, file, "card=LC01");
  for (const name of ["Hint", "Free hint", "Solution"])
    assert.equal(await button(page, name).isVisible(), false);
  await choose(page, "Mark");
  await press(page, "BFG");
  await choose(page, "Press rings");
  assert.equal(await status(page), "Solved in 3 presses, at PAR.");
});
