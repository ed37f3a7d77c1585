// The parts of a board on screen: its lamps in their places, and a panel for switches that sit on none.
import { artOf } from "./data.js";
import { box, element, shape, span } from "./dom.js";
import { linesOf, viewBoxOf } from "./picture.js";
import { hasMoreStates, lampLabel, lampNames } from "./wiring.js";
import { listed, word } from "./words.js";

/**
 * @import {Base, Point} from "./data.js"
 * @import {Board, Switch} from "./wiring.js"
 */

// The style sheet places and sizes things by these two, in the widths of a lamp.
/** @type {(at: Point) => string} */
export const placeAt = ([x, y]) => `--x:${x};--y:${y};`;
/** @type {(size: Point) => string} */
export const sizeOf = ([across, down]) => `--across:${across};--down:${down};`;

/**
 * Lamps in one line hang side by side, and have their TARGET right under them, if that is just ON or OFF.
 * @type {(base: Base) => boolean}
 */
export const isOneLine = (base) => base.kind === "row" && base.size[1] === 1 && !hasMoreStates(base);

/** @type {(base: Base, lamp: number, isButton: boolean) => HTMLElement} */
export function lampNode(base, lamp, isButton) {
  const label = lampLabel(base, lamp);
  const name = base.names[lamp];
  const node = isButton ? element("button", { type: "button", class: "control" }) : element("span");
  node.classList.add("lamp");
  node.style.cssText = placeAt(base.spots[lamp]);
  node.append(span("glow"), span("bulb", label), span("strokes"), span("marker"), span("badge"));
  if (hasMoreStates(base)) node.append(span("state"));
  if (name !== label) node.append(" ", span("caption", name));
  return node;
}

/** @type {(board: Board, one: Switch) => string} */
export const reachInWords = (board, { name, flips }) =>
  word("web-switch", { switch: name, list: listed(lampNames(board, flips)) });

/** @type {(board: Board, one: Switch) => HTMLElement} */
export function switchNode(board, one) {
  const { name, label, flips } = one;
  return element(
    "button",
    { type: "button", class: "control switch", title: reachInWords(board, one) },
    span("lever"),
    // The spaces keep the words apart for someone who says them to press the switch.
    span("letter", label),
    " ",
    name !== label && span("name", name),
    " ",
    span("wires", flips.map((lamp) => lampLabel(board.base, lamp)).join(" ")),
    span("marker"),
    span("badge"),
  );
}

/**
 * The lamps on all that lies under them: a picture and the links.
 * @type {(base: Base, lamps: HTMLElement[]) => HTMLElement}
 */
export function lampsNode(base, lamps) {
  const node = box(`lamps ${isOneLine(base) ? "line" : base.kind}`);
  node.style.cssText = sizeOf(base.size);
  const source = artOf(base.backdrop);
  if (base.backdrop && source) {
    const style = placeAt(base.backdrop.at) + sizeOf(base.backdrop.size);
    node.append(element("img", { class: "backdrop", src: source, alt: "", style }));
  }
  node.append(shape("svg", { viewBox: viewBoxOf(base), "aria-hidden": "true" }, linesOf(base)), ...lamps);
  return node;
}
