// Ways on from a position. The page proves nothing: it reads them from what the Rust solver worked out.
import { unpack } from "./data.js";
import { allows, lampsAfter, wrongAfter } from "./puzzle.js";
import { RULES } from "./rule.js";
import { afterPresses, gapBetween, repeated, tallied, unpackLamps } from "./wiring.js";

/**
 * @import {Puzzle} from "./puzzle.js"
 * @import {Board, Lamps, Switch} from "./wiring.js"
 *
 * @typedef {object} Way
 * @property {Switch[]} presses
 * @property {boolean} isShortest False where the page only knows that it gets there.
 * @property {number} undo How many presses must be taken back before it begins.
 *
 * @typedef {(presses: Switch[]) => number} Cost Of ways that are equally short, the cheapest is taken.
 */

/** A table's entry for a position from which TARGET can't be reached. */
const UNREACHED = 255;
/** The search for an order gives up after this many positions, which take a few milliseconds. */
const MOST_POSITIONS = 2000;

/**
 * How many flips some lamps need in all. With two states, that is how many of them are wrong.
 * @type {(lamps: number[], wrong: Lamps) => number}
 */
export const countWrong = (lamps, wrong) => lamps.reduce((sum, lamp) => sum + (wrong.get(lamp) ?? 0), 0);

/**
 * Where the steps decide every switch, what they press is the only way.
 * @type {(board: Board, wrong: Lamps) => Switch[]}
 */
function byReasoning(board, wrong) {
  const presses = [];
  for (const [number, ...lamps] of board.data.steps) {
    const own = Array(countWrong(lamps, wrong) % board.base.states).fill(board.byNumber[number]);
    if (own.length === 0) continue;
    presses.push(...own);
    wrong = gapBetween(board, afterPresses(board, new Map(), own), wrong);
  }
  return presses;
}

/**
 * Takes one way, and weighs it with every sum of the quiet sets. Each round adds or removes just one of them.
 * @type {(board: Board, linear: {deciding: string[], quiet: string[]}, wrong: Lamps, cost?: Cost) => Switch[]}
 */
function byWeighing(board, linear, wrong, cost) {
  const isPressed = new Uint8Array(board.base.wires.length);
  board.working.forEach(({ number }, index) => {
    isPressed[number] = countWrong(unpack(linear.deciding[index]), wrong) % 2;
  });
  const pressedNow = () => board.working.filter(({ number }) => isPressed[number]);
  const quiet = linear.quiet.map(unpack);
  let shortest = pressedNow();
  let count = shortest.length;
  for (let round = 1; round < 2 ** quiet.length; round++) {
    const lowestBit = Math.log2(round & -round);
    for (const number of quiet[lowestBit]) {
      isPressed[number] ^= 1;
      count += isPressed[number] ? 1 : -1;
    }
    const winsTie = count === shortest.length && cost && cost(pressedNow()) < cost(shortest);
    if (count < shortest.length || winsTie) shortest = pressedNow();
  }
  return shortest;
}

/**
 * With more states, weighs one way with every sum of the rounds. A level leaves the counts changed only by
 * rounds that the one above has yet to try.
 * @type {(board: Board, rounds: [number, number[]][], way: Switch[]) => Switch[]}
 */
function byRounds(board, rounds, way) {
  const counts = new Uint8Array(board.base.wires.length);
  let [length, shortest] = [0, way];
  /** @param {number} number */
  function press(number) {
    counts[number] = (counts[number] + 1) % board.base.states;
    length += counts[number] === 0 ? 1 - board.base.states : 1;
  }
  /** @param {number} level */
  function weigh(level) {
    if (length < shortest.length)
      shortest = repeated(new Map(board.working.map((one) => [one, counts[one.number]])));
    const [multiples, presses] = rounds[level] ?? [0, []];
    for (let multiple = 0; multiple < multiples; multiple++) {
      presses.forEach(press);
      weigh(level + 1);
    }
  }
  for (const { number } of way) press(number);
  weigh(0);
  return shortest;
}

/**
 * Where order matters, goes down the table of minima from the lamps after so many presses. Null if there is no way.
 * @type {(puzzle: Puzzle, minima: string, lamps: Lamps, made: number) => ?Switch[]}
 */
function byTable(puzzle, minima, lamps, made) {
  const { board, rule } = puzzle;
  /** @type {(on: Lamps, made: number) => number} */
  function minimum(on, made) {
    const turn = (made % rule.turns.length) * 2 ** board.lamps.length;
    return minima.charCodeAt(
      board.lamps.reduce((sum, lamp, bit) => sum + (on.has(lamp) ? 2 ** bit : 0), turn),
    );
  }
  const left = minimum(lamps, made);
  if (left === UNREACHED) return null;
  for (const next of board.working.filter((one) => allows(puzzle, lamps, made, one))) {
    const after = afterPresses(board, lamps, [next]);
    if (minimum(after, made + 1) === left - 1)
      return [next, ...(byTable(puzzle, minima, after, made + 1) ?? [])];
  }
  return [];
}

/** @type {(presses: Switch[], index: number) => Switch[]} */
const without = (presses, index) => presses.filter((_, other) => other !== index);

/**
 * Some presses in an order that the rule allows after so many others, if one is soon found.
 * @type {(puzzle: Puzzle, lamps: Lamps, made: number, presses: Switch[], seen?: Set<string>) => ?Switch[]}
 */
function inLegalOrder(puzzle, lamps, made, presses, seen = new Set()) {
  if (presses.length === 0) return [];
  const position = presses.map(({ number }) => number).join();
  if (seen.has(position) || seen.size > MOST_POSITIONS) return null;
  seen.add(position);
  for (const [index, next] of presses.entries()) {
    if (!allows(puzzle, lamps, made, next)) continue;
    const rest = inLegalOrder(
      puzzle,
      afterPresses(puzzle.board, lamps, [next]),
      made + 1,
      without(presses, index),
      seen,
    );
    if (rest) return [next, ...rest];
  }
  return null;
}

/**
 * Where order matters, goes back to the last position from which the rest of a card's route can be played.
 * @type {(puzzle: Puzzle, route: Switch[], log: Switch[]) => Way}
 */
function backOntoRoute(puzzle, route, log) {
  const rests = [route];
  for (const pressed of log) {
    const rest = rests[rests.length - 1];
    if (!rest.includes(pressed)) break;
    rests.push(without(rest, rest.indexOf(pressed)));
  }
  for (let kept = rests.length - 1; kept > 0; kept--) {
    const presses = inLegalOrder(puzzle, lampsAfter(puzzle, log.slice(0, kept)), kept, rests[kept]);
    if (presses) return { presses, isShortest: true, undo: log.length - kept };
  }
  return { presses: route, isShortest: true, undo: log.length };
}

/** @type {(puzzle: Puzzle, route: Switch[], log: Switch[]) => Way} */
function byRoute(puzzle, route, log) {
  if (puzzle.rule.isOrdered) return backOntoRoute(puzzle, route, log);
  const { board } = puzzle;
  const presses = repeated(gapBetween(board, tallied(board, log), tallied(board, route)));
  if (board.data.rounds)
    return { presses: byRounds(board, board.data.rounds, presses), isShortest: true, undo: 0 };
  // What is left of a shortest way is a shortest way, but a stray press may have opened a shorter one.
  return {
    presses,
    isShortest: presses.length + repeated(tallied(board, log)).length === route.length,
    undo: 0,
  };
}

/**
 * A way on after some presses; null if there is none, or if the page has no hints.
 * @type {(puzzle: Puzzle, log: Switch[], cost?: Cost) => ?Way}
 */
export function wayOn(puzzle, log, cost) {
  const { board, card } = puzzle;
  const { steps, linear, tables } = board.data;
  const route = card?.route?.map((number) => board.byNumber[number]);
  if (route) return byRoute(puzzle, route, log);
  let presses = null;
  if (puzzle.rule.isOrdered) {
    const own = tables.filter(({ rule }) => RULES[rule] === puzzle.rule);
    const table = own.find(
      ({ target }) => gapBetween(board, puzzle.target, unpackLamps(board, target)).size === 0,
    );
    if (table) presses = byTable(puzzle, atob(table.minima), lampsAfter(puzzle, log), log.length);
  } else if (steps.length === board.working.length) {
    presses = byReasoning(board, wrongAfter(puzzle, log));
  } else if (linear) {
    presses = byWeighing(board, linear, wrongAfter(puzzle, log), cost);
  }
  return presses && { presses, isShortest: true, undo: 0 };
}
