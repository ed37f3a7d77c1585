// Labelled controls. Each shows what went wrong with it, right below.
import { attach } from "../work/attach.js";
import { PICTURES } from "../work/files.js";
import { button, hint, noteList, troubleList } from "./basics.js";
import { box, h, redraw } from "./view.js";

/**
 * @import {Edit} from "../engine/types.js"
 * @import {Work} from "../work/work.js"
 * @import {Child, Props, Tag} from "./view.js"
 * @typedef {[value: string, label: string]} Option
 */

/**
 * @template T
 * @typedef {object} Field
 * @property {Work} work
 * @property {string} name What its troubles go by.
 * @property {string} label
 * @property {string} [help]
 * @property {T} value
 * @property {(value: T, isTyping: boolean) => Promise<unknown>} set
 */

/**
 * The field of a key of the edition, such as `title` or `print.paper`. An empty value removes the key.
 * @type {(work: Work, name: string, label: string, help?: string) => Field<any>}
 */
export const keyField = (work, name, label, help) => ({
  ...{ work, name, label, help, value: work.desk.values[name] },
  set(value, isTyping) {
    const isEmpty = (value === "" && name !== "title") || value === false;
    return work.change(
      name,
      { of: "key", path: name.split("."), value: isEmpty ? null : value },
      { isTyping },
    );
  },
});

/** @type {(name: string) => string} */
const idOf = (name) => `field-${encodeURIComponent(name)}`;

/** @type {<T>(field: Field<T>) => T} */
export const shownValue = ({ work, name, value }) => (work.typed.has(name) ? work.typed.get(name) : value);

/**
 * Shows a choice at once. If it is refused or cancelled, the field goes back to what it was.
 * @type {<T>(field: Field<T>, value: T) => Promise<void>}
 */
export async function choose({ work, name, set }, value) {
  work.typed.set(name, value);
  redraw();
  await set(value, false);
  if (work.typed.get(name) === value) work.typed.delete(name);
  redraw();
}

/** @type {(field: Field<any>) => Props} */
export function described({ work, name, help }) {
  const isWrong = Boolean(work.troubles.get(name)?.length);
  const ids = [help && `${idOf(name)}-help`, isWrong && `${idOf(name)}-trouble`].filter(Boolean);
  return {
    id: idOf(name),
    "aria-invalid": isWrong || undefined,
    "aria-describedby": ids.join(" ") || undefined,
  };
}

/** @type {(field: Field<any>) => Child[]} */
const below = ({ work, name, help }) => [
  help && h("p", { class: "hint", id: `${idOf(name)}-help` }, help),
  troubleList(work.troubles.get(name), { id: `${idOf(name)}-trouble` }),
  noteList(work.notes.get(name)),
];

/** @type {(field: Field<any>, control: Child, kind?: string) => Tag} */
export const labelled = (field, control, kind = "") =>
  h(
    "div",
    { class: `field ${kind}`, key: field.name },
    h("label", { for: idOf(field.name) }, field.label),
    control,
    ...below(field),
  );

/**
 * A value that the file has and the list does not is added to it.
 * @type {(field: Field<?string>, options: Option[]) => Tag}
 */
export function listField(field, options) {
  const value = shownValue(field) ?? options[0][0];
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value]];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(field, target.value);
  const items = all.map(([option, label]) => h("option", { value: option }, label));
  return labelled(field, h("select", { ...described(field), value, onchange }, items));
}

/**
 * A few choices side by side.
 * @type {(name: string, label: string, options: Option[], chosen: ?string, pick: (value: string) => void, ...more: Child[]) => Tag}
 */
export function segments(name, label, options, chosen, pick, ...more) {
  const items = options.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => pick(value) }),
      h("span", {}, text),
    ),
  );
  return h(
    "fieldset",
    { class: "field wide", key: name },
    h("legend", {}, label),
    box("segments", items),
    ...more,
  );
}

/** @type {(field: Field<?string>, options: Option[]) => Tag} */
export const choiceField = (field, options) =>
  segments(
    field.name,
    field.label,
    options,
    shownValue(field),
    (value) => choose(field, value),
    ...below(field),
  );

/** @type {(field: Field<boolean>) => Tag} */
export function tickField(field) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => choose(field, target.checked);
  const control = h("input", {
    type: "checkbox",
    ...described(field),
    checked: Boolean(shownValue(field)),
    onchange,
  });
  return h(
    "div",
    { class: "field wide tick", key: field.name },
    h("label", {}, control, field.label),
    ...below(field),
  );
}

/** @type {(field: Field<?string>, usual: string) => Tag} */
export function colourField(field, usual) {
  const { work, name } = field;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    work.typed.set(name, target.value);
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => choose(field, target.value);
  const control = h("input", {
    type: "color",
    ...described(field),
    value: shownValue(field) ?? usual,
    oninput,
    onchange,
  });
  return labelled(
    field,
    box(
      "row",
      control,
      field.value ? button("Use the look’s own", () => choose(field, "")) : hint("None is chosen yet."),
    ),
    "wide",
  );
}

/**
 * A picture or a font. `edit` names the file in the edition, or takes it out for null.
 * @type {(field: Omit<Field<?string>, "set">, edit: (file: ?string) => Edit, accept?: string) => Tag}
 */
export function fileField(field, edit, accept = PICTURES) {
  const { work, name, label, value } = field;
  const controls = box(
    "row",
    button(value ? "Change…" : "Choose a file…", () => attach(work, name, accept, edit)),
    value && button("Remove", () => work.change(name, edit(null))),
    value && h("span", { class: "hint" }, value.split("/").pop()),
  );
  const more = below({ ...field, set: async () => {} });
  return h("fieldset", { class: "field wide", key: name }, h("legend", {}, label), controls, ...more);
}
