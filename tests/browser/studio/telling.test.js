// What the studio says and shows is true of the work as it is now.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRepository, run } from "../pages.js";
import {
  PHONE,
  alerts,
  begin,
  button,
  click,
  download,
  field,
  fileOf,
  give,
  goHome,
  lamp,
  oneCard,
  open,
  pagesOf,
  pick,
  select,
  tab,
  textOf,
  tiles,
  type,
  unfold,
  visit,
} from "./visit.js";

const tile = (page, position) => page.locator(".tile").nth(position);

async function recordOf(page) {
  await tab(page, "Publish");
  return download(page, "Save a record");
}

/** Compares, and gives all that is then said. */
async function compare(page, record, awaited) {
  await tab(page, "Publish");
  await give(page, "Compare with a record…", record);
  await page.getByText(awaited).waitFor();
  return page.locator(".desk").last().innerText();
}

visit("a comparison calls puzzles by their printed numbers", async (page) => {
  await begin(page, "Worksheets");
  const record = await recordOf(page);
  await tab(page, "Puzzles");
  await click(page, tile(page, 1), "Remove", tile(page, 2));
  await pick(page, "Presses a switch");
  await click(page, page.locator(".lamp.switch").first());
  const said = await compare(page, record, "need corrections");
  assert.deepEqual(said.match(/Puzzle \w+(?=:)/g), ["Puzzle 2", "Puzzle 4"]);
  assert.doesNotMatch(said, /C0\d/);
});

const NO_SLIP = /need corrections|Download the slip/;

visit("a comparison names an unfinished puzzle as its cause, until that is mended", async (page) => {
  await begin(page, "Worksheets");
  const record = await recordOf(page);
  await tab(page, "Puzzles");
  await click(page, "Draw one");
  assert.doesNotMatch(await compare(page, record, "Puzzle 7 is not finished"), NO_SLIP);
  await click(page, "Save a record");
  await page.getByRole("alert").nth(1).waitFor();
  await tab(page, "Puzzles");
  await click(page, "Remove");
  await tab(page, "Publish");
  assert.deepEqual(await alerts(page), []);
});

visit("the record of another game or of other puzzles gives no slip", async (page) => {
  await begin(page, "A card game");
  const foreign = await recordOf(page);
  await goHome(page);
  await begin(page, "Worksheets");
  const earlier = await recordOf(page);
  assert.doesNotMatch(await compare(page, foreign, "record of another game, “Crossed Wires”"), NO_SLIP);
  await tab(page, "Basics");
  await click(page, "New puzzles");
  assert.doesNotMatch(await compare(page, earlier, "record of other puzzles"), NO_SLIP);
});

visit("the record of one sheet is compared with that sheet", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Different sheets", "3");
  const archive = await recordOf(page);
  execFileSync("python3", ["-m", "zipfile", "--extract", archive, dirname(archive)]);
  const third = join(dirname(archive), "set-03.toml");
  assert.match(await compare(page, third, "only sheet 03"), /still holds/);
  await tab(page, "Basics");
  await type(page, "Different sheets", "2");
  await click(page, "Drop them");
  assert.doesNotMatch(
    await compare(page, third, "record of sheet 03, which this work does not have"),
    NO_SLIP,
  );
  await tab(page, "Basics");
  await type(page, "Different sheets", "3");
  assert.doesNotMatch(
    await compare(page, archive, "Sheet 03 has been replaced"),
    /Sheet 0[12]|Download the slip/,
  );
});

visit("a class set says which sheet is unfinished, and does not pass for a book", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Different sheets", "2");
  await unfold(page, "Kind of puzzle");
  await select(page, "Print them as", "Puzzle book");
  assert.match((await alerts(page)).join(), /can't have different sheets/);
  await tab(page, "Puzzles");
  await select(page, "Sheet", "Sheet 2 of 2");
  await click(page, "Clear");
  await select(page, "Sheet", "Sheet 1 of 2");
  await tab(page, "Basics");
  assert.match((await alerts(page)).join(), /Puzzle 1 of sheet 02 is not finished/);
});

visit(
  "on US Letter, more sheets and new puzzles take a page each, and are no harder than the example",
  async (page) => {
    await begin(page, "Worksheets");
    for (const change of [() => type(page, "Different sheets", "3"), () => click(page, "New puzzles")]) {
      await change();
      const pages = pagesOf(await download(page, "Download PDF"));
      assert.deepEqual(
        pages.map((text) => [text.includes("compare two"), text.includes("compare three")]),
        Array(3).fill([true, false]),
      );
    }
  },
  { locale: "en-US" },
);

for (const header of ["Name;Lit lamps;Moves", "Room;Bulbs burning;Tries"]) {
  visit(`a table under "${header}" has its three columns`, async (page) => {
    await give(page, "Open a file…", fileOf("levels.csv", `${header}\nCorner;A1, B1, A2;1\n`));
    await page.getByRole("alert").waitFor();
    const columns = await field(page, "Column of lit lamps").locator("option").allTextContents();
    assert.deepEqual(columns.slice(1), header.split(";"));
  });
}

visit("an archive's pictures are found whatever their case, accents and slashes", async (page) => {
  const keys = `cover = "art/Front.svg"\nback = "art/café.svg"\nlogo = 'art\\logo.svg'\n`;
  const edition = fileOf("own.toml", keys + readFileSync(oneCard(3), "utf8"));
  const folder = dirname(edition);
  mkdirSync(join(folder, "art"));
  for (const name of ["front.SVG", "cafe\u0301.svg", "logo.svg"])
    execFileSync("cp", [inRepository("tests/browser/editions/harbour.svg"), join(folder, "art", name)]);
  execFileSync("python3", ["-m", "zipfile", "--create", "own.zip", "own.toml", "art"], { cwd: folder });
  await open(page, join(folder, "own.zip"));
  assert.equal(await page.getByText("which is not here").count(), 0);
  await page.locator(".paper").waitFor();
});

visit("a download tells of a picture that is too coarse", async (page) => {
  await begin(page, "A puzzle book");
  await type(page, "How many puzzles", "3");
  await unfold(page, "Pictures and fonts");
  const coarse = fileOf(
    "coarse.png",
    await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 300 } }),
  );
  await give(
    page,
    button(page.getByRole("group", { name: "Picture on the front" }), "Choose a file…"),
    coarse,
  );
  await page.getByText("coarse.png").first().waitFor();
  await tab(page, "Download");
  await download(page, "Download: Cover");
  await page.locator(".panel .note", { hasText: /coarse\.png.*\d+ d(pi|ots)/i }).waitFor();
});

visit("a fault that a download named goes once it is mended", async (page) => {
  await begin(page, "A card game");
  await type(page, "Title", "灯");
  await click(page, "Download PDF");
  await tab(page, "Download");
  await click(page, "Download: Play kit");
  await page.locator(".panel [role=alert]").waitFor();
  await tab(page, "Basics");
  await type(page, "Title", "Lamps");
  await tab(page, "Download");
  assert.deepEqual(await alerts(page), []);
});

visit("a refused name stays with its lamp, and goes when another is chosen", async (page) => {
  await begin(page, "Skerry Lights");
  await tab(page, "Board");
  await click(page, lamp(page, "Anvil"));
  await field(page, "Name of this lamp").fill("Holm");
  await click(page, lamp(page, "Eider"));
  assert.match((await alerts(page)).join(), /earlier lamp has this name/);
  assert.match(await lamp(page, "Anvil").getAttribute("aria-label"), /chosen/);
  await click(page, lamp(page, "Eider"));
  assert.deepEqual([await alerts(page), await field(page, "Name of this lamp").inputValue()], [[], "Eider"]);
  await tab(page, "Download");
  assert.deepEqual(await alerts(page), []);
});

visit("a blurb is printed as it was typed", async (page) => {
  await begin(page, "A puzzle book");
  await type(page, "How many puzzles", "3");
  await unfold(page, "Words");
  const blurb = "Short lines\nstay short.\n\n2026. A good year\n\n1. Look\n2. Think";
  await type(page, "Text on the back cover", blurb);
  assert.equal(await field(page, "Text on the back cover").inputValue(), blurb);
  await tab(page, "Download");
  const cover = textOf(await download(page, "Download: Cover"));
  assert.match(cover, /Short lines\nstay short.\s+2026\. A good year\s+1\. Look\s+2\. Think/);
});

visit("a German text that is cleared stays empty, and the English one stays", async (page) => {
  await begin(page, "Lights at Closing");
  await select(page, "Language of the pages", "Deutsch");
  await unfold(page, "Words");
  await type(page, "Catchphrase", "");
  assert.equal(await field(page, "Catchphrase").inputValue(), "");
  const saved = await download(page, "Save to a file");
  assert.doesNotMatch(textOf(await download(page, "Download PDF")), /Put one lamp right/);
  run("check", saved);
  await select(page, "Language of the pages", "English");
  assert.match(await field(page, "Catchphrase").inputValue(), /^Put one lamp right/);
});

visit("in large print, the size that worked can be chosen again", async (page) => {
  await begin(page, "A card game");
  await unfold(page, "Printing");
  await select(page, "Card size", "Tarot");
  await select(page, "Card size", "Poker");
  await click(page, field(page, "Large print"));
  const shown = await field(page, "Card size").locator("option:checked").textContent();
  const before = await page.locator(".paper").getAttribute("src", { timeout: 1000 });
  await select(page, "Card size", "Tarot");
  await select(page, "Card size", shown);
  assert.deepEqual([await alerts(page), await page.locator(".paper").getAttribute("src")], [[], before]);
  await select(page, "Card size", "Mini");
  const [, width, height] = /size (\d+)x(\d+)/.exec((await alerts(page)).join());
  await select(page, "Card size", `${width} × ${height} mm`);
  assert.deepEqual(await alerts(page), []);
});

visit("Hard says so if the board has no hard puzzles", async (page) => {
  await open(page, oneCard(2));
  await pick(page, "Hard");
  await click(page, "Make new puzzles");
  const said = await page.locator(".panel .note").innerText();
  await tab(page, "Puzzles");
  assert.match(said, new RegExp(`too few such puzzles. These have ${(await tiles(page))[0].slice(4)}`));
});

visit(
  "on a phone the page is in sight, and Enlarge makes it larger",
  async (page) => {
    const isInSight = async (target) => {
      const { y, height } = await target.boundingBox();
      return y >= 0 && y + height <= PHONE.height;
    };
    await begin(page, "A card game");
    await pick(page, "Plain");
    assert.ok(await isInSight(page.locator(".paper")));
    await click(page, "Enlarge");
    assert.ok((await page.locator("dialog .paper").boundingBox()).width > 2 * PHONE.width);
    await click(page, "Close");
    await tab(page, "Download");
    await click(page, "Preview: Play kit");
    const paper = page.locator("dialog .paper");
    assert.ok((await isInSight(paper)) && (await paper.boundingBox()).width > 300);
  },
  { viewport: PHONE, hasTouch: true },
);

visit("a record keeps its example until the author lets one be chosen", async (page) => {
  const example = '[[shown]]\nkind = "example"\nstart = "A1 B1 A2 B3 C3 C2"\n';
  await open(page, fileOf("own.toml", readFileSync(oneCard(3), "utf8") + example));
  await tab(page, "Board");
  await type(page, "Rows", "2");
  await page.getByText("The examples that this work lists don").waitFor();
  await click(page, "Choose the examples for me");
  await button(page, "Choose the examples for me").waitFor({ state: "detached" });
  assert.doesNotMatch(readFileSync(await download(page, "Save to a file"), "utf8"), /shown/);
  await click(page, "Undo");
  await button(page, "Choose the examples for me").waitFor();
});

visit("an edition that avoids another asks for that file, and takes it", async (page) => {
  const text = readFileSync(oneCard(3), "utf8");
  await open(page, fileOf("more.toml", `avoid = "own.toml"\n${text}`));
  await give(page, "Choose own.toml…", oneCard(4));
  await button(page, "Choose own.toml…").waitFor({ state: "detached" });
  assert.match(readFileSync(await recordOf(page), "utf8"), /\[\[shown\]\]/);
});
