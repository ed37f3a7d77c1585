// The frame of every screen that has a board. All of it is in view at once, on any screen.
import { box, button, element, paragraph, span } from "./dom.js";
import { icon } from "./icons.js";
import { word } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 *
 * @typedef {object} Parts
 * @property {string} title
 * @property {string} tags The small line under the title.
 * @property {HTMLElement} back
 * @property {() => void} onRules
 * @property {HTMLElement} [extra] One more button for the top.
 * @property {HTMLElement} stage
 * @property {HTMLElement} figures
 * @property {HTMLElement} status
 * @property {HTMLElement[]} actions
 * @property {Child[]} notes What only a large screen has room for. The rules have it too.
 */

/** A long message may scroll, so the keyboard must be able to reach it. */
export const statusLine = () => element("p", { role: "status", class: "status", tabindex: 0 });

/** @type {(name: string, value: string, note?: string) => HTMLElement} */
export const figure = (name, value, note) =>
  box("figure", span("eyebrow", name), " ", span("value", value), " ", note && span("note", note));

/** @type {(parts: Parts) => HTMLElement} */
export function table({ title, tags, back, onRules, extra, stage, figures, status, actions, notes }) {
  const heading = box("heading", element("h1", { tabindex: -1 }, title), paragraph(tags, "tags"));
  const rules = button(word("web-how"), onRules, "round", icon("rules"));
  return element(
    "main",
    { class: "table" },
    box("bar", back, heading, extra, rules),
    figures,
    stage,
    status,
    box("actions", ...actions),
    box("notes", ...notes),
  );
}

/**
 * A message that would not fit is set tighter.
 * @type {(status: HTMLElement, text: string) => void}
 */
export function writeStatus(status, text) {
  status.classList.remove("long");
  status.replaceChildren(text);
  status.classList.toggle("long", status.scrollHeight > status.clientHeight);
  status.scrollTop = 0;
}
