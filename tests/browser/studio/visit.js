// Uses the studio in headless Chromium, as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { folder, inRepository, launchChromium, TIME_LIMIT } from "../pages.js";
import { served } from "./hosts.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 720 };
export const TABLET = { width: 820, height: 1180 };
/** Two cores may be setting a book for two tests at once. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/**
 * Runs `use` on the first screen, and fails on any request to another host, and on any console error that
 * `expected` does not match. The other options are those of a browser context.
 */
export function visit(name, use, { host = served, prepare, expected, ...options } = {}) {
  test(name, TIME_LIMIT, async (test) => {
    const server = await host();
    const context = await browser.newContext({ viewport: DESKTOP, locale: "en-GB", ...options });
    test.after(() => context.close().then(server.stop));
    const noise = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url) && !request.url().startsWith("data:"))
        noise.push(request.url());
    });
    context.on("console", (message) => {
      const isComplaint = ["error", "warning"].includes(message.type());
      if (isComplaint && !expected?.test(message.text())) noise.push(message.text());
    });
    context.on("weberror", (error) => noise.push(error.error().stack));
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(server.url);
    await use(page, server);
    assert.deepEqual(noise, []);
  });
}

/** Waits until every change is made and the preview shows it. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const lamp = (page, name) => page.locator(`.lamp:has(.name:text-is("${name}"))`);

export async function click(page, ...targets) {
  for (const target of targets) {
    await (typeof target === "string" ? button(page, target) : target).click();
    await settled(page);
  }
}

export const pick = (page, label) => click(page, page.getByRole("radio", { name: label, exact: true }));
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const tab = (page, name) => click(page, button(page.getByRole("navigation"), name));

export async function type(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).blur();
  await settled(page);
}

export async function select(page, label, option) {
  await field(page, label).selectOption({ label: option });
  await settled(page);
}

export async function inEditor(page) {
  await page.locator(".editor").waitFor();
  await settled(page);
}

export async function begin(page, example) {
  await page.locator(".example", { hasText: example }).click();
  await inEditor(page);
}

export const goHome = (page) => page.locator(".bar a").click();

/** Writes a file for the studio to open, and gives its path. */
export function fileOf(name, content) {
  const path = join(mkdtempSync(join(folder, "given-")), name);
  writeFileSync(path, content);
  return path;
}

/** Clicks a button that asks for files. */
export async function give(page, target, ...paths) {
  const asked = page.waitForEvent("filechooser");
  await (typeof target === "string" ? button(page, target) : target).click();
  await (await asked).setFiles(paths);
}

export async function open(page, ...paths) {
  await give(page, "Open a file…", ...paths);
  await inEditor(page);
}

/** Clicks a button, and gives the path of what that downloads. */
export async function download(page, name) {
  const begun = page.waitForEvent("download");
  await button(page, name).click();
  const file = await begun;
  const path = join(mkdtempSync(join(folder, "got-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export const textOf = (pdf) => execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
export const pagesOf = (pdf) => textOf(pdf).split("\f").slice(0, -1);
export const sizeOf = (pdf) =>
  execFileSync("pdfinfo", [pdf], { encoding: "utf8" }).match(/Page size: +(.*)/)[1];
export const verdict = (page) => page.locator(".verdict").innerText();
export const tiles = (page) => page.locator(".tile").allTextContents();
export const kept = (page) => page.getByText("Kept in this browser").waitFor();

export const alerts = (page) => page.getByRole("alert").allInnerTexts();
export const keeping = (page) => page.locator(".naming p").innerText();
export const savedText = async (page) => readFileSync(await download(page, "Save to a file"), "utf8");

/** The first screen lists just these works. It reads them from the browser's store, so they come a moment after it. */
export async function assertWorks(page, titles) {
  const listed = page.locator(".home .documents strong");
  for (const title of titles) await listed.and(page.getByText(title, { exact: true })).waitFor();
  assert.deepEqual(await listed.allTextContents(), titles);
}

/** The check codes of a PDF's puzzles, a list for each page. A row of a grid reads as the letters that are left out. */
export const codesOf = (pdf) =>
  pagesOf(pdf).map((text) => text.match(/\b(?![STXD]{4})[0-9A-Z]{4}\b/g).sort());

/** Answers the question that is on the screen, and gives its text. */
export async function answer(page, choice) {
  const text = await page.locator("dialog").innerText();
  await click(page, button(page.locator("dialog"), choice));
  return text;
}

/** A worksheet of grids with jammed switches, on two boards. */
export const JAMMED = inRepository("src/edit/tests/jammed.toml");

export const oneCard = (side) =>
  fileOf(
    "own.toml",
    `format = 1\ntitle = "Own"\nboard = { rows = ${side}, columns = ${side} }\n[[card]]\nid = "C1"\nstart = "A1 B1 A2"\n`,
  );

/** Runs in the page, as a browser that keeps nothing. */
export function blockDatabase() {
  indexedDB.open = () => {
    throw new DOMException("blocked", "SecurityError");
  };
}
