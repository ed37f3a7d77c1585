// What a change would throw away besides what was asked for, and the question about that.
import { confirmed } from "../parts/dialog.js";
import { chapterWord, hasLetters } from "../parts/names.js";

/** @import {Board, Desk} from "../engine/types.js" */

/** @type {(board: Board) => boolean} */
export const isFreelyDrawn = (board) => Boolean(board.places) && !board.shorthand;

/**
 * What an author may have put into some boards by hand.
 * @type {(boards: Board[]) => string[]}
 */
export function drawnParts(boards) {
  /** @type {[string, (board: Board) => unknown][]} */
  const parts = [
    ["the picture under the lamps", (board) => board.picture],
    ["the places of the lamps", isFreelyDrawn],
    ["their names", (board) => board.has_names],
    ["the wiring", (board) => board.wiring === "listed" || (isFreelyDrawn(board) && board.links.length > 0)],
    ["the holes", (board) => board.holes.length > 0],
  ];
  return parts.filter(([, isIn]) => boards.some(isIn)).map(([name]) => name);
}

/** @type {(before: Desk, after: Desk) => string[]} */
export function lostChapters(before, after) {
  const lost = before.sections.filter(({ name }) => after.sections.every((other) => other.name !== name));
  return lost
    .filter(({ text, is_untouched }) => !is_untouched && (text || before.values.layout === "book"))
    .map(({ name, text }) => `the ${chapterWord(before)} “${name}”${text ? " with its opening words" : ""}`);
}

/** @type {(before: Desk, after: Desk) => string[]} */
export const lostRiddle = (before, after) =>
  hasLetters(before) && !hasLetters(after) ? ["the riddle with all its letters"] : [];

/**
 * Asks before a change after which the puzzles would no longer spell the riddle's answer.
 * @type {(before: Desk, after: Desk) => Promise<boolean>}
 */
export const maySpoilRiddle = (before, after) =>
  mayLose(lostRiddle(before, after), "Change what the puzzles spell?", "Change it");

/**
 * Asks if anything would be lost, and tells whether to go on.
 * @type {(lost: string[], question: string, yes: string) => Promise<boolean>}
 */
export async function mayLose(lost, question, yes) {
  const list = new Intl.ListFormat("en-GB").format(lost);
  return lost.length === 0 || confirmed(question, `You would lose ${list}. Undo takes it back.`, yes);
}

/**
 * Asks before another piece of work takes the place of one that the browser could not keep.
 * @type {(work: import("./work.js").Work) => Promise<boolean>}
 */
export async function mayLeave({ isOnlyHere, desk }) {
  const warning = "This browser has not kept it. To keep it, go back and use “Save to a file”.";
  return !isOnlyHere || confirmed(`Lose “${desk.values.title}”?`, warning, "Lose it");
}
