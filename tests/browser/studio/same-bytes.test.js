// The static studio, the served one and `build` make the same files. Art with SVG arcs is the exception, since
// WebAssembly has a sine of its own, and the last digit of a curve may differ.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../pages.js";
import { hosted, served } from "./hosts.js";
import { begin, download, goHome, tab, type, visit } from "./visit.js";

const DOCUMENTS = {
  "A card game": { "Play kit": "play-kit.pdf", Answers: "answer-guide.pdf" },
  "Lights at Closing": { "Play kit": "play-kit.pdf", "Game for the screen": "play.html" },
  Worksheets: { Worksheets: "worksheets.pdf", Answers: "answer-guide.pdf" },
  "A puzzle book": { "Inside of the book": "book.pdf", Cover: "cover.pdf" },
};

/** Builds what the studio saved, and gives the folder of its files. */
function built(saved, ...flags) {
  const [unpacked, out] = ["unpacked", "out"].map((name) => join(dirname(saved), name));
  if (saved.endsWith(".zip")) execFileSync("python3", ["-m", "zipfile", "--extract", saved, unpacked]);
  run("build", saved.endsWith(".zip") ? unpacked : saved, ...flags, "--html", "--out", out);
  return join(out, readdirSync(out)[0]);
}

async function assertSame(page, documents, ...flags) {
  const expected = built(await download(page, "Save to a file"), ...flags);
  await tab(page, "Download");
  for (const [title, name] of Object.entries(documents)) {
    const made = readFileSync(await download(page, `Download: ${title}`));
    assert.ok(made.equals(readFileSync(join(expected, name))), `${name} of ${await page.title()}`);
  }
}

for (const host of [served, hosted]) {
  visit(
    `a kit, a worksheet, a book and a class set are those of build (${host.name})`,
    async (page) => {
      for (const [example, documents] of Object.entries(DOCUMENTS)) {
        await begin(page, example);
        await assertSame(page, documents);
        await goHome(page);
      }
      await begin(page, "Worksheets");
      await type(page, "Different sheets", "3");
      await assertSame(page, DOCUMENTS.Worksheets, "--collate");
    },
    { host },
  );
}
