// A smoke test in a second engine.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BOARDS, CLOSING, KEYCHAIN, cardsOf, launchFirefox, pageOf } from "./pages.js";

let browser;
before(async () => (browser = await launchFirefox()));
after(() => browser?.close());

function smoke(name, edition, hash, play) {
  test(name, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 320, height: 568 });
    await page.goto(`${pathToFileURL(pageOf(edition)).href}#${hash}`);
    await play(page);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);

/** A key between two clicks shows the page that they are no double click. */
async function click(page, selector) {
  await page.keyboard.press("Shift");
  await (await page.waitForSelector(selector)).click();
}

smoke("Firefox plays a game by keys, across a reload", CLOSING, "", async (page) => {
  const cards = cardsOf(CLOSING);
  await click(page, ".dock .action:not(.main)");
  await click(page, ".dock .main");
  for (let card = 0; card < 3; card++) {
    await page.waitForSelector(".table");
    const [first, ...rest] = cards[/LC\d+/.exec(await textOf(page, ".heading .tags"))[0]].key;
    await page.keyboard.type(first);
    await page.reload();
    await page.keyboard.type(rest.join(""));
    await click(page, ".actions .main:not([hidden])");
  }
  assert.equal(await textOf(page, "h1"), "Your score: 6 out of 6");
});

for (const [edition, id] of [
  [KEYCHAIN, "L10"],
  [BOARDS, "hexagon"],
  [BOARDS, "five"],
]) {
  smoke(
    `Firefox shows all of the card "${id}", and solves it by hints`,
    edition,
    `card=${id}`,
    async (page) => {
      const fits = await page.$eval(".field", (field) => {
        const [room, plate] = [field, field.lastChild].map((node) => node.getBoundingClientRect());
        return (
          plate.width > 200 &&
          plate.height <= room.height &&
          document.documentElement.scrollHeight === innerHeight
        );
      });
      assert.ok(fits);
      for (let press = 0; press < cardsOf(edition)[id].minimum; press++) {
        await click(page, ".icon-hint");
        if (press === 0) await click(page, "dialog .main");
        await click(page, ".hinted");
      }
      assert.equal(await textOf(page, ".stamp"), "PAR!");
    },
  );
}
