// The two other browsers of the smoke tests, behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { browserPath, folder } from "./pages.js";

/** Compiling the static studio's engine can take this long on two busy cores. */
const PATIENCE_MS = 120_000;

/** Asks again and again until there is an answer. */
export async function until(find) {
  const end = Date.now() + PATIENCE_MS;
  for (let found = await find(); Date.now() < end; found = await find()) {
    if (found) return found;
    await pause(50);
  }
  throw new Error(`waited in vain for ${find}`);
}

/** Runs in the page. */
const firstWith = (selector, text) =>
  [...document.querySelectorAll(selector)].find((node) => node.textContent.includes(text));

/** Playwright needs a Firefox of its own, so Puppeteer drives the installed one. */
async function firefox({ width, height }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: browserPath("FIREFOX", "firefox-esr", "firefox"),
    // Firefox refuses to run as root in a HOME that belongs to another user, which is how GitHub runs a container.
    env: { ...process.env, HOME: folder },
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "pdfjs.disabled": true,
      // Nobody is there to answer its question about persistent storage.
      "permissions.default.persistent-storage": 2,
    },
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const find = async (selector, text = "") =>
    until(async () => (await page.evaluateHandle(firstWith, selector, text)).asElement());
  return {
    open: (url) => page.goto("about:blank").then(() => page.goto(url)),
    reload: () => page.reload(),
    find,
    textOf: async (selector) => (await find(selector)).evaluate((node) => node.textContent),
    evaluate: (script) => page.evaluate(script),
    type: (keys) => page.keyboard.type(keys),
    pressShift: () => page.keyboard.press("Shift"),
    /** Firefox holds the name with an empty file, until all of a download is there. */
    async download(name, button) {
      const path = join(folder, name);
      await button.click();
      await until(() => existsSync(path) && readFileSync(path).length > 0);
      return readFileSync(path);
    },
    errors: async () => errors,
    close: () => browser.close(),
  };
}

/** Runs in the page. WebDriver can't fetch a download, so this takes the next file from the link that offers it. */
function interceptDownload() {
  const urlOf = URL.createObjectURL;
  const reader = new FileReader();
  URL.createObjectURL = (blob) => (reader.readAsDataURL(blob), urlOf(blob));
  HTMLAnchorElement.prototype.click = function () {
    reader.onload = () => (window.downloads = { [this.download]: reader.result.split(",")[1] });
  };
}

/** Runs in the page. WebDriver tells of no errors, so the page lists those that come once it has loaded. */
function listErrors() {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
}

/** WebKitGTK has the engine of Safari. It needs a display, and runs on one that nobody sees. */
async function webKit({ width, height }) {
  const port = await findFreePort("127.0.0.1");
  const driverPath = browserPath("WEBKIT_DRIVER", "WebKitWebDriver");
  const server = spawn("xvfb-run", ["--auto-servernum", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: folder },
  });
  async function stopServer() {
    process.kill(-server.pid);
    await once(server, "exit");
  }
  const address = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(address, PATIENCE_MS)
    .then(() => new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => stopServer().then(() => Promise.reject(error)));
  await driver.manage().window().setRect({ width, height });
  const find = (selector, text = "") => until(() => driver.executeScript(firstWith, selector, text));
  const evaluate = (script) => driver.executeScript(script);
  return {
    open: (url) =>
      driver
        .get("about:blank")
        .then(() => driver.get(url))
        .then(() => evaluate(listErrors)),
    reload: () =>
      driver
        .navigate()
        .refresh()
        .then(() => evaluate(listErrors)),
    find,
    textOf: async (selector) => (await find(selector)).getProperty("textContent"),
    evaluate,
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    pressShift: () => driver.actions().sendKeys(Key.SHIFT).perform(),
    async download(name, button) {
      await evaluate(interceptDownload);
      await button.click();
      return Buffer.from(
        await until(() => driver.executeScript((key) => window.downloads?.[key], name)),
        "base64",
      );
    },
    errors: () => evaluate(() => sessionStorage.errors?.split("\n") ?? []),
    close: () => driver.quit().finally(stopServer),
  };
}

/** Each opens a window of some size. */
export const OTHER_BROWSERS = { Firefox: firefox, WebKit: webKit };
