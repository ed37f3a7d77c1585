// The rules of play, and what each means for this page. `src/puzzle/rule.rs` has the same for the program.

/**
 * @import {Lamps} from "./wiring.js"
 *
 * @typedef {object} Rule
 * @property {boolean} isOrdered Whether the order of presses matters.
 * @property {(lamps: Lamps, seat: ?number) => boolean} allows Whether a switch on that lamp may be pressed.
 * @property {?string} mark The key of the word that marks its cards.
 * @property {?string} sentence The key of the sentence that states it.
 */

/** @type {Record<"free" | "lit-only", Rule>} */
export const RULES = {
  free: { isOrdered: false, allows: () => true, mark: null, sentence: null },
  "lit-only": {
    isOrdered: true,
    allows: (lamps, seat) => seat !== null && lamps.has(seat),
    mark: "restricted",
    sentence: "web-lit-only",
  },
};
