// Every screen fits, passes axe, and has no programmer's word.
import assert from "node:assert/strict";
import { assertAccessible } from "../accessible.js";
import {
  DESKTOP,
  PHONE,
  TABLET,
  begin,
  button,
  click,
  download,
  fileOf,
  give,
  goHome,
  lamp,
  tab,
  visit,
} from "./visit.js";

const JARGON =
  /\b(TOML|JSON|engine|WebAssembly|null|undefined|NaN|seed|flag|layout|config\w*|directory)\b|--[a-z]/i;

async function audit(page, where) {
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await assertAccessible(page, where, { iframes: false });
  assert.doesNotMatch(await page.locator("body").innerText(), JARGON, where);
  const overhangs = await page
    .locator("html, .tabs, .panel, .preview")
    .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  assert.equal(Math.max(...overhangs), 0, `${where} does not scroll sideways`);
}

for (const [viewport, example] of [
  [DESKTOP, "Skerry Lights"],
  [TABLET, "A card game"],
  [PHONE, "Worksheets"],
]) {
  visit(
    `every screen of ${example} is sound at a width of ${viewport.width}`,
    async (page) => {
      await begin(page, example);
      await download(page, "Download PDF");
      for (const name of ["Basics", "Board", "Download", "Publish", "Puzzles"]) {
        await tab(page, name);
        await audit(page, name);
      }
      await click(page, page.locator(".lamp").first());
      await audit(page, "a changed puzzle");
      await click(page, "Make more…");
      await audit(page, "a dialog");
      await page.keyboard.press("Escape");
      assert.ok(await button(page, "Make more…").evaluate((opener) => opener === document.activeElement));
      await goHome(page);
      await page.locator(".documents").waitFor();
      await audit(page, "the first screen");
      await give(page, "Open a file…", fileOf("levels.csv", "id,start\n1,A1\n"));
      await page.getByRole("alert").waitFor();
      await audit(page, "a spreadsheet");
    },
    { viewport, hasTouch: viewport !== DESKTOP },
  );
}

visit(
  "a finger can set a lamp, and sees the preview with it",
  async (page) => {
    await begin(page, "A card game");
    await tab(page, "Puzzles");
    await lamp(page, "1").tap();
    await page.locator(".lamp.on[data-cell='0']").waitFor();
    const [target, paper] = [await lamp(page, "1").boundingBox(), await page.locator(".table").boundingBox()];
    assert.ok(target.width >= 44 && target.y < paper.y && paper.y + paper.height <= TABLET.height);
  },
  { viewport: TABLET, hasTouch: true },
);
