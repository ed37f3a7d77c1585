// What each screen shows, and that all of it is in view and accessible.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./accessible.js";
import { BOARDS, BOOK, CLOSING, KEYCHAIN, SKERRY, cardsOf, pageOf, run, written } from "./pages.js";
import {
  DESKTOP,
  PHONE_ON_ITS_SIDE,
  SMALL_PHONE,
  choose,
  click,
  count,
  follow,
  heading,
  lit,
  open,
  press,
  scene,
  startGame,
  status,
  takeHint,
} from "./scene.js";

/** The parts of a puzzle's screen that are outside the window, or cut off by what holds them. */
const outOfView = (page) =>
  page.evaluate(() => {
    function isWithin(part, { left, top, right, bottom }) {
      const own = part.getBoundingClientRect();
      return own.left > left - 1 && own.top > top - 1 && own.right < right + 1 && own.bottom < bottom + 1;
    }
    const parts = document.querySelectorAll(
      ".lamp, .goal, .target, .switch, .status, .figure, .action:not([hidden])",
    );
    const hidden = [...parts].filter((part) => {
      const holder = part.closest(".field, .panel") ?? part;
      const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      return !isWithin(part, screen) || !isWithin(part, holder.getBoundingClientRect());
    });
    return hidden.map((part) => part.textContent);
  });

const isStatusWhole = (page) =>
  page.locator(".status").evaluate((line) => line.scrollHeight <= line.clientHeight);

async function assertInView(page, where) {
  // The board is fitted in the frame after a change.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.deepEqual(await outOfView(page), [], where);
  assert.ok(await isStatusWhole(page), `${where}: ${await status(page)}`);
}

for (const viewport of [SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
  const size = `${viewport.width} x ${viewport.height}`;
  const options = { viewport, reducedMotion: "reduce" };

  async function playLitOnly(page, file) {
    await open(page, file, "card=L05");
    await assertInView(page, "at first");
    await click(page, page.locator(".lamp:not(.on)").first());
    assert.match(await status(page), /is OFF, so it can’t be pressed/);
    assert.equal(await count(page), 0);
    await assertInView(page, "after a dark lamp");
    await press(page, cardsOf(KEYCHAIN).L05.key);
    assert.match(await status(page), /^Solved/);
    await assertInView(page, "when solved");
    for (const hash of ["mode=2", "mode=4"]) {
      await open(page, file, hash);
      await assertInView(page, hash);
    }
  }
  scene(`the keychain is all in view at ${size}`, KEYCHAIN, playLitOnly, options);

  async function playGame(page) {
    await startGame(page, ["LC01", "LC02", "LC03"]);
    await assertInView(page, "at first");
    await choose(page, "Mark");
    await assertInView(page, "while marking");
    await choose(page, "Mark");
    await press(page, "F");
    for (let hint = 0; hint < 4; hint++) {
      await takeHint(page);
      await assertInView(page, "with a reason");
    }
    await choose(page, "Give up");
    await assertInView(page, "with the solution");
  }
  scene(`a game is all in view at ${size}`, CLOSING, playGame, options);

  async function openEach(page, file) {
    for (const id of Object.keys(cardsOf(BOARDS))) {
      await open(page, file, `card=${id}`);
      await assertInView(page, id);
    }
  }
  scene(`every kind of board is all in view at ${size}`, BOARDS, openEach, options);
}

for (const language of ["de", "fr", "es"]) {
  async function openScreens(page, file) {
    for (const hash of ["card=L05", "mode=2", "mode=4", "mode=1"]) {
      await open(page, file, hash);
      assert.doesNotMatch(await page.locator("body").innerText(), /undefined|[{}]/);
      if (hash !== "mode=1") await assertInView(page, hash);
    }
  }
  scene(`a small phone has room for ${language}`, [...KEYCHAIN, "--language", language], openScreens, {
    viewport: SMALL_PHONE,
  });
}

for (const [edition, rule] of [
  [CLOSING, /Press a switch, and each lamp listed on it flips/],
  [KEYCHAIN, /A press flips that lamp and its neighbours/],
]) {
  async function lookAround(page) {
    const brief = page.locator(".brief p");
    const { y, height } = await brief.boundingBox();
    assert.ok(y + height < SMALL_PHONE.height / 2 + 20);
    assert.match(await brief.textContent(), rule);
    assert.match(await brief.textContent(), /PAR is the fewest presses/);
    if (edition === CLOSING) await startGame(page, ["LC01", "LC02", "LC03"]);
    else await follow(page, /P01/);
    assert.match(await status(page), rule);
    await click(page, page.locator(".control").first());
    const position = await lit(page);
    await choose(page, "How to play");
    assert.match(await page.locator("dialog").innerText(), /PAR is the fewest[^]*both presses count/);
    await choose(page, "Close");
    assert.deepEqual([await lit(page), await count(page)], [position, 1]);
  }
  scene(`${edition} says at once what a press does and what PAR is`, edition, lookAround, {
    viewport: SMALL_PHONE,
  });
}

async function auditGame(page) {
  await assertAccessible(page, "picking");
  await choose(page, "Pick for me", "Start the game", "Mark", "Free hint");
  await click(page, page.locator(".control:not(.jammed)").first());
  await assertAccessible(page, "marking");
  await choose(page, "Press rings", "How to play");
  await assertAccessible(page, "the rules");
  await choose(page, "Close", "Give up");
  await assertAccessible(page, "a question");
  await choose(page, "Give up");
  await assertAccessible(page, "the solution");
  await choose(page, "Next", "Give up", "Give up", "Next", "Give up", "Give up", "Next");
  await assertAccessible(page, "the score");
}

async function auditBooklet(page) {
  await follow(page, /P01/);
  await press(page, cardsOf(KEYCHAIN).P01.key);
  await assertAccessible(page, "a win");
  await follow(page, "Back");
  await assertAccessible(page, "a list");
  await follow(page, "Make your own");
  await press(page, ["A1"]);
  await assertAccessible(page, "the editor");
  await choose(page, "Share");
  await assertAccessible(page, "sharing");
}

const STILL = { reducedMotion: "reduce" };
scene("axe finds no fault in the cafe theme", CLOSING, auditGame, STILL);
scene("axe finds no fault in the plain theme", SKERRY, auditGame, { ...STILL, viewport: DESKTOP });
scene("axe finds no fault in the pocket theme", KEYCHAIN, auditBooklet, STILL);

for (const theme of ["plain", "cafe", "pocket"]) {
  const text = `title = "Yellow"\ntheme = "${theme}"\naccent = "#ff0"\nboard = { rows = 3, columns = 3 }\ncard = { id = 1, start = "B2" }`;
  async function audit(page) {
    await assertAccessible(page, "picking");
    await follow(page, "Try 1");
    await assertAccessible(page, "playing");
  }
  scene(
    `the ${theme} theme is legible with the palest accent`,
    written(`yellow-${theme}`, text),
    audit,
    STILL,
  );
}

function asSafari15() {
  delete URLSearchParams.prototype.size;
  for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
  for (const name of ["union", "intersection", "difference", "symmetricDifference"])
    delete Set.prototype[name];
  delete Object.groupBy;
  delete window.Iterator;
}

for (const edition of [CLOSING, KEYCHAIN]) {
  async function lookAtFirstScreen(page) {
    assert.equal(await page.evaluate(() => new URLSearchParams("a=1").size), undefined);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.ok((await page.locator(".tile").count()) >= 9);
  }
  scene(`${edition} opens in a browser as old as Safari 15`, edition, lookAtFirstScreen, {
    prepare: asSafari15,
  });
}

scene("damaged links lead to the beginning", KEYCHAIN, async (page, file) => {
  const damaged = "puzzle=101 puzzle=0000000000000000 card=%E0%A4%A mode=99 mode=1.5 % card=__proto__";
  for (const hash of damaged.split(" ")) {
    await open(page, file, hash);
    assert.match(await page.getByRole("alert").textContent(), /damaged/, hash);
    assert.equal(await page.locator(".tile").count(), 32);
  }
});

const NASTY = "</script><img src=x onerror=alert(1)> @@data@@ <!--";
const ODD = written(
  "odd",
  `title = '${NASTY}'\nboard = { lamps = ["<b>", "a&b"], switches = { "<img src=x>" = [1], "B b" = [2] } }
  card = { id = "a&b#c", title = '${NASTY}', text = '${NASTY}', section = '${NASTY}', start = [1] }`,
);

scene("users' text stays text", ODD, async (page) => {
  assert.deepEqual(
    [await page.title(), await heading(page), await page.locator("img").count()],
    [NASTY, NASTY, 0],
  );
  await follow(page, "Try a&b#c");
  await takeHint(page);
  assert.match(await status(page), /^Lamp <b> is wrong, and <img src=x> is/);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("each page is one file under 400 kB that names no host", () => {
  run("generate", ..."--board 32x32 --par 5 --count 3 --seed 1 --out largest.toml".split(" "));
  for (const edition of [CLOSING, KEYCHAIN, SKERRY, BOOK, BOARDS, ["largest.toml"]]) {
    assert.ok(statSync(pageOf(edition)).size < 400_000, edition[0]);
    const addresses = readFileSync(pageOf(edition), "utf8").match(/https?:\/\/[^"']*/g);
    const different = [...new Set(addresses)];
    assert.deepEqual(different, ["http://www.w3.org/2000/svg"], "that is only the name of a language");
  }
});
