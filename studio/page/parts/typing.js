// Fields that are typed into. What is typed is taken at a pause, or else when the field is left.
import { hint } from "./basics.js";
import { choose, described, labelled, shownValue } from "./fields.js";
import { h, redraw } from "./view.js";

/**
 * @import {Field} from "./fields.js"
 * @import {Props, Tag} from "./view.js"
 * @typedef {{target: HTMLInputElement}} Typed
 */

/** A text is taken when typing has paused for this long. */
const PAUSE_MS = 400;
/** Digits come more slowly than letters. */
const NUMBER_PAUSE_MS = 1200;

let pause = 0;

/** @type {(field: Field<any>, value: string) => void} */
function noteTyping({ work, name }, value) {
  clearTimeout(pause);
  work.typed.set(name, value);
  work.unsent.add(name);
  redraw();
}

/** Has the field that is being typed into give up what it holds. */
export function endTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field.matches("input, textarea")) field.blur();
}

/**
 * A text that is refused stays in its field, to be corrected.
 * @type {(field: Field<?string>, look?: {lines?: number, waitsForTheEnd?: boolean} & Props) => Tag}
 */
export function textField(field, { lines = 0, waitsForTheEnd = false, ...props } = {}) {
  const { work, name } = field;
  /** @param {string} value */
  async function send(value) {
    clearTimeout(pause);
    work.unsent.delete(name);
    if (waitsForTheEnd && value === (field.value ?? "")) work.forget(name);
    else await field.set(value, true);
  }
  /** @param {Typed} event */
  function oninput({ target: { value } }) {
    noteTyping(field, value);
    if (!waitsForTheEnd) pause = setTimeout(() => send(value), PAUSE_MS);
  }
  /** @param {Typed} event */
  async function onchange({ target: { value } }) {
    await send(value);
    // What is typed after the field was left is undone by itself.
    if (work.lastTyped === name) work.lastTyped = "";
    if (work.typed.get(name) === value && !work.troubles.get(name)?.length) work.forget(name);
    redraw();
  }
  // A text that was typed back to what it was is no change to the browser.
  const onblur = (/** @type {Typed} */ event) => void (work.unsent.has(name) && onchange(event));
  const all = {
    ...described(field),
    value: shownValue(field) ?? "",
    dir: "auto",
    oninput,
    onchange,
    onblur,
    ...props,
  };
  const control = lines ? h("textarea", { rows: lines, ...all }) : h("input", { type: "text", ...all });
  return labelled(field, control, lines ? "wide" : "");
}

/**
 * A text that is printed as one paragraph, so that Enter can't begin a line in it.
 * @type {(field: Field<?string>, lines: number) => Tag}
 */
export function paragraphField(field, lines) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    void (event.key === "Enter" && event.preventDefault());
  return textField({ ...field, help: "One paragraph." }, { lines, onkeydown });
}

/**
 * A text in Markdown, whose lines end where they were typed. The file says that with two spaces.
 * @type {(field: Field<?string>, lines: number) => Tag}
 */
export function proseField(field, lines) {
  const marks = "Put **stars** around bold words, and begin the lines of a list with a dash.";
  return textField(
    {
      ...field,
      help: [field.help, marks].filter(Boolean).join(" "),
      value: field.value?.replace(/ {2}$/gm, "") ?? null,
      set: (text, isTyping) => field.set(text?.replace(/(\S) *\n(?=.*\S)/g, "$1  \n") ?? null, isTyping),
    },
    { lines },
  );
}

/**
 * A lower number throws things away, and may be only the start of a higher one. So it waits for Enter.
 * @type {(field: Field<?number>, least: number, most: number, usual?: string) => Tag}
 */
export function numberField(field, least, most, usual) {
  const { work, name } = field;
  const isLower = (/** @type {string} */ typed) => Number(typed) < (field.value ?? 0);
  /** @param {Typed} event */
  async function take({ target: { value, validity } }) {
    clearTimeout(pause);
    work.unsent.delete(name);
    if (validity.valid && (value !== "" || usual)) {
      const number = value === "" ? null : Number(value);
      work.troubles.delete(name);
      if (number === (field.value ?? null)) work.typed.delete(name);
      else if (work.typed.get(name) !== number) await choose(field, number);
    } else {
      work.troubles.set(name, [
        { cause: "that is no number that fits here", fix: `write one from ${least} to ${most}` },
      ]);
    }
    redraw();
  }
  /** @param {Typed} event */
  function oninput(event) {
    const { value } = event.target;
    noteTyping(field, value);
    if (value !== "" && !isLower(value)) pause = setTimeout(() => take(event), NUMBER_PAUSE_MS);
  }
  const onblur = (/** @type {Typed} */ event) => void (work.unsent.has(name) && take(event));
  const props = {
    type: "number",
    min: least,
    max: most,
    placeholder: usual,
    oninput,
    onchange: take,
    onblur,
  };
  const isWaiting = work.unsent.has(name) && isLower(work.typed.get(name));
  return labelled(field, [
    h("input", { ...described(field), ...props, value: String(shownValue(field) ?? "") }),
    isWaiting && h("div", { class: "waiting" }, hint("Press Enter to use it.")),
  ]);
}
