// The edition's words, and small helpers for putting them together.
import { view } from "./data.js";

/** @typedef {string | null | false | undefined} MaybeText */

/** @type {(key: string, blanks?: Record<string, string | number>) => string} */
export const word = (key, blanks = {}) =>
  view.words[key].replace(/\{([a-z]+)\}/g, (_, name) => String(blanks[name]));

/**
 * What a class set is called. The zeros that keep its files in order are left out.
 * @type {(code: string) => string}
 */
export const setName = (code) => word("set", { code: code.replace(/^0+(?=\d+$)/, "") });

/** @type {(key: string, count: number) => string} */
export const counted = (key, count) => word(`${key}-${count === 1 ? "one" : "other"}`, { count });

/**
 * The key of a word that a switchboard has in a form of its own, since it has rings in place of presses.
 * @type {(board: {isSwitchboard: boolean}, name: string) => string}
 */
export const keyOn = ({ isSwitchboard }, name) => (isSwitchboard ? `web-switchboard-${name}` : `web-${name}`);

/** @type {(board: {isSwitchboard: boolean}, count: number) => string} */
export const pressesOn = ({ isSwitchboard }, count) =>
  counted(isSwitchboard ? "web-switchboard-rings" : "presses", count);

/** @type {(...texts: MaybeText[]) => string} */
export const dotted = (...texts) => texts.filter(Boolean).join(" · ");

/** @type {(...texts: MaybeText[]) => string} */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @type {(names: string[]) => string} */
export const listed = (names) => names.join(", ") || word("none");

/** @type {(names: string[]) => string} */
export function andList(names) {
  if (names.length < 2) return listed(names);
  return word("list-last", { list: listed(names.slice(0, -1)), last: names[names.length - 1] });
}
