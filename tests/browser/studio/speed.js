// Measures the time from a click on a lamp to the new PAR and to the new preview, and the static studio's size.
// Run it with `npm run --silent --prefix tests/browser speed`, after a release build and `studio/build-static`.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../pages.js";
import { SITE, hosted, served } from "./hosts.js";

const EXAMPLES = ["Lights at Closing", "Skerry Lights", "Pocket Lamps", "Worksheets", "A puzzle book"];
const CLICKS = 21;

/**
 * Runs in the page. It clicks a lamp, and times the frame that has the new verdict, and the one that has the new
 * page, decoded. It gives nothing if the puzzle then has no PAR.
 */
async function timeClick(index) {
  const [lamps, preview] = [document.querySelectorAll(".lamp"), document.querySelector(".preview")];
  const editor = document.querySelector(".editor");
  const frame = () => new Promise(requestAnimationFrame);
  const began = performance.now();
  lamps[index % lamps.length].click();
  do await frame();
  while (editor.ariaBusy === "true");
  const par = performance.now() - began;
  while (preview.ariaBusy === "true") await frame();
  const paper = preview.querySelector(".paper");
  await paper?.decode();
  await frame();
  return paper && { par, preview: performance.now() - began };
}

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]);
const settled = (page) => page.locator(".editor[aria-busy=false] .preview[aria-busy=false]").waitFor();

async function measure(page, url, example) {
  await page.goto(url);
  const began = performance.now();
  await page.locator(".example", { hasText: example }).click();
  await page.locator(".paper").waitFor();
  const opening = Math.round(performance.now() - began);
  await page.getByRole("button", { name: "Puzzles", exact: true }).click();
  await page.locator(".tile").nth(3).click();
  // A press keeps the puzzle solvable, so that each click has a page to set. Every lamp is another one, and so
  // no page comes from a cache.
  if (example !== "Lights at Closing") await page.getByRole("radio", { name: "Presses a switch" }).check();
  await settled(page);
  const times = [];
  for (let click = 0; times.length < CLICKS; click++) {
    const before = await page.locator(".strip, .ground").last().innerHTML();
    const time = await page.evaluate(timeClick, (click * (click + 1)) / 2);
    if (time && before !== (await page.locator(".strip, .ground").last().innerHTML())) times.push(time);
  }
  return {
    opening,
    PAR: median(times.map(({ par }) => par)),
    preview: median(times.map(({ preview }) => preview)),
  };
}

const browser = await launchChromium();
for (const host of [served, hosted]) {
  const server = await host();
  const rows = {};
  for (const example of EXAMPLES) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-GB" });
    rows[example] = await measure(page, server.url, example);
    await page.close();
  }
  console.log(`${host === served ? "served" : "static"}, in ms; the median of ${CLICKS} clicks`);
  console.table(rows);
  await server.stop();
}
await browser.close();

const files = readdirSync(SITE, { recursive: true })
  .map((name) => join(SITE, name))
  .filter((path) => statSync(path).isFile());
const sizes = files.map((path) => Math.min(statSync(path).size, gzipSync(readFileSync(path)).length));
console.log(`the static studio, gzipped: ${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(1)} MB`);
