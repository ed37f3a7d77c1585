// Plays the built pages in headless Chromium. LAMPWRIGHT and CHROMIUM may name the two programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program =
  process.env.LAMPWRIGHT ?? fileURLToPath(new URL("../../target/release/lampwright", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "lampwright-"));
const run = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const cardsOf = (edition) =>
  Object.fromEntries(
    JSON.parse(run("check", edition, "--format", "json")).editions[0].cards.map((card) => [card.id, card]),
  );
const solved = (start, ...flags) =>
  JSON.parse(run("solve", "--board", "keychain", "--start", start, "--format", "json", ...flags));
const [keychain, closing] = [cardsOf("keychain"), cardsOf("lights-at-closing")];
const NASTY = "</script><img src=x onerror=alert(1)> @@data@@ <!--";
let browser;

before(async () => {
  run("build");
  run("build", "keychain", "--html", "--no-hints", "--part", "board", "--out", "bare");
  writeFileSync(
    join(folder, "odd.toml"),
    `format = 1\ntitle = '${NASTY}'\nboard = { rows = 6, columns = 6 }\n[[card]]\nid = "a&b#c"\ntitle = '${NASTY}'\nstart = "A1 B1 A2"`,
  );
  run("build", "odd.toml", "--html", "--part", "board");
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)),
  );
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Runs `play` on a page, and fails on any request or console error. */
function scene(name, where, play, prepare) {
  test(name, async () => {
    const context = await browser.newContext({ hasTouch: true, viewport: { width: 380, height: 760 } });
    const [page, noise] = [await context.newPage(), []];
    const file = pathToFileURL(join(folder, where, "play.html")).href;
    page.setDefaultTimeout(10_000);
    page.on(
      "request",
      (request) =>
        request.url().startsWith(file) || request.url().startsWith("data:") || noise.push(request.url()),
    );
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && noise.push(message.text()),
    );
    page.on("pageerror", (error) => noise.push(error.message));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(file);
    await play(page, file);
    assert.deepEqual(noise, []);
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "it fits a phone",
    );
    await context.close();
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const lamp = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}, `) });
const toggle = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}: `) });
const status = (page) => page.getByRole("status").textContent();
const presses = (page) => page.locator("dd span").textContent();
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
const lit = async (page) => (await page.getByRole("button", { name: /, ON$/ }).allTextContents()).join(" ");
async function each(items, action) {
  for (const item of items) await action(item);
}
async function startGame(page, ids) {
  await each(ids, (id) => page.getByLabel(`Pick ${id}`).check());
  await button(page, "Start the game").click();
}

scene("a preset at PAR by taps, with its best kept", "output/keychain", async (page) => {
  assert.equal(await page.locator(".tile").count(), 32);
  await follow(page, /P10/);
  await each(keychain.P10.key, (name) => lamp(page, name).tap());
  assert.equal(await status(page), "Solved in 5 presses, at PAR.");
  await follow(page, "Back");
  await page.reload();
  assert.match(await page.getByRole("link", { name: /P10/ }).textContent(), /Best 5/);
});

scene(
  "a LIT ONLY preset at PAR by keys, moving only up and left round the torus",
  "output/keychain",
  async (page) => {
    await follow(page, "LIT ONLY");
    await follow(page, /L20/);
    await page.getByRole("grid").waitFor();
    await each(keychain.L20.key, async (name) => {
      for (let step = 0; step < 4 && (await focused(page))[0] !== name[0]; step++)
        await page.keyboard.press("ArrowLeft");
      for (let step = 0; step < 4 && (await focused(page))[1] !== name[1]; step++)
        await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
    });
    assert.equal(await status(page), `Solved in ${keychain.L20.minimum} presses, at PAR.`);
  },
);

scene("a dark lamp refuses, and undo and restart go back", "output/keychain", async (page, file) => {
  await page.goto(`${file}#card=L05`);
  await page.getByRole("grid").waitFor();
  const start = await lit(page);
  await page
    .getByRole("button", { name: /, OFF$/ })
    .first()
    .click();
  assert.match(await status(page), /is OFF, so it can’t be pressed/);
  assert.deepEqual([await lit(page), await presses(page)], [start, "0"]);
  await each(["Undo", "Restart"], async (name) => {
    await lamp(page, keychain.L05.key[0]).click();
    assert.notEqual(await lit(page), start);
    await button(page, name).click();
    assert.deepEqual([await lit(page), await presses(page)], [start, "0"]);
  });
});

async function playByHints(page, count) {
  for (let press = 0; press < count; press++) {
    assert.equal(await page.locator(".hinted").count(), 0, "no hint unless asked for");
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
  }
  assert.match(
    await status(page),
    new RegExp(`^Solved in ${count} press(es)?, at PAR. This attempt does not score.`),
  );
}

scene("a random puzzle by hints alone takes exactly its minimum", "output/keychain", async (page) => {
  await follow(page, "Random");
  await page.getByRole("grid").waitFor();
  await playByHints(page, solved(await lit(page)).minimum);
});

scene("a hinted LIT ONLY preset leaves no best", "output/keychain", async (page, file) => {
  await page.goto(`${file}#card=L12`);
  await playByHints(page, keychain.L12.minimum);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

scene("a home-made puzzle shows its minima, and its link opens it", "output/keychain", async (page) => {
  const pattern = "A1 D1 A2 C2 C3 D3 A4 C4";
  await follow(page, "Make your own");
  await each(pattern.split(" "), (name) => lamp(page, name).click());
  assert.equal(await status(page), "Minimum: 4 presses. Under LIT ONLY: 8 presses.");
  const address = await page.getByLabel("A link that holds this puzzle").inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  assert.equal(await lit(page), pattern);
  await each(solved(pattern).key, (name) => lamp(page, name).click());
  assert.equal(await status(page), "Solved in 4 presses, at PAR.");
});

scene("damaged links lead to the beginning", "output/keychain", async (page, file) => {
  await each(
    ["puzzle=101", "puzzle=0000000000000000", "card=%E0%A4%A", "mode=99", "mode=1.5", "%", "card=__proto__"],
    async (hash) => {
      await page.goto("about:blank");
      await page.goto(`${file}#${hash}`);
      assert.match(await page.getByRole("alert").textContent(), /damaged/, hash);
      assert.equal(await page.locator(".tile").count(), 32);
    },
  );
});

scene(
  "blocked storage does not stop play",
  "output/keychain",
  async (page) => {
    await follow(page, /P01/);
    await each(keychain.P01.key, (name) => lamp(page, name).click());
    assert.match(await status(page), /^Solved in 2 presses, at PAR. This browser does not let/);
    await follow(page, "Back");
    assert.match(await page.getByRole("link", { name: /P01/ }).textContent(), /Best 2/);
  },
  () => Object.defineProperty(window, "localStorage", { get: () => decodeURIComponent("%") }),
);

scene(
  "a whole game of Lights at Closing to 6 points, by clicks and by keys",
  "output/lights-at-closing",
  async (page) => {
    assert.equal(await page.getByLabel("Pick LC00").count(), 0);
    await startGame(page, ["LC01", "LC04", "LC07"]);
    assert.equal(await button(page, "Undo").count(), 0);
    await each(["LC01", "LC04"], async (id) => {
      await each(closing[id].key, (name) => toggle(page, name).click());
      assert.deepEqual(await page.locator(".log li").allTextContents(), [...closing[id].key, "", ""]);
      await button(page, "Next").click();
    });
    await each(closing.LC07.key, async (name) => {
      for (let step = 0; step < 7 && (await focused(page))[0] !== name; step++)
        await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
    });
    await page.keyboard.press("Enter");
    assert.equal(await page.locator("h2").textContent(), "Your score: 6 out of 6");
  },
);

scene("two presses over score 1; the limit and a hint score 0", "output/lights-at-closing", async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await each(["A", "A", ...closing.LC01.key], (name) => toggle(page, name).click());
  assert.equal(await status(page), "Solved in 5 presses. It is worth 1 point.");
  await button(page, "Next").click();
  await each([..."AAAAAA"], (name) => toggle(page, name).click({ force: true }));
  assert.deepEqual(
    [await status(page), await presses(page)],
    ["That was the last press allowed. It is worth 0 points.", "5"],
  );
  await button(page, "Next").click();
  await playByHints(page, 4);
  await button(page, "Next").click();
  assert.equal(await page.locator("h2").textContent(), "Your score: 1 out of 6");
});

scene("without hints the page holds no table, and still plays", "bare/keychain", async (page) => {
  const data = JSON.parse(await page.locator("#view").textContent());
  assert.deepEqual([data.free, data.lit], [null, []]);
  await follow(page, /P01/);
  await each(keychain.P01.key, (name) => lamp(page, name).click());
  assert.deepEqual(
    [await status(page), await button(page, "Hint").count()],
    ["Solved in 2 presses, at PAR.", 0],
  );
});

scene("users' text stays text, and a large board says that it has no hints", "output/odd", async (page) => {
  assert.deepEqual(
    [await page.title(), await page.locator("h1").textContent(), await page.locator("img").count()],
    [NASTY, NASTY, 0],
  );
  await follow(page, "Try a&b#c");
  await page.getByText("too large for the page to hold hints").waitFor();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await focused(page), "A1, ON", "a flat grid does not wrap");
  await page.keyboard.press("Enter");
  assert.equal(await status(page), "Solved in 1 press, at PAR.");
});

test("each page is under 400 kB and names no address", () => {
  for (const name of ["keychain", "lights-at-closing"]) {
    const file = join(folder, "output", name, "play.html");
    assert.ok(statSync(file).size < 400_000);
    assert.doesNotMatch(readFileSync(file, "utf8"), /https?:\/\//);
  }
});
