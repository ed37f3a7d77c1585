// People's work is safe: bad files, reloads, cancels and failures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRepository } from "../pages.js";
import { hosted, served } from "./hosts.js";
import {
  assertWorks,
  begin,
  blockDatabase,
  button,
  click,
  download,
  field,
  fileOf,
  give,
  goHome,
  inEditor,
  kept,
  lamp,
  open,
  pick,
  select,
  settled,
  tab,
  textOf,
  tiles,
  type,
  unfold,
  verdict,
  visit,
} from "./visit.js";

const OWN = `# Ours, since 2025.
format = 1
title = "Own" # for now
retired = ["C9"]

[board]
rows = 3
columns = 3

[print]
back_offset = [1, -0.5]

[[card]]
id = "C1"
start = "A1 B1 A2"
`;
const FAILED_REQUEST = /Failed to load resource/;

visit("a saved file differs from the opened one only in what was changed", async (page) => {
  await open(page, fileOf("own.toml", OWN));
  await type(page, "Title", "Theirs");
  const saved = await download(page, "Save to a file");
  assert.equal(readFileSync(saved, "utf8"), OWN.replace("Own", "Theirs"));
});

visit("work with pictures is saved as one archive, and opens from that", async (page) => {
  await begin(page, "Skerry Lights");
  const archive = await download(page, "Save to a file");
  await goHome(page);
  await open(page, archive);
  const pdf = readFileSync(await download(page, "Download PDF"));
  assert.ok(pdf.equals(readFileSync(inRepository("output/skerry-lights/play-kit.pdf"))));
});

visit("a picture that did not come along is asked for", async (page) => {
  await open(page, fileOf("own.toml", `cover = "../art/front.svg"\n${OWN}`));
  await give(page, "Choose front.svg…", inRepository("tests/browser/editions/harbour.svg"));
  await page.locator(".paper").waitFor();
  assert.equal(await page.getByText("which is not here").count(), 0);
});

visit("a bad file is refused with its place, its cause and its fix", async (page) => {
  await give(page, "Open a file…", fileOf("own.toml", OWN.replace("columns", "colums")));
  assert.match(await page.getByRole("alert").innerText(), /own\.toml, line 8\s+colums = 3[^]*columns/);
  await give(page, "Choose other files…", fileOf("letter.docx", "Dear all"));
  await page.getByText("There are no puzzles in this").waitFor();
  await give(page, "Choose other files…", fileOf("huge.csv", Buffer.alloc(33 * 2 ** 20)));
  await page.getByText("It is too large").waitFor();
});

visit("a spreadsheet is asked for what it does not tell, and its PARs are checked", async (page) => {
  await give(
    page,
    "Open a file…",
    fileOf("levels.csv", "id;Name;lit;score\r\nOne;Corner;A1 B1 A2;1\r\nTwo;Middle;B2;2\r\n"),
  );
  await page.getByRole("alert").waitFor();
  await select(page, "Column of lit lamps", "lit");
  await page.getByText("Choose it under “Board”").waitFor();
  await select(page, "Board", "Square, 3 × 3");
  await page.getByText("Found 2 puzzles").waitFor();
  await select(page, "Column of PARs", "score");
  await button(page, "Open").click();
  await inEditor(page);
  await click(page, "Go to puzzle Two");
  assert.match(await verdict(page), /stated as 2, but the minimum is 5/);
  await click(page, "Use what was proved");
  assert.deepEqual(await tiles(page), ["One PAR 1", "Two PAR 5"]);
  assert.equal(await field(page, "Its name").inputValue(), "Middle");
});

visit("a level pack is asked how it counts, and what an unclear field holds", async (page) => {
  const pack = '[{"size": 3, "start": [1, 3, 4, 5, 7], "pattern": "a cross"}]';
  await give(page, "Open a file…", fileOf("pack.json", pack));
  await select(page, "What “pattern” holds", "Leave it out");
  await page.getByText("from 0 or from 1").waitFor();
  await select(page, "The first cell is number", "0");
  await page.getByText("Found 1 puzzle").waitFor();
  await button(page, "Open").click();
  await inEditor(page);
  await tab(page, "Puzzles");
  assert.deepEqual(await tiles(page), ["1 PAR 1"]);
});

visit("a level pack opens with the board of each level", async (page) => {
  await open(
    page,
    fileOf(
      "pack.json",
      '{"levels": [{"start": [[1, 1], [1, 0]]}, {"start": [[0, 1, 0], [1, 1, 1], [0, 1, null]]}]}',
    ),
  );
  await tab(page, "Puzzles");
  assert.deepEqual(await tiles(page), ["1 PAR 1", "2 PAR 1"]);
});

visit("an error stands at its field, and what was typed stays to be corrected", async (page) => {
  await begin(page, "A puzzle book");
  await unfold(page, "Words");
  await type(page, "ISBN", "978-0-306-40615-8");
  const isbn = field(page, "ISBN");
  assert.deepEqual(
    [await isbn.inputValue(), await isbn.getAttribute("aria-invalid")],
    ["978-0-306-40615-8", "true"],
  );
  assert.match(
    await page.locator(`[id="${await isbn.getAttribute("aria-describedby")}"]`).innerText(),
    /digit/,
  );
  await tab(page, "Download");
  assert.match(await page.getByRole("alert").innerText(), /no ISBN/);
  await tab(page, "Basics");
  await unfold(page, "Words");
  await type(page, "ISBN", "978-0-306-40615-7");
  assert.equal(await page.getByRole("alert").count(), 0);
});

visit("a reload comes back to the same place, and the first screen lists the work", async (page) => {
  await begin(page, "Skerry Lights");
  await type(page, "Title", "Our Isles");
  await tab(page, "Puzzles");
  await click(page, page.locator(".tile").nth(2), lamp(page, "Anvil"));
  const before = [await verdict(page), await tiles(page)];
  await kept(page);
  await page.reload();
  await inEditor(page);
  assert.deepEqual([await verdict(page), await tiles(page)], before);
  await page.locator(".ground img").waitFor();
  await goHome(page);
  await begin(page, "Worksheets");
  await goHome(page);
  await assertWorks(page, ["Our Isles"]);
  await click(page, "Delete Our Isles", "Delete it");
  await page.locator(".documents").waitFor({ state: "detached" });
});

const fixture = (name) =>
  JSON.parse(readFileSync(inRepository(`tests/fixtures/browser/${name}.json`), "utf8"));

/** Puts works, and files by their keys, into the browser's database, and loads the page again. */
async function restore(page, stored) {
  await page.evaluate(async ({ database, works, files }) => {
    const request = indexedDB.open(database);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(["works", "files"], "readwrite");
    for (const work of works) transaction.objectStore("works").put(work);
    for (const [key, own] of Object.entries(files)) transaction.objectStore("files").put(own, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, stored);
  await page.reload();
}

visit("what the first release of the studio kept in a browser opens", async (page) => {
  const { database, work, files } = fixture("studio-1");
  const older = { ...work, id: "older", changed: work.changed - 1 };
  await restore(page, { database, works: [work, older], files: { [work.id]: files, older: files } });
  await page.getByRole("link", { name: "Harbour (2)" }).click();
  await inEditor(page);
  assert.match(textOf(await download(page, "Download PDF")), /Harbour/);
  await type(page, "How many puzzles", "2");
  await goHome(page);
  await page.getByText("Version 1").waitFor();
  await assertWorks(page, ["Harbour (2)", "Harbour"]);
});

visit("a named work of version 0.3 opens, with its riddle and what was downloaded", async (page) => {
  await restore(page, fixture("studio-2"));
  await page.getByRole("link", { name: "Version 1" }).click();
  assert.match(textOf(await download(page, "Download: Worksheets")), /Friday/);
  await goHome(page);
  await page.getByRole("link", { name: "Class 4" }).click();
  await inEditor(page);
  assert.equal(await page.getByLabel("Its answer").inputValue(), "A LAMP");
});

visit("two tabs that change one work both keep theirs", async (page) => {
  await begin(page, "Worksheets");
  await page.getByText("Not changed yet").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await inEditor(other);
  await type(other, "Title", "Second");
  await kept(other);
  await type(page, "Title", "First");
  await page.getByText("another tab").waitFor();
  await goHome(page);
  await assertWorks(page, ["First", "Second"]);
});

visit(
  "the page says when the browser won't keep the work, and goes on",
  async (page) => {
    await begin(page, "Worksheets");
    await page.getByText("This browser won’t keep your work").waitFor();
    await type(page, "Title", "Still here");
    assert.match(readFileSync(await download(page, "Save to a file"), "utf8"), /Still here/);
  },
  { prepare: blockDatabase },
);

for (const host of [served, hosted]) {
  visit(
    `long work is cancelled without loss, and the next is done (${host.name})`,
    async (page) => {
      await begin(page, "Worksheets");
      await select(page, "Board", "Square, 7 × 7");
      await pick(page, "Hard");
      await field(page, "Puzzles on a sheet").fill("2000");
      await page.getByRole("progressbar", { name: "Making new puzzles" }).waitFor();
      await click(page, "Cancel");
      assert.equal(await field(page, "Puzzles on a sheet").inputValue(), "6");
      assert.equal(await page.getByRole("alert").count(), 0);
      await type(page, "Title", "After all");
      assert.match(textOf(await download(page, "Download PDF")), /After all/);
    },
    { host },
  );
}

visit(
  "when the program stops, the work can be saved, and goes on once it is back",
  async (page, server) => {
    await begin(page, "Worksheets");
    await type(page, "Title", "Before");
    await server.stop();
    await type(page, "Title", "During");
    await page.getByText("Nothing is lost").waitFor();
    assert.match(readFileSync(await download(page, "Save to a file"), "utf8"), /Before/);
    Object.assign(server, await served(new URL(server.url).port));
    await type(page, "Title", "After");
    assert.match(textOf(await download(page, "Download PDF")), /After/);
  },
  { expected: FAILED_REQUEST },
);

visit(
  "an engine that fails in its worker is replaced",
  async (page) => {
    await begin(page, "Skerry Lights");
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        TextEncoder.prototype.encodeInto = () => {
          throw new Error("out of memory");
        };
      });
    }
    await type(page, "Title", "Één");
    await page.getByText("Nothing is lost").waitFor();
    await type(page, "Title", "Twéé");
    await click(page, "Try again");
    assert.match(textOf(await download(page, "Download PDF")), /Twéé/);
  },
  { host: hosted },
);

visit("users' text and SVG stay text and pictures", async (page) => {
  const markup = '<img src=x onerror="console.error(1)">';
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" onload="console.error(2)">
    <script>console.error(3)</script><rect width="90" height="60" fill="tan"/></svg>`;
  await open(page, fileOf("own.toml", OWN));
  await type(page, "Title", markup);
  assert.equal(await page.locator("h1").textContent(), markup);
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await give(page, "Choose a file…", fileOf("<b>.svg", picture));
  await page.locator(".ground img").waitFor();
  await settled(page);
  await tab(page, "Puzzles");
  await click(page, "Play it");
  await page.frameLocator("iframe").locator(".lamps").first().waitFor();
  assert.equal(await page.frames()[1].evaluate(() => origin), "null");
  assert.equal(await page.locator("img[src=x], b, script:not([src])").count(), 0);
});
