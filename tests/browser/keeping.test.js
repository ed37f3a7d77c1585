// What the page keeps: positions, places in lists, and best results.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CLOSING, KEYCHAIN, cardsOf, inRepository, run, written } from "./pages.js";
import {
  choose,
  click,
  count,
  focused,
  follow,
  followHints,
  heading,
  leave,
  lit,
  log,
  open,
  press,
  scene,
  status,
} from "./scene.js";

const cards = cardsOf(KEYCHAIN);
const resultOn = (page, id) =>
  page.locator(`.tile:is([data-place="${id}"], :has([data-place="${id}"])) .result`).allTextContents();
const store = (page, items) =>
  page.evaluate((all) => Object.entries(all).forEach((item) => localStorage.setItem(...item)), items);
const fixture = (name) =>
  JSON.parse(readFileSync(inRepository(`tests/fixtures/browser/${name}.json`), "utf8"));

for (const [tab, presses] of [
  ["Random", ["A1", "A1", "B2"]],
  ["Make your own", ["A1", "C3"]],
  [/P20/, ["D4"]],
]) {
  scene(`${tab} is as it was after a reload, and after Back`, KEYCHAIN, async (page) => {
    await follow(page, tab);
    await press(page, presses);
    const position = async () => [await heading(page), await lit(page), await log(page), await count(page)];
    const left = await position();
    await page.reload();
    assert.deepEqual(await position(), left);
    await leave(page, () => page.goBack());
    await leave(page, () => page.goForward());
    assert.deepEqual(await position(), left);
  });
}

scene("a list comes back at the same place, with the focus on the card", KEYCHAIN, async (page) => {
  await follow(page, "LIT ONLY");
  await page.locator("[data-place=L25]").scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 500);
  for (const goBack of [() => follow(page, "Back"), () => leave(page, () => page.goBack())]) {
    await follow(page, /L25/);
    await goBack();
    assert.equal(await page.evaluate(() => scrollY), place);
    assert.match(await focused(page), /L25/);
  }
});

scene("picks and the place survive a try", CLOSING, async (page) => {
  for (const id of ["LC02", "LC08"]) await click(page, page.getByLabel(`Pick ${id}`));
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 100);
  await follow(page, "Try LC08");
  await page.reload();
  await follow(page, "Back");
  const picks = await page.locator(":checked").evaluateAll((ticks) => ticks.map((tick) => tick.ariaLabel));
  assert.deepEqual(picks, ["Pick LC02", "Pick LC08"]);
  assert.deepEqual([await page.evaluate(() => scrollY), await focused(page)], [place, "Try LC08"]);
});

scene("a best is kept, is bettered, and can be cleared", KEYCHAIN, async (page) => {
  await follow(page, /P10/);
  await press(page, ["A1", "A1", ...cards.P10.key]);
  assert.equal(await status(page), "Solved in 7 presses. That is your best so far.");
  await choose(page, "Try again");
  await press(page, cards.P10.key);
  await follow(page, "Back");
  await page.reload();
  assert.deepEqual(await resultOn(page, "P10"), ["Best 5"]);
  await choose(page, "Clear my results", "Clear");
  await page.reload();
  assert.deepEqual(await resultOn(page, "P10"), []);
});

scene("what hints have shown can't be repeated for a best", KEYCHAIN, async (page) => {
  await follow(page, /P10/);
  await followHints(page);
  await choose(page, "Try again");
  await page.reload();
  await press(page, cards.P10.key);
  assert.match(await status(page), /^Solved in 5 presses, at PAR\. .* sets no best result\.$/);
  await follow(page, "Back");
  assert.deepEqual(await resultOn(page, "P10"), ["Had help"]);
  await follow(page, /P10/);
  await choose(page, "How to play", "Clear this puzzle’s result");
  await press(page, cards.P10.key);
  assert.equal(await status(page), "Solved in 5 presses, at PAR.");
});

const CLASH = written(
  "clash",
  `title = "Clash"\nlayout = "booklet"\nboard = { rows = 4, columns = 4, wrap = true }
  card = [{ id = "X", start = "B1 C1 D1 D2 A3 B3 A4 C4" }, { id = "Y", start = "D1 A2 B2 C2 D3 B4 C4 D4" }]`,
);

scene("two cards with one printed code have their own bests", CLASH, async (page) => {
  const { X, Y } = cardsOf(CLASH);
  assert.deepEqual([X.code, X.minimum], [Y.code, Y.minimum]);
  await follow(page, /^X/);
  await press(page, X.key);
  await follow(page, "Back");
  assert.deepEqual([await resultOn(page, "X"), await resultOn(page, "Y")], [[`Best ${X.minimum}`], []]);
});

scene("the bests of version 0.1 are kept, and left for that page to read", KEYCHAIN, async (page) => {
  await store(page, fixture("first-release"));
  await page.reload();
  assert.deepEqual([await resultOn(page, "P01"), await resultOn(page, "P02")], [["Best 2"], ["Best 4"]]);
  await follow(page, /P02/);
  await press(page, cards.P02.key);
  await follow(page, "Back");
  assert.deepEqual(await resultOn(page, "P02"), ["Best 2"]);
  await choose(page, "Clear my results", "Clear");
  assert.equal(await page.locator(".result").count(), 0);
  for (const [key, best] of Object.entries(fixture("first-release"))) {
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), best);
  }
});

scene("the links of version 0.1 open what they did", KEYCHAIN, async (page, file) => {
  for (const [hash, shown] of [
    ["mode=1", /Presets\n+0 of 32/],
    ["mode=2", /A random puzzle/],
    ["mode=3", /LIT ONLY\n+0 of 32/],
    ["mode=4", /^Back\nMake your own/],
    ["card=L05", /Lit 5/],
    ["puzzle=1001101000111010", /4\s+fewest possible/],
    ["puzzle=1001101000111010&lit", /8\s+fewest possible/],
  ]) {
    await open(page, file, hash);
    assert.match(await page.locator("main").innerText(), shown, hash);
  }
});

scene("a stored game opens whole", CLOSING, async (page, file) => {
  await store(page, fixture("second-release"));
  await open(page, file, "game");
  assert.deepEqual([await heading(page), await log(page)], ["Closing panel 4", ["C"]]);
  assert.deepEqual(await page.locator(".ringed .letter").allTextContents(), ["E"]);
  await open(page, file, "mode=1");
  assert.deepEqual([await resultOn(page, "LC01"), await resultOn(page, "LC05")], [["Best 5"], ["Had help"]]);
});

scene("stored puzzles open whole", KEYCHAIN, async (page, file) => {
  await store(page, fixture("second-release"));
  await open(page, file, "card=P03");
  assert.deepEqual(await log(page), ["B2", "C3"]);
  await open(page, file, "mode=2");
  assert.deepEqual([await lit(page), await log(page)], ["B1 D1 A2 A4", ["A1"]]);
  await open(page, file, "mode=4");
  assert.equal(await lit(page), "D4");
});

const storedEdition = (name) => [inRepository(`tests/fixtures/release-0.3/${name}.toml`)];

scene("stored rings, crosses and letters open whole", storedEdition("sheet"), async (page, file) => {
  await store(page, fixture("third-release"));
  await open(page, file, "card=C02");
  const marked = (kind) =>
    page.locator(`.cell.${kind}`).evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.match(String([await marked("ringed"), await marked("crossed")]), /^Switch C1,.*Switch B3,/);
  await choose(page, "Undo");
  assert.equal((await marked("ringed")).length, 2);
  await follow(page, "Back");
  assert.match(await page.locator(".riddle").textContent(), /What shines\?.*A …$/);
});

scene(
  "stored attempts under TOGGLE and with three states open whole",
  storedEdition("book"),
  async (page, file) => {
    await store(page, fixture("third-release"));
    await open(page, file, "card=C09");
    await press(page, ["D3", "D4"]);
    assert.match(await status(page), /^Solved in 3 presses/);
    await open(page, file, "card=C11");
    assert.deepEqual(await log(page), ["A1", "A1"]);
  },
);

scene("a stored game still knows which of its cards had help", CLOSING, async (page, file) => {
  await store(page, fixture("third-release"));
  await open(page, file, "game");
  await press(page, cardsOf(CLOSING).LC01.key);
  const game = await page.evaluate(() => JSON.parse(localStorage["lampwright-2:Lights at Closing:game"]));
  assert.deepEqual([game.outcomes.length, game.helped], [1, ["LC04"]]);
});

scene("damaged storage is as good as none", CLOSING, async (page, file) => {
  const keys = Object.keys(fixture("second-release")).concat("lampwright-2:Lights at Closing:picks");
  const oddGame = '{"cards":[null,{"id":"LC01"}],"at":-1,"outcomes":[null],"log":7,"best":1}';
  for (const damage of ["{", "7", '"text"', "[[]]", oddGame]) {
    await store(page, Object.fromEntries(keys.map((key) => [key, damage])));
    await open(page, file, "game");
    assert.equal(await page.getByRole("status").textContent(), "0 of 3 picked ", damage);
    assert.equal(await page.locator(".result").count(), 0, damage);
    await open(page, file, "card=LC05");
    assert.equal(await count(page), 0, damage);
  }
});

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: () => decodeURIComponent("%") });
  }
}

scene(
  "blocked storage is told of, and does not stop play",
  KEYCHAIN,
  async (page) => {
    await follow(page, /P01/);
    await press(page, cards.P01.key);
    assert.match(await status(page), /^Solved in 2 presses, at PAR. This browser does not let/);
    await follow(page, "Back");
    assert.deepEqual(await resultOn(page, "P01"), ["Best 2"]);
  },
  { prepare: blockStorage },
);

run("generate", ..."--board 5x5 --par 3-9 --count 250 --seed 1 --out long.toml".split(" "));

scene("a long deck comes in pages, and Back leads to the card's own", ["long.toml"], async (page, file) => {
  const ids = Object.keys(cardsOf(["long.toml"]));
  assert.equal(await page.locator(".tile").count(), 120);
  await open(page, file, `card=${ids.at(-1)}`);
  await follow(page, "Back");
  assert.equal(await page.locator(".tile").count(), ids.length - 240);
  assert.equal(await focused(page), `Try ${ids.at(-1)}`);
});
