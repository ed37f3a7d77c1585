// Hints on a switchboard: a wrong mark, or else the plainest step from the marks as they are.
import { reasonFor } from "../hints.js";
import { wrongAfter } from "../puzzle.js";
import { countWrong, wayOn } from "../ways.js";
import { lampNames, switchesAt, toggled } from "../wiring.js";
import { andList, sentences, word } from "../words.js";

/**
 * @import {Attempt} from "../attempt.js"
 * @import {Hint} from "../hints.js"
 * @import {Puzzle} from "../puzzle.js"
 * @import {Board, Switch} from "../wiring.js"
 * @typedef {{lamps: number[], decided: Switch}} Step Just one unmarked switch flips an odd number of its lamps.
 */

/** @type {(board: Board, attempt: Attempt, lamp: number) => Switch[]} */
const unmarkedAt = (board, { marks }, lamp) => switchesAt(board, lamp).filter((one) => !marks.has(one));

/**
 * All steps of one lamp, or if there is none, all of two.
 * @type {(board: Board, attempt: Attempt) => Step[]}
 */
function plainSteps(board, attempt) {
  const all = board.lamps.map((lamp) => ({ lamp, open: unmarkedAt(board, attempt, lamp) }));
  const lone = all.filter(({ open }) => open.length === 1);
  if (lone.length > 0) return lone.map(({ lamp, open }) => ({ lamps: [lamp], decided: open[0] }));
  const steps = [];
  for (const fewer of all) {
    for (const more of all.filter(({ open }) => open.length === fewer.open.length + 1)) {
      const extra = [...toggled(more.open, fewer.open)];
      if (extra.length === 1) steps.push({ lamps: [fewer.lamp, more.lamp], decided: extra[0] });
    }
  }
  return steps;
}

/**
 * The first step of the board's own chain that is still to be taken. Those before it are marked, so it applies.
 * @type {(board: Board, attempt: Attempt) => ?Step}
 */
function chainStep({ data, byNumber }, { marks }) {
  const step = data.steps.find(([number]) => !marks.has(byNumber[number]));
  return step ? { lamps: step.slice(1), decided: byNumber[step[0]] } : null;
}

/**
 * The step with the fewest lamps, and of those the nearest to the last mark. The very first is that of the free hint.
 * @type {(board: Board, attempt: Attempt) => ?Step}
 */
function nextStep(board, attempt) {
  const last = attempt.earlier[attempt.earlier.length - 1]?.[0].cell ?? null;
  if (attempt.marks.size === 0 || last === null) return chainStep(board, attempt);
  const { spots } = board.base;
  /** @type {(lamp: number) => number} */
  const gap = (lamp) => Math.hypot(spots[lamp][0] - spots[last][0], spots[lamp][1] - spots[last][1]);
  /** @type {(step: Step) => number} */
  const distance = ({ lamps }) => Math.max(...lamps.map(gap));
  const [nearest] = plainSteps(board, attempt).sort((a, b) => distance(a) - distance(b));
  return nearest ?? chainStep(board, attempt);
}

/**
 * The marks that a solution does not have, the oldest first.
 * @type {(attempt: Attempt, solution: Switch[]) => Switch[]}
 */
const marksAgainst = ({ marks }, solution) =>
  [...marks.keys()].filter((one) => solution.includes(one) !== (marks.get(one) === "ring"));

/**
 * Where there may be several solutions, a mark is not called wrong, since it may belong to another.
 * @type {(board: Board, attempt: Attempt, marked: Switch) => Hint}
 */
function mendingHint({ data, working }, { marks }, marked) {
  const isUnique = data.steps.length === working.length || data.linear?.quiet.length === 0;
  const key = `web-switchboard-${isUnique ? "wrong" : "other"}-${marks.get(marked)}`;
  return { text: word(key, { switch: marked.name }), pointsAt: marked };
}

/** @type {(board: Board, attempt: Attempt, step: Step) => Hint} */
const lookingHint = (board, attempt, { lamps }) => ({
  text: word(`web-switchboard-look-${lamps.length}`, { lamps: andList(lampNames(board, lamps)) }),
  lamps,
  among: lamps.flatMap((lamp) => unmarkedAt(board, attempt, lamp)),
});

/** @type {(puzzle: Puzzle, attempt: Attempt, step: Step) => Hint} */
function decidingHint(puzzle, attempt, { lamps, decided }) {
  const wrong = countWrong(lamps, wrongAfter(puzzle, attempt.log));
  const reason = reasonFor(puzzle.board, lamps, wrong, decided);
  const blanks = { switch: decided.name };
  if (wrong % 2 === 1)
    return { text: sentences(reason, word("web-so-ring", blanks)), lamps, pointsAt: decided };
  return { text: sentences(reason, word("web-switchboard-so-cross", blanks)), lamps, crossesOut: decided };
}

/**
 * A hint for an unsolved board. It first says where to look, and then what follows.
 * @type {(puzzle: Puzzle, attempt: Attempt, hasLooked: boolean) => Hint}
 */
export function ringHint(puzzle, attempt, hasLooked) {
  const { board } = puzzle;
  const solution = wayOn(puzzle, [], (presses) => marksAgainst(attempt, presses).length)?.presses;
  if (!solution) return { text: word("web-no-hints") };
  const [mistaken] = marksAgainst(attempt, solution);
  if (mistaken) return mendingHint(board, attempt, mistaken);
  const step = nextStep(board, attempt);
  if (step) return hasLooked ? decidingHint(puzzle, attempt, step) : lookingHint(board, attempt, step);
  const [told] = solution.filter((one) => !attempt.marks.has(one));
  return { text: word("web-switchboard-told", { switch: told.name }), pointsAt: told };
}
