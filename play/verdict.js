// What an attempt was worth, and why.
import { isPastLimit } from "./attempt.js";
import { view } from "./data.js";
import { resultOf } from "./results.js";
import { counted, keyOn, pressesOn, sentences, word } from "./words.js";

/**
 * @import {Attempt, Ending, Forfeit} from "./attempt.js"
 * @import {Puzzle} from "./puzzle.js"
 * @typedef {{how: Ending | Forfeit, log: string[]}} Outcome What a card of a game came to, for good.
 */

/** @type {(outcome: Outcome) => number} */
export function pointsOf({ how }) {
  const { points } = view.rules;
  return how === "par" || how === "extra" ? points[how] : points.miss;
}

/** @type {(outcome: Outcome) => string} */
export const worthOf = (outcome) => word("web-worth", { points: counted("points", pointsOf(outcome)) });

/**
 * How an attempt has ended. `isBest` says that it has just become the card's best.
 * @type {(puzzle: Puzzle, attempt: Attempt, ending: Ending, isBest: boolean) => string}
 */
export function verdictOf(puzzle, attempt, ending, isBest) {
  const { board, card } = puzzle;
  if (ending === "out") return word("web-out");
  const presses = pressesOn(board, attempt.log.length);
  const wasHelped = card ? resultOf(card).helped : attempt.forfeit !== null;
  return sentences(
    word(keyOn(board, ending === "par" ? "solved-par" : "solved"), { presses }),
    isPastLimit(puzzle, attempt) && word("web-switchboard-past-limit"),
    isBest && ending !== "par" && word("web-new-best"),
    wasHelped && word(card ? "web-no-best" : "web-unscored"),
  );
}
