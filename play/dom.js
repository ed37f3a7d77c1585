// Building the page. Text only ever goes in as text nodes, so no title can become markup.
import { raiseShield } from "./shield.js";

/**
 * @typedef {Node | string | null | false | undefined} Child
 * @typedef {Record<string, string | number>} Attributes
 */

/** @type {<Made extends Element>(made: Made, attributes: Attributes, children: Child[]) => Made} */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(kind: string, ...children: Child[]) => HTMLElement} */
export const box = (kind, ...children) => element("div", { class: kind }, ...children);

/** @type {(kind: string, ...children: Child[]) => HTMLElement} */
export const span = (kind, ...children) => element("span", { class: kind }, ...children);

/**
 * A paragraph, unless there is nothing to say.
 * @type {(text: Child, kind?: string) => ?HTMLElement}
 */
export const paragraph = (text, kind = "") => (text ? element("p", { class: kind }, text) : null);

/** @type {(label: string, action: () => void, kind?: string, icon?: Node) => HTMLButtonElement} */
export function button(label, action, kind = "", icon = undefined) {
  const made = element("button", { type: "button", class: `action ${kind}` }, icon, span("label", label));
  made.addEventListener("click", () => {
    if (made.getAttribute("aria-disabled") !== "true") action();
  });
  return made;
}

/** @type {(label: string, href: string, kind?: string, icon?: Node) => HTMLAnchorElement} */
export const link = (label, href, kind = "", icon = undefined) =>
  element("a", { href, class: `action ${kind}` }, icon, span("label", label));

/** @type {(action: Element, label: string) => void} */
export const relabel = (action, label) => action.querySelector(".label")?.replaceChildren(label);

/**
 * A button that is really disabled would drop the focus.
 * @type {(action: Element, isEnabled: boolean) => void}
 */
export const enable = (action, isEnabled) => action.setAttribute("aria-disabled", String(!isEnabled));

let thisScreen = new AbortController();

/** What tells a listener that its screen is gone. It belongs to the screen that was shown last. */
export const screenSignal = () => thisScreen.signal;

/**
 * Replaces the screen, and moves the focus to its heading for keyboards and screen readers.
 * @type {(screen: HTMLElement) => void}
 */
export function show(screen) {
  const isFirst = !document.body.querySelector("main");
  thisScreen.abort();
  thisScreen = new AbortController();
  document.body.replaceChildren(screen);
  scrollTo(0, 0);
  if (isFirst) return;
  raiseShield();
  screen.querySelector("h1")?.focus({ preventScroll: true });
}
