// A card's board, unpacked, and the one rule of play: a press moves each of its lamps on by one state.
import { unpack, view } from "./data.js";

/**
 * @import {Base, BoardData, PlacedBoard} from "./data.js"
 * @typedef {Map<number, number>} Lamps Those that are ON with their states, or those that must change with their flips.
 *
 * @typedef {object} Switch
 * @property {number} number What the data calls it.
 * @property {string} name
 * @property {string} label The few characters that stand on it.
 * @property {?number} seat The lamp that it sits on.
 * @property {?number} cell On a switchboard, the lamp of the base whose place it has.
 * @property {number[]} flips
 * @property {boolean} isJammed
 *
 * @typedef {object} Board
 * @property {Base} base
 * @property {BoardData} data
 * @property {number[]} lamps
 * @property {Switch[]} switches
 * @property {Switch[]} working
 * @property {Record<number, Switch>} byNumber
 * @property {boolean} isPressedOnLamps Whether the lamps themselves are the buttons.
 * @property {boolean} isSwitchboard Whether each cell holds a lamp or a switch, and the switches are ringed.
 */

/** A name of up to this many characters fits on its switch. */
const LONGEST_LABEL = 3;

/**
 * A set in which each of some items has come or gone.
 * @type {<Item>(set: Iterable<Item>, items: Iterable<Item>) => Set<Item>}
 */
export function toggled(set, items) {
  const result = new Set(set);
  for (const item of items) {
    if (!result.delete(item)) result.add(item);
  }
  return result;
}

/**
 * How often each of some items comes up, less any full rounds of a board's states.
 * @type {<Item>(board: Board, items: Item[]) => Map<Item, number>}
 */
export function tallied({ base }, items) {
  const counts = new Map();
  for (const item of items) counts.set(item, ((counts.get(item) ?? 0) + 1) % base.states);
  return new Map([...counts].filter(([, count]) => count > 0));
}

/**
 * Each item of such a tally, so many times over for each of its counts.
 * @type {<Item>(tally: Map<Item, number>, times?: number) => Item[]}
 */
export const repeated = (tally, times = 1) =>
  [...tally].flatMap(([item, count]) => Array(count * times).fill(item));

/**
 * What must be added to one tally to make another. All but one of a round takes an item away.
 * @type {<Item>(board: Board, from: Map<Item, number>, to: Map<Item, number>) => Map<Item, number>}
 */
export const gapBetween = (board, from, to) =>
  tallied(board, [...repeated(to), ...repeated(from, board.base.states - 1)]);

/** @type {(lamps: Iterable<number>) => Lamps} */
export const justLit = (lamps) => new Map([...lamps].map((lamp) => [lamp, 1]));

/** @type {(board: Board, packed: string) => Lamps} */
export const unpackLamps = (board, packed) => tallied(board, packed.split(",").flatMap(unpack));

/** @type {(board: Board, lamps: Lamps, presses: Switch[]) => Lamps} */
export const afterPresses = (board, lamps, presses) =>
  tallied(board, [...repeated(lamps), ...presses.flatMap(({ flips }) => flips)]);

/** @type {(base: Base) => boolean} */
export const hasMoreStates = (base) => base.states > 2;

/** @type {(base: Base, lamp: number) => string} */
export const lampLabel = (base, lamp) => (base.labels ?? base.names)[lamp];

/** @type {(board: Board, lamps: Iterable<number>) => string[]} */
export const lampNames = (board, lamps) =>
  [...lamps].sort((a, b) => a - b).map((lamp) => board.base.names[lamp]);

/**
 * The names of the lamps that are ON, with their states if there are more than two.
 * @type {(board: Board, lamps: Lamps) => string[]}
 */
export const litNames = ({ base }, lamps) =>
  [...lamps]
    .sort(([a], [b]) => a - b)
    .map(([lamp, state]) => base.names[lamp] + (hasMoreStates(base) ? ` (${state})` : ""));

/** @type {(board: Board, lamp: number) => Switch[]} */
export const switchesAt = (board, lamp) => board.working.filter(({ flips }) => flips.includes(lamp));

/** @type {(switches: Switch[]) => string[]} */
export const namesOf = (switches) => switches.map(({ name }) => name);

/**
 * Short names as they are, else their initials if those tell them apart, else numbers.
 * @type {(names: string[]) => string[]}
 */
function switchLabels(names) {
  if (names.every((name) => [...name].length <= LONGEST_LABEL)) return names;
  const initials = names.map(([initial]) => initial.toUpperCase());
  if (new Set(initials).size === names.length) return initials;
  return names.map((_, index) => String(index + 1));
}

/** @type {(placed: PlacedBoard) => Base} */
function byLamps(placed) {
  const cells = [...placed.cells.keys()].filter((cell) => !placed.holes.includes(cell));
  const numbers = Object.fromEntries(cells.map((cell, lamp) => [cell, lamp]));
  return {
    ...placed,
    names: cells.map((cell) => placed.cells[cell]),
    spots: cells.map((cell) => placed.spots[cell]),
    wires: placed.wires.map(({ name, seat, flips }) => ({
      name,
      seat: seat === null ? null : numbers[seat],
      flips: flips.map((cell) => numbers[cell]),
    })),
  };
}

const bases = view.bases.map(byLamps);

/** @type {(data: BoardData) => Board} */
function unpackBoard(data) {
  const base = bases[data.base];
  const lamps = new Set(unpack(data.lamps));
  const jammed = new Set(unpack(data.jammed));
  const seats = new Set(base.wires.map(({ seat }) => seat));
  const isPressedOnLamps = !seats.has(null) && seats.size === base.wires.length;
  const labels = switchLabels(base.wires.map(({ name }) => name));
  const numbers = [...unpack(data.working), ...jammed].sort((a, b) => a - b);
  const isSwitchboard = data.is_switchboard === true;
  const switches = numbers.map((number, index) => {
    const { name, seat, flips } = base.wires[number];
    return {
      number,
      name,
      label: isPressedOnLamps && seat !== null ? lampLabel(base, seat) : labels[number],
      seat: isSwitchboard ? null : seat,
      cell: isSwitchboard ? seat : null,
      flips: data.flips?.[index] ?? flips.filter((lamp) => lamps.has(lamp)),
      isJammed: jammed.has(number),
    };
  });
  return {
    base,
    data,
    lamps: [...lamps],
    switches,
    working: switches.filter(({ isJammed }) => !isJammed),
    byNumber: Object.fromEntries(switches.map((one) => [one.number, one])),
    isPressedOnLamps: isPressedOnLamps && !isSwitchboard,
    isSwitchboard,
  };
}

/** @type {Board[]} */
const unpackedBoards = [];

/** @type {(position: number) => Board} */
export const boardAt = (position) => (unpackedBoards[position] ??= unpackBoard(view.boards[position]));
