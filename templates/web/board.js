// Lamps and switches on screen.
import { dark, flipped, lampName, listOf, view, word } from "./data.js";
import { element } from "./dom.js";

/**
 * @import {Lamps} from "./data.js"
 * @typedef {{node: HTMLElement, buttons: HTMLElement[], draw: (lamps: Lamps) => void}} Controls
 */

/** @type {(on: boolean, label: string) => HTMLElement} */
const lampIcon = (on, label) =>
  element("span", { class: on ? "lamp on" : "lamp" }, element("span", {}, label));

/** @type {(kind: string) => Record<string, string>} */
const layout = (kind) => ({
  class: `lamps ${kind}`,
  style: `--columns:${view.board.columns};--rows:${view.board.rows}`,
});

/**
 * A pattern to look at.
 * @type {(lamps: Lamps, name: string, kind?: string) => HTMLElement}
 */
export function picture(lamps, name, kind = "") {
  const labelled = !view.board.letters || kind === "large";
  const attributes = {
    ...layout(kind),
    role: "img",
    "aria-label": word("alt-lamps", { name, list: listOf(lamps) }),
  };
  return element(
    "span",
    attributes,
    ...lamps.map((on, lamp) => lampIcon(on, labelled ? lampName(lamp) : "")),
  );
}

/**
 * Makes some buttons one stop for the Tab key, with a cursor that the arrow keys move.
 * @type {(buttons: HTMLElement[], columns: number, wrap: boolean, press: (index: number) => void) => void}
 */
function withCursor(buttons, columns, wrap, press) {
  /** @type {Record<string, [number, number] | undefined>} */
  const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const rows = buttons.length / columns;
  /** @type {(at: number, size: number) => number} */
  const within = (at, size) => (wrap ? (at + size) % size : Math.max(0, Math.min(size - 1, at)));
  buttons.forEach((target, index) => {
    target.tabIndex = index === 0 ? 0 : -1;
    target.addEventListener("click", () => press(index));
    target.addEventListener("focus", () =>
      buttons.forEach((other) => (other.tabIndex = other === target ? 0 : -1)),
    );
    target.addEventListener("keydown", (event) => {
      const step = arrows[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      // In a single line, up and down mean previous and next.
      const [down, across] = rows === 1 ? [0, step[0] + step[1]] : step;
      buttons[
        within(Math.floor(index / columns) + down, rows) * columns +
          within((index % columns) + across, columns)
      ].focus();
    });
  });
}

/**
 * A grid whose lamps are themselves the buttons.
 * @type {(press: (lamp: number) => void) => Controls}
 */
export function lampButtons(press) {
  const { columns, rows, wrap } = view.board;
  const buttons = dark.map((_, lamp) =>
    element("button", { type: "button" }, lampIcon(false, lampName(lamp))),
  );
  const cells = buttons.map((cell) => element("div", { role: "gridcell" }, cell));
  const lines = Array.from({ length: rows }, (_, row) =>
    element("div", { role: "row" }, ...cells.slice(row * columns, (row + 1) * columns)),
  );
  withCursor(buttons, columns, wrap, press);
  const grid = element(
    "div",
    { ...layout(wrap ? "large wrap" : "large"), role: "grid", "aria-label": word("web-now") },
    ...lines,
  );
  return {
    node: element("div", { class: "scroller" }, grid),
    buttons,
    draw: (lamps) =>
      buttons.forEach((cell, lamp) => {
        cell.firstElementChild?.classList.toggle("on", lamps[lamp]);
        cell.setAttribute("aria-label", `${lampName(lamp)}, ${word(lamps[lamp] ? "on" : "off")}`);
      }),
  };
}

/**
 * Lamps to look at, with a button for each listed switch.
 * @type {(press: (index: number) => void) => Controls}
 */
export function switchButtons(press) {
  const buttons = view.wiring.map(([name, flips]) => {
    const list = listOf(flipped(dark, flips));
    const attributes = {
      type: "button",
      class: "switch",
      "aria-label": word("web-switch", { switch: name, list }),
    };
    return element("button", attributes, element("strong", {}, name), element("small", {}, list));
  });
  withCursor(buttons, buttons.length, true, press);
  const now = element("div", { class: "scroller" });
  const group = element(
    "div",
    { class: "switches", role: "toolbar", "aria-label": word("web-switches") },
    ...buttons,
  );
  return {
    node: element("div", {}, element("h3", {}, word("web-now")), now, group),
    buttons,
    draw: (lamps) => now.replaceChildren(picture(lamps, word("web-now"), "large")),
  };
}
