// Smoke tests of the play page in the other engines.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { OTHER_BROWSERS, until } from "./others.js";
import { BOARDS, CLOSING, KEYCHAIN, SKERRY, cardsOf, pageOf } from "./pages.js";

/** A key between two clicks shows the page that they are no double click. */
async function click(tab, selector, text) {
  await tab.pressShift();
  await (await tab.find(selector, text)).click();
}

async function playGameByKeys(tab) {
  const cards = cardsOf(CLOSING);
  await click(tab, ".dock .action:not(.main)");
  await click(tab, ".dock .main");
  for (let card = 0; card < 3; card++) {
    const [first, ...rest] = cards[/LC\d+/.exec(await tab.textOf(".heading .tags"))[0]].key;
    await tab.type(first);
    await tab.find(".log li", first);
    await tab.reload();
    await tab.type(rest.join(""));
    await click(tab, ".actions .main:not([hidden])");
  }
  assert.equal(await tab.textOf("h1"), "Your score: 6 out of 6");
}

/** Runs in the page. */
function showsAllOfTheBoard() {
  const field = document.querySelector(".field");
  const [room, plate] = [field, field.lastChild].map((node) => node.getBoundingClientRect());
  return (
    plate.width > 200 && plate.height <= room.height && document.documentElement.scrollHeight === innerHeight
  );
}

async function solveByHints(tab, presses) {
  await until(() => tab.evaluate(showsAllOfTheBoard));
  for (let press = 0; press < presses; press++) {
    await click(tab, ".action", "Hint");
    if (press === 0) await click(tab, "dialog .main");
    await click(tab, ".hinted");
  }
  assert.equal(await tab.textOf(".stamp"), "PAR!");
}

async function solveByRings(tab) {
  await click(tab, ".action", "Mark");
  for (const name of cardsOf(SKERRY).SK03.key) await click(tab, ".control", name);
  await click(tab, ".action", "Press rings");
  assert.equal(await tab.textOf(".stamp"), "PAR!");
}

for (const [browser, launch] of Object.entries(OTHER_BROWSERS)) {
  describe(browser, () => {
    let tab;
    before(async () => (tab = await launch({ width: 320, height: 568 })));
    after(() => tab?.close());

    function smoke(name, edition, hash, play) {
      test(`${browser} ${name}`, async () => {
        await tab.open(`${pathToFileURL(pageOf(edition)).href}#${hash}`);
        await play(tab);
        assert.deepEqual(await tab.errors(), []);
      });
    }

    smoke("plays a game by keys, across a reload", CLOSING, "", playGameByKeys);
    smoke("solves a card on a map by rings", SKERRY, "card=SK03", solveByRings);
    for (const [edition, id] of [
      [KEYCHAIN, "L10"],
      [BOARDS, "hexagon"],
      [BOARDS, "five"],
    ]) {
      smoke(`shows all of the card "${id}", and solves it by hints`, edition, `card=${id}`, () =>
        solveByHints(tab, cardsOf(edition)[id].minimum),
      );
    }
  });
}
