// What is to be solved: a card, or a pattern that is on none.
import { RULES, wantsOn } from "./rule.js";
import { afterPresses, boardAt, gapBetween, hasMoreStates, unpackLamps } from "./wiring.js";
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
  start: unpackLamps(boardAt(card.board), card.start),
  target: unpackLamps(boardAt(card.board), card.target),
  rule: RULES[card.rule],
  par: card.par,
  card,
});

/** @type {(puzzle: Puzzle) => Aim} */
export function aimOf({ board, target }) {
  if (target.size === 0) return "off";
  return target.size === board.lamps.length && !hasMoreStates(board.base) ? "on" : "pattern";
}

/** @type {(puzzle: Puzzle, presses: Switch[]) => Lamps} */
export const lampsAfter = ({ board, start }, presses) => afterPresses(board, start, presses);

/**
 * The lamps that differ from TARGET after some presses.
 * @type {(puzzle: Puzzle, presses: Switch[]) => Lamps}
 */
export const wrongAfter = (puzzle, presses) =>
  gapBetween(puzzle.board, lampsAfter(puzzle, presses), puzzle.target);

/**
 * Whether the rules allow a press on these lamps, after so many others.
 * @type {(puzzle: Puzzle, lamps: Lamps, made: number, pressed: Switch) => boolean}
 */
export function allows({ rule }, lamps, made, { isJammed, seat }) {
  return !isJammed && (!rule.isOrdered || (seat !== null && lamps.has(seat) === wantsOn(rule, made)));
}

/**
 * Whether it can be reasoned out, at least in part. It can't where order matters.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const hasReasons = (puzzle) => puzzle.board.data.has_reasons && !puzzle.rule.isOrdered;

/**
 * Whether marks are of use. A ring stands for one press, so they are for two states.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const takesMarks = (puzzle) => hasReasons(puzzle) && !hasMoreStates(puzzle.board.base);
