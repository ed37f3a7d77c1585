// A switchboard on screen. Each cell is a button, so that keys and screen readers get to the lamps too.
import { animate, catchArrows, stampOn } from "../board.js";
import { addCursor } from "../cursor.js";
import { box, element, span } from "../dom.js";
import { keepFitted } from "../fit.js";
import { icon } from "../icons.js";
import { placeAt, sizeOf } from "../lamps.js";
import { aimOf } from "../puzzle.js";
import { CROSS_KEY } from "../rules.js";
import { listenForLabels } from "../typing.js";
import { lampLabel, switchesAt } from "../wiring.js";
import { word } from "../words.js";

/**
 * @import {Scene} from "../board.js"
 * @import {Base} from "../data.js"
 * @import {Puzzle} from "../puzzle.js"
 * @import {Lamps, Switch} from "../wiring.js"
 *
 * @typedef {object} Cell
 * @property {number} at Its number as a lamp of the base.
 * @property {string} label
 * @property {?Switch} one Null if it holds a lamp.
 * @property {HTMLElement} node
 *
 * @typedef {object} CellHandlers
 * @property {(tapped: Switch) => void} onSwitch
 * @property {(crossed: Switch) => void} onCross
 * @property {(lamp: number) => void} onLamp
 */

/**
 * The letters of a grid's columns and the numbers of its rows.
 * @type {(base: Base) => HTMLElement[]}
 */
function rulersOf({ cells, size: [across] }) {
  const letters = cells.slice(0, across).map((name) => name.replace(/\d+$/, ""));
  const numbers = Array.from({ length: cells.length / across }, (_, row) => String(row + 1));
  /** @type {(kind: string, names: string[]) => HTMLElement} */
  const ruler = (kind, names) =>
    element("div", { class: `ruler ${kind}`, "aria-hidden": "true" }, ...names.map((name) => span("", name)));
  return [ruler("columns", letters), ruler("rows", numbers)];
}

/**
 * A few characters in a cell's corner. They come from the style sheet, since the cell's label says them already.
 * @type {(kind: string, text: string) => HTMLElement}
 */
const cornerText = (kind, text) => element("span", { class: kind, "data-text": text });

export class Switchboard {
  /**
   * @param {Puzzle} puzzle
   * @param {CellHandlers} handlers
   */
  constructor(puzzle, handlers) {
    const { base, lamps, switches } = puzzle.board;
    this.board = puzzle.board;
    this.handlers = handlers;
    this.target = aimOf(puzzle) === "pattern" ? puzzle.target : null;
    const letters = [...(puzzle.card?.letters ?? "")];
    this.letters = new Map(switches.map((one, index) => [one, letters[index]]));
    /** @type {?Cell} The lamp that was tapped, whose switches stay marked until something else is done. */
    this.asked = null;
    this.cells = [
      ...lamps.map((lamp) => this.makeCell(lamp, null)),
      ...switches.map((one) => this.makeCell(Number(one.cell), one)),
    ].sort((a, b) => a.at - b.at);

    const isGrid = base.kind === "grid";
    const nodes = this.cells.map(({ node }) => node);
    const role = { role: "toolbar", "aria-label": word("web-switchboard-cells"), style: sizeOf(base.size) };
    const grid = element("div", { class: `lamps cells ${isGrid ? "ruled" : "comb"}`, ...role }, ...nodes);
    if (isGrid) grid.append(...rulersOf(base));
    addCursor(nodes, base.wrap);
    this.field = box("field", box(base.wrap ? "plate wraps" : "plate", grid));
    this.node = box("stage switchboard", this.field);
  }

  /**
   * @param {number} at
   * @param {?Switch} one
   * @returns {Cell}
   */
  makeCell(at, one) {
    const { base } = this.board;
    const label = lampLabel(base, at);
    const letter = one && this.letters.get(one);
    const node = element(
      "button",
      { type: "button", class: `control cell ${one ? "key" : "lamp"}`, style: placeAt(base.spots[at]) },
      span("face"),
      ...(one ? [span("ring"), icon("cross")] : [span("glow"), span("bulb")]),
      base.kind !== "grid" && cornerText("number", label),
      letter && cornerText("initial", letter),
      !one && this.target && span(this.target.has(at) ? "goal on" : "goal", icon("tick")),
    );
    const cell = { at, label, one, node };
    this.listenTo(cell);
    return cell;
  }

  /** @param {Cell} cell */
  listenTo(cell) {
    const { node, one } = cell;
    node.addEventListener("click", () => this.tap(cell));
    node.addEventListener("pointerenter", () => this.showReach(cell));
    node.addEventListener("pointerleave", () => this.showReach(this.asked));
    node.addEventListener("focus", () => node.matches(":focus-visible") && this.showReach(cell));
    node.addEventListener("blur", () => this.showReach(this.asked));
    if (!one) return;
    /** @type {(event: Event) => void} */
    const cross = (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.handlers.onCross(one);
    };
    node.addEventListener("contextmenu", cross);
    node.addEventListener("keydown", (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (isPlain && event.key.toUpperCase() === CROSS_KEY) cross(event);
    });
  }

  /** @param {Cell} cell */
  tap(cell) {
    if (cell.one) {
      this.handlers.onSwitch(cell.one);
      return;
    }
    this.asked = cell;
    this.showReach(cell);
    this.handlers.onLamp(cell.at);
  }

  /** To be called once its screen is shown. */
  start() {
    keepFitted(this.field, this.board.base, false);
    listenForLabels(
      this.cells,
      ({ node }) => node.focus(),
      (cell) => this.tap(cell),
    );
    catchArrows(() => this.focus());
  }

  focus() {
    this.cells.find(({ node }) => node.tabIndex === 0)?.node.focus();
  }

  /**
   * Marks the lamps of a switch, or the switches of a lamp.
   * @param {?Cell} from
   */
  showReach(from) {
    const reached = from ? (from.one?.flips ?? switchesAt(this.board, from.at).map(({ cell }) => cell)) : [];
    for (const cell of this.cells) {
      cell.node.classList.toggle("linked", reached.includes(cell.at) || cell === from);
    }
  }

  /** @param {Scene} scene */
  draw(scene) {
    // What the pointer or the focus is on stays marked, unless that would be taken for a part of a hint.
    if (scene.hint || scene.isOver || this.asked?.node.matches(".linked")) this.showReach(null);
    this.asked = null;
    for (const cell of this.cells) {
      if (cell.one) this.drawSwitch(cell.one, cell.node, scene);
      else this.drawLamp(cell, scene);
    }
    const pointedAt = this.node.querySelector(".hinted") ?? this.node.querySelector(".studied");
    pointedAt?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {Cell} cell
   * @param {Scene} scene
   */
  drawLamp({ at, node }, { lamps, hint }) {
    node.classList.toggle("on", lamps.has(at));
    node.classList.toggle("met", lamps.has(at) === this.target?.has(at));
    node.classList.toggle("studied", Boolean(hint?.lamps?.includes(at)));
    /** @type {(on: Lamps) => string} */
    const state = (on) => word(on.has(at) ? "on" : "off");
    const parts = [word("web-switchboard-lamp", { lamp: this.board.base.names[at] }), state(lamps)];
    if (this.target) parts.push(`${word("target")} ${state(this.target)}`);
    node.setAttribute("aria-label", parts.join(", "));
  }

  /**
   * @param {Switch} one
   * @param {HTMLElement} node
   * @param {Scene} scene
   */
  drawSwitch(one, node, { marks, hint, order, isOver }) {
    const mark = marks?.get(one);
    node.classList.toggle("ringed", mark === "ring");
    node.classList.toggle("crossed", mark === "cross");
    node.classList.toggle("hinted", hint?.pointsAt === one);
    node.classList.toggle("studied", Boolean(hint?.among?.includes(one)) || hint?.crossesOut === one);
    node.classList.toggle("wanted", Boolean(order?.has(one)));
    node.setAttribute("aria-disabled", String(Boolean(isOver)));
    const parts = [
      word("web-switchboard-switch", { switch: one.name }),
      this.letters.get(one),
      word(`web-mark-${mark ?? "none"}`),
    ];
    node.setAttribute("aria-label", parts.filter(Boolean).join(", "));
  }

  /**
   * A pulse on each lamp that a switch has flipped.
   * @param {Switch} flipping
   */
  flash(flipping) {
    for (const { at, node } of this.cells) {
      if (flipping.flips.includes(at)) animate(node, "flipped");
    }
  }

  /** @param {?string} text */
  stamp(text) {
    stampOn(this.node, text);
  }
}
