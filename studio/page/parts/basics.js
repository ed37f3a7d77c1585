// Buttons, messages and folds.
import { icon } from "./icons.js";
import { box, h } from "./view.js";

/**
 * @import {Trouble} from "../engine/types.js"
 * @import {Icon} from "./icons.js"
 * @import {Child, Props, Tag} from "./view.js"
 */

/**
 * A button that is really disabled would drop the focus, so one that `isOff` only says so.
 * @type {(label: string, act: () => unknown, look?: {kind?: string, sign?: Icon, isOff?: boolean} & Props) => Tag}
 */
export function button(label, act, { kind = "", sign, isOff = false, ...props } = {}) {
  const attributes = { type: "button", class: `button ${kind}`, "aria-disabled": isOff, ...props };
  return h(
    "button",
    { ...attributes, onclick: () => isOff || act() },
    sign && icon(sign),
    h("span", {}, label),
  );
}

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string) => string} */
export const sentence = (text) => (text ? capital(text) + (/[.?!]$/.test(text) ? "" : ".") : "");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @type {(text: Child) => Tag} */
export const hint = (text) => h("p", { class: "hint" }, text);

/**
 * What went wrong, and what to do. The place is shown only for a file of the author's choosing.
 * @type {(troubles: Trouble[] | undefined, look?: {id?: string, hasPlaces?: boolean}) => Child}
 */
export function troubleList(troubles, { id, hasPlaces = false } = {}) {
  if (!troubles?.length) return null;
  const items = troubles.map(({ place, line, cause, fix }) =>
    h(
      "p",
      {},
      hasPlaces && place && h("span", { class: "place" }, place),
      hasPlaces && line && h("code", {}, line),
      // The name of a key in the file means nothing beside its field.
      h("strong", {}, sentence(hasPlaces ? cause : cause.replace(/^“?[a-z_]+”?: /, ""))),
      " ",
      sentence(fix),
    ),
  );
  return h("div", { class: "trouble", role: "alert", id }, items);
}

/** @type {(notes: string[] | undefined) => Child} */
export const noteList = (notes) =>
  notes?.length
    ? h(
        "div",
        { class: "note", role: "status" },
        notes.map((note) => h("p", {}, sentence(note))),
      )
    : null;

/**
 * What went wrong with something that was just done, or what else there is to know of it.
 * @type {(work: import("../work/work.js").Work, field: string) => Child[]}
 */
export const outcomeOf = (work, field) => [
  troubleList(work.troubles.get(field)),
  noteList(work.notes.get(field)),
];

/** @type {(title: string, ...children: Child[]) => Tag} */
export const fold = (title, ...children) =>
  h("details", { class: "fold", key: title }, h("summary", {}, title), box("fields", ...children));
