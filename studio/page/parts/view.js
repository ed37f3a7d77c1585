// Drawing the page from its state, with Preact. Only what differs is changed, so the focus, a caret and a click in
// progress all stay, provided that callers keep to three rules.
//
// - A child that is left out is null, undefined or false, and never "". What comes in place of a text would take
//   over the element of a later sibling.
// - A child that is sometimes a list is always one. Preact makes an element anew when it moves into a list.
// - A control's `value` is a string. A number never equals what the control holds, so each drawing would set it.
import { h, render } from "../vendor/preact.js";

/**
 * @typedef {Record<string, any>} Props
 * @typedef {import("../vendor/preact.js").VNode<any>} Tag
 * @typedef {import("../vendor/preact.js").ComponentChildren} Child
 */

export { h };

/** @type {(kind: string, ...children: Child[]) => Tag} */
export const box = (kind, ...children) => h("div", { class: kind }, ...children);

let draw = () => {};
let isDue = false;

/** Has the page drawn again, once for all changes that are made together. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** @type {(root: Element, view: () => Child[], afterwards: () => void) => void} */
export function mount(root, view, afterwards) {
  draw = () => {
    render(view(), root);
    afterwards();
  };
  redraw();
}

/**
 * Moves the focus to something that the next drawing will have.
 * @type {(selector: string) => void}
 */
export function focusOn(selector) {
  redraw();
  queueMicrotask(() => /** @type {?HTMLElement} */ (document.querySelector(selector))?.focus());
}
