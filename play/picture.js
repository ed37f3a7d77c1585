// Small pictures of lamps, for lists and for a TARGET. A long list has many, so each is just a few paths.
import { shape } from "./dom.js";
import { hasMoreStates, litNames } from "./wiring.js";
import { listed, word } from "./words.js";

/**
 * @import {Base} from "./data.js"
 * @import {Board, Lamps, Switch} from "./wiring.js"
 */

/** The line of a link that is cut in two goes this share of the way to its tag. */
const STUB = 0.7;

/** @type {(spot: number[]) => string} */
const middleAt = (spot) => spot.map((length) => length + 0.5).join(" ");

/** @type {(base: Base, lamp: number) => string} */
const middleOf = (base, lamp) => middleAt(base.spots[lamp]);

/** @type {(base: Base) => string} */
export const viewBoxOf = (base) => `0 0 ${base.size.join(" ")}`;

/** @type {(kind: string, spot: number[], text: string) => SVGElement} */
const textAt = (kind, [x, y], text) => shape("text", { class: kind, x: x + 0.5, y: y + 0.5 }, text);

/**
 * The links. One that is cut in two ends at two tags.
 * @type {(base: Base) => SVGElement}
 */
export function linesOf(base) {
  const ways = base.links.map(([from, to], link) => [base.spots[from], ...base.bends[link], base.spots[to]]);
  const halves = base.stubs.map(({ cell, end }) => [
    base.spots[cell],
    base.spots[cell].map((length, axis) => length + STUB * (end[axis] - length)),
  ]);
  const lines = [...ways, ...halves].map((way) => `M${way.map(middleAt).join("L")}`);
  const tags = base.stubs.map(({ end, tag }) => textAt("tag", end, tag));
  return shape("g", {}, shape("path", { class: "links", d: lines.join("") }), ...tags);
}

/**
 * Each lamp is a line of no length, so a theme gives it a shape by the line's ends.
 * @type {(kind: string, base: Base, lamps: number[]) => SVGElement}
 */
const dots = (kind, base, lamps) =>
  shape("path", { class: kind, d: lamps.map((lamp) => `M${middleOf(base, lamp)}h0`).join("") });

/** @type {(switches: Switch[]) => number[]} */
const cellsOf = (switches) => switches.flatMap(({ cell }) => cell ?? []);

/** @type {(base: Base, ringed: Switch) => SVGElement} */
export function ringOn(base, ringed) {
  const [x, y] = base.spots[cellsOf([ringed])[0]];
  return shape("circle", { class: "ring", cx: x + 0.5, cy: y + 0.5, r: 0.24 });
}

/** @type {(board: Board, lamps: Lamps, name: string) => string} */
export const described = (board, lamps, name) =>
  word("alt-lamps", { name, list: listed(litNames(board, lamps)) });

/**
 * A picture without a name is only for the eye.
 * @type {(board: Board, lamps: Lamps, name?: string) => SVGElement}
 */
export function picture(board, lamps, name) {
  const { base } = board;
  const jammed = board.switches.flatMap(({ isJammed, seat }) => (isJammed && seat !== null ? [seat] : []));
  const made = shape(
    "svg",
    { class: "picture", viewBox: viewBoxOf(base) },
    board.isSwitchboard ? dots(`switches ${base.kind}`, base, cellsOf(board.switches)) : linesOf(base),
    dots("frames", base, jammed),
    dots("unlit", base, board.lamps),
    dots("lit", base, [...lamps.keys()]),
  );
  if (hasMoreStates(base)) {
    made.append(...[...lamps].map(([lamp, state]) => textAt("digit", base.spots[lamp], String(state))));
  }
  if (name) {
    made.setAttribute("role", "img");
    made.setAttribute("aria-label", described(board, lamps, name));
  } else {
    made.setAttribute("aria-hidden", "true");
  }
  return made;
}
