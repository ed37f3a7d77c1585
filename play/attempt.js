// One attempt at one puzzle: what has been done, how it ends, and how it is stored.
import { allows, lampsAfter, wrongAfter } from "./puzzle.js";
import { namesOf, toggled } from "./wiring.js";

/**
 * @import {Puzzle} from "./puzzle.js"
 * @import {Switch} from "./wiring.js"
 * @typedef {"ring" | "cross"} Mark
 * @typedef {"hint" | "restart" | "gave-up"} Forfeit
 * @typedef {"par" | "extra" | "out"} Ending
 *
 * @typedef {object} Attempt
 * @property {Switch[]} log The presses. On a switchboard, those are the rings that it has now.
 * @property {Map<Switch, Mark>} marks
 * @property {[Switch, ?Mark][]} earlier On a switchboard, the mark that each change has replaced.
 * @property {boolean} isMarking Whether a tap marks a switch, and does not press it.
 * @property {boolean} hasLooked Whether the free hint has been taken.
 * @property {boolean} showsSolution
 * @property {?Forfeit} forfeit Why it no longer counts.
 */

/** @type {Forfeit[]} */
export const FORFEITS = ["hint", "restart", "gave-up"];

/** @type {() => Attempt} */
export const freshAttempt = () => ({
  log: [],
  marks: new Map(),
  earlier: [],
  isMarking: false,
  hasLooked: false,
  showsSolution: false,
  forfeit: null,
});

/**
 * The most presses allowed. An attempt that no longer counts has no limit, so that hints can finish it.
 * @type {(puzzle: Puzzle, attempt: Attempt) => ?number}
 */
export const limitOf = (puzzle, attempt) => (attempt.forfeit ? null : (puzzle.card?.most_presses ?? null));

/**
 * Only a switchboard can get there. Its rings can be taken back, so its limit is for those of the solution.
 * @type {(puzzle: Puzzle, attempt: Attempt) => boolean}
 */
export const isPastLimit = (puzzle, attempt) => attempt.log.length > (limitOf(puzzle, attempt) ?? Infinity);

/** @type {(puzzle: Puzzle, attempt: Attempt) => ?Ending} */
export function endingOf(puzzle, attempt) {
  const presses = attempt.log.length;
  if (wrongAfter(puzzle, attempt.log).size === 0) return presses === puzzle.par ? "par" : "extra";
  if (puzzle.board.isSwitchboard) return null;
  return presses >= (limitOf(puzzle, attempt) ?? Infinity) ? "out" : null;
}

/** @type {(attempt: Attempt, mark: Mark) => Switch[]} */
export const markedWith = (attempt, mark) =>
  [...attempt.marks].filter(([, own]) => own === mark).map(([one]) => one);

/**
 * The rings that stand for presses. They do so only while the player is marking.
 * @type {(attempt: Attempt) => Switch[]}
 */
export const ringsInPlay = (attempt) => (attempt.isMarking ? markedWith(attempt, "ring") : []);

/**
 * The presses that the lamps show: those that were made, and those that the rings stand for.
 * @type {(attempt: Attempt) => Switch[]}
 */
export const shownPresses = (attempt) => [...attempt.log, ...ringsInPlay(attempt)];

/**
 * A press does away with its switch's mark, unless it takes back a press of one that is crossed out.
 * @type {(attempt: Attempt, pressed: Switch) => void}
 */
export function addPress(attempt, pressed) {
  const takesBack = toggled([], attempt.log).has(pressed);
  if (!takesBack || attempt.marks.get(pressed) === "ring") attempt.marks.delete(pressed);
  attempt.log.push(pressed);
}

/**
 * A switch gets a ring, then a cross, and then no mark again.
 * @type {(attempt: Attempt, marked: Switch) => void}
 */
export function cycleMark({ marks }, marked) {
  if (marks.get(marked) === "cross") marks.delete(marked);
  else marks.set(marked, marks.has(marked) ? "cross" : "ring");
}

/**
 * Switches are stored by name, since a later printing may list them in another order.
 * @type {(attempt: Attempt) => object}
 */
export const storedAttempt = (attempt) => ({
  log: namesOf(attempt.log),
  rings: namesOf(markedWith(attempt, "ring")),
  crosses: namesOf(markedWith(attempt, "cross")),
  marking: attempt.isMarking,
  looked: attempt.hasLooked,
  solution: attempt.showsSolution,
  forfeit: attempt.forfeit,
});

/** @type {(puzzle: Puzzle, names: unknown) => Switch[]} */
export function switchesNamed({ board }, names) {
  const byName = new Map(board.working.map((one) => [one.name.toLowerCase(), one]));
  return (Array.isArray(names) ? names : []).flatMap((name) => byName.get(String(name).toLowerCase()) ?? []);
}

/**
 * The stored presses are made again by the rules, so that damaged storage can't give a false position.
 * @type {(puzzle: Puzzle, stored: any) => Attempt}
 */
export function restoredAttempt(puzzle, stored) {
  const attempt = freshAttempt();
  if (!stored) return attempt;
  attempt.isMarking = stored.marking === true;
  attempt.hasLooked = stored.looked === true;
  attempt.showsSolution = stored.solution === true;
  attempt.forfeit = FORFEITS.includes(stored.forfeit) ? stored.forfeit : null;
  for (const one of switchesNamed(puzzle, stored.rings)) attempt.marks.set(one, "ring");
  for (const one of switchesNamed(puzzle, stored.crosses)) attempt.marks.set(one, "cross");
  for (const one of switchesNamed(puzzle, stored.log)) {
    if (
      endingOf(puzzle, attempt) ||
      !allows(puzzle, lampsAfter(puzzle, attempt.log), attempt.log.length, one)
    )
      break;
    attempt.log.push(one);
  }
  return attempt;
}
