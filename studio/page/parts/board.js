// A board whose lamps are buttons, and a small picture of one.
import { icon } from "./icons.js";
import { measuresOf } from "./measures.js";
import { box, focusOn, h } from "./view.js";

/**
 * @import {Board, Card, Files, Point} from "../engine/types.js"
 * @import {Measures} from "./measures.js"
 * @import {Child, Props, Tag} from "./view.js"
 * @typedef {object} Scene
 * @property {string} label
 * @property {number[]} lit Each cell as many times as its lamp's state.
 * @property {number[]} holes
 * @property {number[]} [jammed]
 * @property {number[]} [switches] The cells of a switchboard that hold no lamp.
 * @property {?string} [letters] One for each of those.
 * @property {number[]} [stuck] Those of them that no reasoning decides.
 * @property {number[]} [ringed] Lamps that are pointed out.
 * @property {string} [ringsMean] What is said of those.
 * @property {Map<number, number | string>} [order] The numbers of a key's presses, or how often each is made.
 * @property {(cell: number) => void} onLamp
 * @property {(cell: number) => Props} [lampProps]
 * @property {Props} [groundProps]
 */

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A longer name stands below its lamp. */
const LONGEST_LABEL = 3;
/** A board that is this many times as wide as it is high has nothing beside it. */
const WIDE = 2;

/** The one lamp that Tab stops at. The arrow keys lead to the others. */
let cursor = 0;

/**
 * The nearest lamp in a direction. A step aside counts double, so that the cursor keeps to its line.
 * @type {(centres: Point[], from: number, direction: Point) => number}
 */
function neighbour(centres, from, [right, down]) {
  let [best, least] = [from, Infinity];
  for (const [cell, [x, y]] of centres.entries()) {
    const [across, along] = [x - centres[from][0], y - centres[from][1]];
    const ahead = across * right + along * down;
    const cost = ahead + 2 * Math.abs(across * down + along * right);
    if (ahead > 0 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}

/**
 * On a switchboard, only a link between a lamp and a switch does anything.
 * @type {(board: Board, measures: Measures, switches: number[]) => string}
 */
function linkPath({ links, bends, stubs }, { centres, backdrop }, switches) {
  /** @type {(a: number, b: number) => boolean} */
  const isIdle = (a, b) => switches.length > 0 && switches.includes(a) === switches.includes(b);
  const bent = bends.map((bend) => bend.map(([x, y]) => `L${x * (backdrop?.aspect ?? 1)},${y}`).join(""));
  const whole = links.map(([a, b], link) =>
    isIdle(a, b) ? "" : `M${centres[a]}${bent[link]}L${centres[b]}`,
  );
  return [...whole, ...stubs.map(({ cell, end }) => `M${centres[cell]}L${end}`)].join("");
}

/**
 * The state of the lamp in a cell, where it has more than two and is not off.
 * @type {(board: Board, lit: number[], cell: number) => ?number}
 */
export function digitOf({ states }, lit, cell) {
  return (states > 2 && lit.filter((other) => other === cell).length) || null;
}

/** @type {(place: Point, size: number, text: ?(string | number)) => Child} */
const textAt = ([x, y], size, text) => text && h("text", { x, y, "font-size": size }, text);

/** @type {(board: Board, measures: Measures, scene: Scene, cell: number) => Tag} */
function lampButton(board, { centres, size }, scene, cell) {
  const name = board.cells[cell];
  const [isHole, isLit, isJammed, isRinged] = [scene.holes, scene.lit, scene.jammed, scene.ringed].map(
    (cells) => cells?.includes(cell),
  );
  const press = scene.order?.get(cell);
  const own = scene.lampProps?.(cell);
  const switchNumber = scene.switches?.indexOf(cell) ?? -1;
  const letter = [...(scene.letters ?? "")][switchNumber];
  const digit = digitOf(board, scene.lit, cell);
  const isStuck = scene.stuck?.includes(cell);
  let state = isLit ? "on" : "off";
  if (isHole) state = "hole";
  else if (switchNumber >= 0) state = "switch";
  const spoken = [
    name,
    state,
    digit,
    letter && `letter ${letter}`,
    isJammed && "jammed",
    isStuck && "stuck",
    isRinged && scene.ringsMean,
    press && `press ${press}`,
  ];
  const props = {
    type: "button",
    class: `lamp ${state} ${isRinged ? "ringed" : ""} ${isStuck ? "stuck" : ""} ${name.length > LONGEST_LABEL ? "named" : ""}`,
    style: { "--x": centres[cell][0] / size[0], "--y": centres[cell][1] / size[1] },
    "data-cell": cell,
    "aria-label": spoken.filter(Boolean).join(", "),
    tabindex: cell === Math.min(cursor, centres.length - 1) ? 0 : -1,
    onclick: () => scene.onLamp(cell),
    onfocus: () => (cursor = cell),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (!(event.key in ARROWS) || event.shiftKey) return;
      event.preventDefault();
      cursor = neighbour(centres, cell, ARROWS[event.key]);
      focusOn(`.lamp[data-cell="${cursor}"]`);
    },
    ...own,
  };
  const badge = press
    ? h("span", { class: "badge press", "data-number": press })
    : isJammed && h("span", { class: "badge" }, icon("lock"));
  return h(
    "button",
    props,
    h("span", { class: "name" }, name),
    digit && h("span", { class: "letter digit", "data-letter": digit }),
    letter && h("span", { class: "letter", "data-letter": letter }),
    badge,
  );
}

/** @type {(board: Board, files: Files, scene: Scene) => Tag} */
export function boardView(board, files, scene) {
  const measures = measuresOf(board, files);
  const { size, lamp, backdrop } = measures;
  const { switches = [] } = scene;
  const props = {
    class: `ground ${board.kind === "grid" ? "grid" : ""} ${board.wrap ? "wraps" : ""} ${switches.length > 0 ? "switchboard" : ""}`,
    role: "toolbar",
    "aria-label": scene.label,
    style: { "--aspect": size[0] / size[1], "--lamp": lamp / size[0] },
    ...scene.groundProps,
  };
  const links = h(
    "svg",
    { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": true },
    h("path", { d: linkPath(board, measures, switches) }),
    board.stubs.map(({ end, tag }) => textAt(end, lamp * 0.7, tag)),
  );
  const lamps = board.cells.map((_, cell) => lampButton(board, measures, scene, cell));
  return box(
    size[0] / size[1] > WIDE ? "stage wide" : "stage",
    h("div", props, backdrop && h("img", { src: backdrop.address, alt: "", draggable: false }), links, lamps),
  );
}

/** @type {(board: Board, measures: Measures, card: Card) => Tag} */
export function smallBoard(board, { size, lamp, centres }, { start, holes, switch_cells }) {
  // A line of no length is a dot, which is square on a grid and round elsewhere.
  /** @type {(kind: string, isIn: (cell: number) => boolean) => Tag} */
  const dots = (kind, isIn) =>
    h("path", {
      class: kind,
      "stroke-width": lamp,
      d: centres.map((centre, cell) => (isIn(cell) ? `M${centre}h0` : "")).join(""),
    });
  return h(
    "svg",
    {
      class: `small-board ${board.kind === "grid" ? "grid" : ""}`,
      viewBox: `0 0 ${size.join(" ")}`,
      "aria-hidden": true,
    },
    dots("off", (cell) => !holes.includes(cell)),
    dots("on", (cell) => start.includes(cell)),
    dots("switch", (cell) => switch_cells.includes(cell)),
    centres.map((centre, cell) => textAt(centre, lamp, digitOf(board, start, cell))),
  );
}
