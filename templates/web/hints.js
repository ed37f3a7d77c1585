// Minima and hints. They are only looked up, in tables that the Rust solver computed.
import { afterPress, dark, flipped, same, view } from "./data.js";

/** @import {Lamps, Puzzle} from "./data.js" */

const UNREACHED = 255;
const freeMinima = atob(view.free?.minima ?? "");
const litTables = view.lit.map(({ target, minima }) => ({
  target: flipped(dark, target),
  minima: atob(minima),
}));

/** @type {(bits: boolean[]) => number} */
const asNumber = (bits) => bits.reduce((sum, on, bit) => sum + (on ? 2 ** bit : 0), 0);

/**
 * The fewest presses from `lamps` to the target: `Infinity` if there is no way, and `null` if the
 * page has no table for it. Free play is asked only about positions that can be solved.
 * @type {(lamps: Lamps, aim: Pick<Puzzle, "target" | "litOnly">) => ?number}
 */
export function minimum(lamps, { target, litOnly }) {
  if (litOnly) {
    const found = litTables.find((table) => same(table.target, target))?.minima.charCodeAt(asNumber(lamps));
    return found === UNREACHED ? Infinity : (found ?? null);
  }
  return (
    view.free && freeMinima.charCodeAt(asNumber(view.free.basis.map((lamp) => lamps[lamp] !== target[lamp])))
  );
}

/**
 * A shortest way on from `lamps`, as switches; empty if there is none.
 * @type {(lamps: Lamps, puzzle: Puzzle) => number[]}
 */
export function wayOn(lamps, puzzle) {
  const left = minimum(lamps, puzzle);
  if (!left || left === Infinity) return [];
  const next = view.wiring.findIndex(
    (_, index) => (!puzzle.litOnly || lamps[index]) && minimum(afterPress(lamps, index), puzzle) === left - 1,
  );
  return [next, ...wayOn(afterPress(lamps, next), puzzle)];
}
