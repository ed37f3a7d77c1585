// Plays a page in headless Chromium, as a person would.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, pageOf, TIME_LIMIT } from "./pages.js";

export const SMALL_PHONE = { width: 320, height: 568 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 340 };
export const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 720 };

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/**
 * Runs `play` on an edition's page, and fails on any request or console error.
 * The options are those of a browser context, and `prepare`, which runs before the page's script.
 */
export function scene(name, edition, play, { prepare, ...options } = {}) {
  test(name, TIME_LIMIT, async (test) => {
    const context = await browser.newContext({ hasTouch: true, viewport: PHONE, ...options });
    test.after(() => context.close());
    const page = await context.newPage();
    const file = pathToFileURL(pageOf(edition)).href;
    const noise = [];
    page.setDefaultTimeout(15_000);
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("data:")) noise.push(request.url());
    });
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && noise.push(message.text()),
    );
    page.on("pageerror", (error) => noise.push(error.stack));
    if (prepare) await context.addInitScript(prepare);
    await page.goto(file);
    await play(page, file);
    assert.deepEqual(noise, []);
    const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.equal(overhang, 0, "the page does not scroll sideways");
  });
}

/** The page ignores a second tap in the same place, unless a key comes between. So tests need not wait. */
const partFromLastTap = (page) => page.keyboard.press("Shift");

export async function click(page, target) {
  await partFromLastTap(page);
  // Playwright would wait for a jammed switch to be enabled.
  await target.waitFor();
  await target.click({ force: (await target.getAttribute("aria-disabled")) === "true" });
}

const within = async (page) => ((await page.locator("dialog").count()) > 0 ? page.locator("dialog") : page);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Clicks buttons in turn; those of a dialog, while one is open. */
export async function choose(page, ...names) {
  for (const name of names) await click(page, button(await within(page), name));
}

/** Does something that leads to another screen, and waits for that. */
export async function leave(page, action) {
  const screen = await page.locator("main").elementHandle();
  await action();
  await page.waitForFunction((old) => !old.isConnected, screen);
}

export const follow = (page, name) =>
  leave(page, () => click(page, page.getByRole("link", { name }).first()));

/** Loads the page afresh at an address. */
export async function open(page, file, hash) {
  await page.goto("about:blank");
  await page.goto(`${file}#${hash}`);
}

export const control = (page, name) =>
  page.locator(`.control:has(:is(.bulb, .caption, .letter, .name):text-is("${name}"))`);

export async function press(page, names) {
  for (const name of names) await click(page, control(page, name));
}

export async function startGame(page, ids) {
  for (const id of ids) await click(page, page.getByLabel(`Pick ${id}`));
  await leave(page, () => choose(page, "Start the game"));
}

/** Takes a hint that is not free, and agrees to what it costs. */
export async function takeHint(page) {
  if (await button(page, "Free hint").isVisible()) await choose(page, "Free hint");
  await choose(page, "Hint");
  if (await page.locator("dialog").isVisible()) await choose(page, "Take the hint");
}

/** Does as each hint says until the puzzle is solved. */
export async function followHints(page) {
  for (let hint = 0; hint < 100 && !(await page.locator(".stamp").isVisible()); hint++) {
    await takeHint(page);
    if (await page.locator(".hinted").isVisible()) await click(page, page.locator(".hinted"));
    else if (/undo/.test(await status(page))) await choose(page, "Undo");
  }
}

/** What the status line shows to the eye. */
export const status = (page) => page.locator(".status").evaluate((line) => line.lastChild.textContent);
export const heading = (page) => page.locator("h1").textContent();
export const log = (page) => page.locator(".figures .log li:not(:empty)").allTextContents();
export const count = async (page) => Number(await page.locator(".figure .value").first().textContent());
export const labelsOf = (page, kind) => page.locator(`.lamps .lamp.${kind} .bulb`).allTextContents();
export const lit = async (page) => (await labelsOf(page, "on")).join(" ");
export const focused = (page) =>
  page.evaluate(
    () => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent,
  );
