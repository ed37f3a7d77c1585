// Hints in words: a reason where the card has one, and else the next press.
import { ringsInPlay, shownPresses } from "./attempt.js";
import { hasReasons, takesMarks, wrongAfter } from "./puzzle.js";
import { countWrong, wayOn } from "./ways.js";
import { lampNames, namesOf, switchesAt, toggled } from "./wiring.js";
import { andList, counted, sentences, word } from "./words.js";

/**
 * @import {Attempt} from "./attempt.js"
 * @import {Puzzle} from "./puzzle.js"
 * @import {Board, Switch} from "./wiring.js"
 *
 * @typedef {object} Hint
 * @property {string} text
 * @property {number[]} [lamps] Where to look.
 * @property {Switch[]} [among] On a switchboard, the unmarked switches of those lamps.
 * @property {Switch} [pointsAt] The switch to tap.
 * @property {Switch} [crossesOut] A switch that is now known to be left alone.
 */

/**
 * Where the first step is. That depends on the board alone, so it tells nothing of the answer and is free.
 * @type {(puzzle: Puzzle) => ?Hint}
 */
export function freeHint(puzzle) {
  if (!hasReasons(puzzle) || puzzle.board.data.steps.length === 0) return null;
  const [, ...lamps] = puzzle.board.data.steps[0];
  return {
    text: word(`hint-look-${lamps.length}`, { lamps: andList(lampNames(puzzle.board, lamps)) }),
    lamps,
  };
}

/**
 * Why some lamps, of which so many are wrong, decide a switch.
 * @type {(board: Board, lamps: number[], wrong: number, decided: Switch) => string}
 */
export function reasonFor(board, lamps, wrong, decided) {
  let ending = wrong % 2 === 1 ? "press" : "leave";
  if (lamps.length === 2 && ending === "leave") ending = wrong === 0 ? "right" : "wrong";
  const kind = lamps.length === 1 && lamps[0] === decided.seat ? "own" : lamps.length;
  return word(`reason-${kind}-${ending}`, { lamps: andList(lampNames(board, lamps)), switch: decided.name });
}

/**
 * What to do with a switch that must change, in the way that the player is playing.
 * @type {(attempt: Attempt, changed: Switch) => string}
 */
function advice({ log, marks, isMarking }, changed) {
  const isPressed = toggled([], log).has(changed);
  let key = isPressed ? "web-so-again" : "reason-press";
  if (isMarking) key = isPressed ? "web-so-ring-again" : "web-so-ring";
  if (isMarking && marks.get(changed) === "ring") key = "web-so-cross";
  return word(key, { switch: changed.name });
}

/**
 * The first step that the player has not taken rightly. The steps before it change nothing more, so its
 * reason is true of the lamps as they are shown.
 * @type {(puzzle: Puzzle, attempt: Attempt, presses: Switch[]) => ?Hint}
 */
function nextReason(puzzle, attempt, presses) {
  const wrongLamps = wrongAfter(puzzle, presses);
  const pressed = toggled([], attempt.log);
  const rings = ringsInPlay(attempt);
  for (const [number, ...lamps] of puzzle.board.data.steps) {
    const decided = puzzle.board.byNumber[number];
    const wrong = countWrong(lamps, wrongLamps);
    const reason = reasonFor(puzzle.board, lamps, wrong, decided);
    if (wrong % 2 === 1) {
      const text = sentences(reason, advice(attempt, decided));
      const takesBack = pressed.has(decided) && !attempt.isMarking;
      return { text, lamps, pointsAt: decided, crossesOut: takesBack ? decided : undefined };
    }
    // A ring that takes back a press has decided its switch too, and a cross in its place would undo that.
    const isDecided =
      pressed.has(decided) || rings.includes(decided) || attempt.marks.get(decided) === "cross";
    if (!isDecided) {
      const text = sentences(reason, word("reason-leave", { switch: decided.name }));
      return { text, lamps, crossesOut: decided };
    }
  }
  return null;
}

/**
 * With more states there are no marks, so the step is the first whose lamp is wrong.
 * @type {(puzzle: Puzzle, presses: Switch[]) => ?Hint}
 */
function nextCount(puzzle, presses) {
  const { board } = puzzle;
  const wrong = wrongAfter(puzzle, presses);
  const at = board.data.steps.findIndex(([, lamp]) => wrong.has(lamp));
  if (at < 0) return null;
  const [number, lamp] = board.data.steps[at];
  const [decided, count] = [board.byNumber[number], wrong.get(lamp) ?? 0];
  const settled = switchesAt(board, lamp).filter((one) => one !== decided);
  const text = sentences(
    settled.length > 0 && word("hint-left", { list: andList(namesOf(settled)) }),
    reasonFor(board, [lamp], 1, decided),
    count > 1 && word("reason-times", { count }),
    word("reason-press", { switch: decided.name }),
  );
  return { text, lamps: [lamp], pointsAt: decided };
}

/** @type {(puzzle: Puzzle, attempt: Attempt, presses: Switch[]) => Hint} */
function nextPress(puzzle, attempt, presses) {
  const way = wayOn(puzzle, presses);
  if (!way) return { text: word("web-stuck") };
  if (way.undo > 0) return { text: word("web-hinted-undo", { presses: counted("presses", way.undo) }) };
  const [next] = way.presses;
  if (attempt.isMarking) return { text: word("web-hinted-mark", { switch: next.name }), pointsAt: next };
  const blanks = { switch: next.name, presses: counted("presses", way.presses.length) };
  return { text: word(way.isShortest ? "web-hinted" : "web-hinted-press", blanks), pointsAt: next };
}

/**
 * A hint for the position as it is. It gives a part of the answer away.
 * @type {(puzzle: Puzzle, attempt: Attempt) => Hint}
 */
export function nextHint(puzzle, attempt) {
  const presses = shownPresses(attempt);
  if (wrongAfter(puzzle, presses).size === 0) return { text: word("web-rings-solve") };
  if (!hasReasons(puzzle)) return nextPress(puzzle, attempt, presses);
  const reasoned = takesMarks(puzzle) ? nextReason(puzzle, attempt, presses) : nextCount(puzzle, presses);
  return reasoned ?? nextPress(puzzle, attempt, presses);
}
