// The rules of play, and what each means for this page. `src/puzzle/rule.rs` has the same for the program.

/**
 * @import {RuleName} from "./data.js"
 *
 * @typedef {object} Rule
 * @property {boolean} isOrdered Whether the order of presses matters.
 * @property {boolean[]} turns For each turn of a round, whether the lamp that is pressed must be ON or OFF.
 * @property {?string} mark The key of the word that marks its cards.
 * @property {?string} sentence The key of the sentence that states it.
 * @property {?string} overList The key of the one over a list of its cards.
 */

/** @type {Record<RuleName, Rule>} */
export const RULES = {
  free: { isOrdered: false, turns: [], mark: null, sentence: null, overList: null },
  "lit-only": {
    isOrdered: true,
    turns: [true],
    mark: "restricted",
    sentence: "web-lit-only",
    overList: "booklet-restricted",
  },
  toggle: {
    isOrdered: true,
    turns: [true, false],
    mark: "toggle",
    sentence: "web-toggle",
    overList: "web-toggle",
  },
};

/**
 * Whether the press after so many others must be on a lamp that is ON, or on one that is OFF. Null if any will do.
 * @type {(rule: Rule, made: number) => ?boolean}
 */
export const wantsOn = ({ turns }, made) => turns[made % turns.length] ?? null;
