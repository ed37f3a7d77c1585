// An attempt at a switchboard. It is just its marks, and each ring counts as a press for as long as it stays.
import { markedWith, restoredAttempt, storedAttempt, switchesNamed } from "../attempt.js";

/**
 * @import {Attempt, Mark} from "../attempt.js"
 * @import {Puzzle} from "../puzzle.js"
 * @import {Switch} from "../wiring.js"
 */

/** Undo goes back this far, which is more than marking the largest grid takes. Each change stores them all. */
const MOST_UNDONE = 2000;

/**
 * A tap gives a ring, then a cross, and then no mark again.
 * @type {(mark?: Mark) => ?Mark}
 */
export function markAfter(mark) {
  if (mark === "cross") return null;
  return mark ? "cross" : "ring";
}

/** @type {(attempt: Attempt, marked: Switch, mark: ?Mark) => void} */
function putMark(attempt, marked, mark) {
  attempt.marks.delete(marked);
  if (mark) attempt.marks.set(marked, mark);
  attempt.log = markedWith(attempt, "ring");
}

/** @type {(attempt: Attempt, marked: Switch, mark: ?Mark) => void} */
export function changeMark(attempt, marked, mark) {
  attempt.earlier.push([marked, attempt.marks.get(marked) ?? null]);
  if (attempt.earlier.length > MOST_UNDONE) attempt.earlier.shift();
  putMark(attempt, marked, mark);
}

/**
 * Takes the last change back, and tells whose it was.
 * @type {(attempt: Attempt) => ?Switch}
 */
export function undoMark(attempt) {
  const last = attempt.earlier.pop();
  if (!last) return null;
  putMark(attempt, ...last);
  return last[0];
}

/** @type {(attempt: Attempt) => object} */
export const storedRings = (attempt) => ({
  ...storedAttempt(attempt),
  log: [],
  earlier: attempt.earlier.map(([{ name }, mark]) => [name, mark]),
});

/** @type {(puzzle: Puzzle, stored: any) => Attempt} */
export function restoredRings(puzzle, stored) {
  const attempt = restoredAttempt(puzzle, stored && { ...stored, log: [], marking: false });
  attempt.log = markedWith(attempt, "ring");
  for (const change of Array.isArray(stored?.earlier) ? stored.earlier : []) {
    const [marked] = switchesNamed(puzzle, [change?.[0]]);
    if (marked && ["ring", "cross", null].includes(change[1])) attempt.earlier.push([marked, change[1]]);
  }
  return attempt;
}
