// What is to be solved: a card, or a pattern that is on none.
import { unpack } from "./data.js";
import { RULES } from "./rule.js";
import { afterPresses, boardAt, toggled } from "./wiring.js";
import { word } from "./words.js";

/**
 * @import {Aim, Card} from "./data.js"
 * @import {Rule} from "./rule.js"
 * @import {Board, Lamps, Switch} from "./wiring.js"
 *
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {Board} board
 * @property {Lamps} start
 * @property {Lamps} target
 * @property {Rule} rule
 * @property {?number} par
 * @property {?Card} card
 */

/** @type {(card: Card) => string} */
export const titleOf = ({ title, number, id }) => title ?? (number ? word("web-puzzle", { number }) : id);

/**
 * What paper calls a card, unless its title already says so.
 * @type {(card: ?Card) => ?string}
 */
export const printedName = (card) => (card?.title ? String(card.number ?? card.id) : null);

/** @type {(card: Card) => string} */
export const addressOf = (card) => `#card=${encodeURIComponent(card.id)}`;

/** @type {(card: Card) => Puzzle} */
export const puzzleOf = (card) => ({
  title: titleOf(card),
  board: boardAt(card.board),
  start: new Set(unpack(card.start)),
  target: new Set(unpack(card.target)),
  rule: RULES[card.rule],
  par: card.par,
  card,
});

/** @type {(puzzle: Puzzle) => Aim} */
export function aimOf({ board, target }) {
  if (target.size === 0) return "off";
  return target.size === board.lamps.length ? "on" : "pattern";
}

/**
 * The lamps that differ from TARGET after some presses.
 * @type {(puzzle: Puzzle, presses: Switch[]) => Lamps}
 */
export const wrongAfter = (puzzle, presses) => toggled(afterPresses(puzzle.start, presses), puzzle.target);

/**
 * Whether the rules allow a press while these lamps are ON.
 * @type {(puzzle: Puzzle, lamps: Lamps, pressed: Switch) => boolean}
 */
export const allows = (puzzle, lamps, { isJammed, seat }) => !isJammed && puzzle.rule.allows(lamps, seat);

/**
 * Whether it can be reasoned out, at least in part. It can't where order matters.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const hasReasons = (puzzle) => puzzle.board.data.has_reasons && !puzzle.rule.isOrdered;
