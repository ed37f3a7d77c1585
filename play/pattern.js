// Patterns on the keychain's board, where every one can be solved, and the ways to write one down.
import { RULES } from "./rule.js";
import { wayOn } from "./ways.js";
import { boardAt, justLit } from "./wiring.js";

/**
 * @import {Puzzle} from "./puzzle.js"
 * @typedef {{lamps: Set<number>, litOnly: boolean}} Pattern
 */

export const KEYCHAIN_LAMPS = Array.from({ length: 16 }, (_, lamp) => lamp);

/** @type {(title: string, pattern: Pattern) => Puzzle} */
export function patternPuzzle(title, { lamps, litOnly }) {
  const puzzle = {
    title,
    board: boardAt(0),
    start: justLit(lamps),
    target: justLit([]),
    rule: RULES[litOnly ? "lit-only" : "free"],
    par: null,
    card: null,
  };
  return { ...puzzle, par: wayOn(puzzle, [])?.presses.length ?? null };
}

/** @type {(lamps: Set<number>) => string} */
export const bitsOf = (lamps) => KEYCHAIN_LAMPS.map((lamp) => Number(lamps.has(lamp))).join("");

/**
 * The lamps of sixteen bits; null if they are anything else, or all OFF.
 * @type {(bits: unknown) => ?Set<number>}
 */
export function lampsOfBits(bits) {
  if (typeof bits !== "string" || !/^[01]{16}$/.test(bits) || !bits.includes("1")) return null;
  return new Set(KEYCHAIN_LAMPS.filter((lamp) => bits[lamp] === "1"));
}

/** @type {(pattern: Pattern) => string} */
export const patternAddress = ({ lamps, litOnly }) => `#puzzle=${bitsOf(lamps)}${litOnly ? "&lit" : ""}`;

/**
 * What is short enough to say aloud: a hexadecimal digit for each row, and an L for LIT ONLY.
 * @type {(pattern: Pattern) => string}
 */
export function patternCode({ lamps, litOnly }) {
  const digits = parseInt(bitsOf(lamps), 2).toString(16).toUpperCase().padStart(4, "0");
  return `LW-${digits}${litOnly ? "-L" : ""}`;
}

/**
 * A link as it was, before mail or a web site wrote each of its & signs as HTML does.
 * @type {(link: string) => string}
 */
export const unescaped = (link) => link.replace(/&(amp(;|%3B))+/gi, "&");

/**
 * Finds a pattern in what a friend has sent: a code as people type it, a link, or the whole message.
 * @type {(text: string) => ?Pattern}
 */
export function patternIn(text) {
  const tidy = unescaped(text)
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-")
    .trim();
  const address = /puzzle=([01]+)(&lit)?/.exec(tidy);
  const code =
    /^(?:LW)?[- ]*([0-9A-FO]{4})[- ]*(L)?\.?$/i.exec(tidy) ?? /\bLW-([0-9A-F]{4})(-L)?(?![\w-])/i.exec(tidy);
  const codeBits = code && parseInt(code[1].replace(/O/gi, "0"), 16).toString(2).padStart(16, "0");
  const lamps = lampsOfBits(address ? address[1] : codeBits);
  return lamps && { lamps, litOnly: Boolean((address ?? code)?.[2]) };
}
