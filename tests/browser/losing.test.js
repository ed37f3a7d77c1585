// No play is lost without a question, and no points or bests are won or withheld unfairly.
import assert from "node:assert/strict";
import { CLOSING, KEYCHAIN, cardsOf } from "./pages.js";
import {
  choose,
  count,
  follow,
  heading,
  lit,
  log,
  open,
  press,
  scene,
  startGame,
  status,
  takeHint,
} from "./scene.js";

const cards = cardsOf(CLOSING);
const question = (page) => page.locator("dialog").innerText();
const rings = (page) => page.locator(".ringed").count();

for (const [where, clear] of [
  [
    "the list",
    (page) =>
      follow(page, "Back")
        .then(() => choose(page, "Clear my results", "Clear"))
        .then(() => follow(page, /P10/)),
  ],
  ["the rules", (page) => choose(page, "How to play", "Clear this puzzle’s result")],
]) {
  scene(`a hint no longer counts once its result is cleared in ${where}`, KEYCHAIN, async (page) => {
    await follow(page, /P10/);
    await takeHint(page);
    await clear(page);
    await press(page, cardsOf(KEYCHAIN).P10.key);
    await follow(page, "Back");
    assert.deepEqual(await page.locator(".result").allTextContents(), ["Best 5"]);
  });
}

async function playOnInAnotherTab(page, file) {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  const other = await page.context().newPage();
  await other.goto(`${file}#game`);
  await press(other, cards.LC01.key);
  await choose(other, "Next");
  await press(other, "A");
  await other.close();
}

scene("an older tab follows the game", CLOSING, async (page, file) => {
  await playOnInAnotherTab(page, file);
  await page.getByText("Closing panel 2").waitFor();
  await press(page, "B");
  await page.reload();
  assert.deepEqual([await heading(page), await log(page)], ["Closing panel 2", ["A", "B"]]);
});

scene(
  "a press in a tab that slept through a newer game does not overwrite it",
  CLOSING,
  async (page, file) => {
    await playOnInAnotherTab(page, file);
    await press(page, "B");
    await page.reload();
    assert.deepEqual([await heading(page), await log(page)], ["Closing panel 2", ["A"]]);
  },
  {
    prepare: () => {
      for (const type of ["storage", "visibilitychange", "keydown"])
        addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    },
  },
);

scene("Clear asks before marks are lost", CLOSING, async (page, file) => {
  await open(page, file, "card=LC01");
  await choose(page, "Mark");
  await press(page, "AB");
  await choose(page, "Clear");
  assert.match(await question(page), /rings and crosses will be gone/);
  await choose(page, "Cancel");
  assert.equal(await rings(page), 2);
  await choose(page, "Clear", "Clear");
  assert.equal(await rings(page), 0);
});

for (const [tab, action] of [
  ["Random", "Another"],
  ["Make your own", "Clear"],
]) {
  scene(`${action} asks before a pattern is lost`, KEYCHAIN, async (page) => {
    await follow(page, tab);
    await press(page, ["A1"]);
    const before = await lit(page);
    await choose(page, action);
    assert.match(await question(page), /This pattern will be gone/);
    await choose(page, "Cancel");
    assert.equal(await lit(page), before);
  });
}

scene("more rings than presses left are pressed only after a question", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await press(page, "AA");
  await choose(page, "Mark");
  await press(page, "ACDE");
  await choose(page, "Press rings");
  assert.match(await question(page), /4 rings in all. You have only 3 presses left/);
  await choose(page, "Cancel");
  assert.deepEqual([await count(page), await rings(page)], [2, 4]);
});

scene("help that is taken outside a game costs that card's points in it", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await page.goBack();
  for (const id of ["LC01", "LC03"]) {
    await follow(page, `Try ${id}`);
    await choose(page, "Solution");
    assert.match(await question(page), /in the game that is under way/);
    await choose(page, "Show it");
    await follow(page, "Back");
  }
  await follow(page, "Continue");
  for (const [id, points] of Object.entries({ LC01: 0, LC02: 2, LC03: 0 })) {
    await press(page, cards[id].key);
    assert.match(await status(page), new RegExp(`worth ${points} points`), id);
    await choose(page, "Next");
  }
});
