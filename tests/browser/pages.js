// Builds the pages under test, and asks the program for the right answers. LAMPWRIGHT may name the program.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const program = process.env.LAMPWRIGHT ?? inRepository("target/release/lampwright");
export const folder = mkdtempSync(join(tmpdir(), "lampwright-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const run = (...words) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });

export const CLOSING = ["lights-at-closing"];
export const KEYCHAIN = ["keychain"];
export const BOARDS = [inRepository("tests/browser/editions/boards.toml")];
export const SWITCHBOARDS = [inRepository("tests/browser/editions/switchboards.toml"), "--part", "move-log"];
export const SKERRY = [inRepository("cards/skerry-lights.toml")];
export const BOOK = [inRepository("tests/fixtures/jammed-examples/last-one-out.toml")];

/** An edition from the text of its file. */
export function written(name, text) {
  writeFileSync(join(folder, `${name}.toml`), `format = 1\n${text}`);
  return [`${name}.toml`];
}

const built = new Map();

/** The path of an edition's page. An edition is a list of arguments for `build`. */
export function pageOf(edition) {
  const name = edition.join(" ");
  if (!built.has(name)) {
    // One part is the least that can be built beside the page.
    const out = join(folder, `out-${built.size}`);
    const part = edition.includes("--part") ? [] : ["--part", "answer-guide"];
    run("build", ...edition, "--html", ...part, "--out", out);
    const files = readdirSync(out, { recursive: true });
    built.set(
      name,
      join(
        out,
        files.find((file) => basename(file) === "play.html"),
      ),
    );
  }
  return built.get(name);
}

/** An edition's cards by their ids, each with its `minimum` and its `key`. */
export function cardsOf([edition]) {
  const { cards } = JSON.parse(run("check", edition, "--format", "json")).editions[0];
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}

export const solved = (board, start, ...flags) =>
  JSON.parse(run("solve", "--board", board, "--start", start, "--format", "json", ...flags));

/** Finds a browser by an environment variable, or else on the PATH. */
export function browserPath(variable, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or name it in ${variable}`);
  return found;
}

/** Playwright waits for ever on a key or a script, so each of its tests has a limit. Most take seconds. */
export const TIME_LIMIT = { timeout: 300_000 };

/** The shell has the same engine, and without a browser's windows it takes a fifth less time. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const launchChromium = () =>
  chromium.launch({
    executablePath: browserPath("CHROMIUM", ...CHROMIUMS),
  });
