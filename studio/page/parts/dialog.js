// The one dialog that can be open.
import { button } from "./basics.js";
import { box, h, redraw } from "./view.js";

/**
 * @import {Child} from "./view.js"
 * @typedef {{title: string, kind?: string, body: () => Child, onClose?: () => void}} Dialog
 */

/** @type {?Dialog} */
let current = null;
let opened = 0;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  closeDialog();
  current = dialog;
  opened++;
  redraw();
}

export const isDialogOpen = () => current !== null;

/** The browser gives the focus back when it closes a dialog itself. */
export function closeDialog() {
  const closing = current;
  current = null;
  document.querySelector("dialog")?.close();
  closing?.onClose?.();
  redraw();
}

/**
 * Preact calls a `ref` again whenever it is another function, so this one is not made at each drawing.
 * @param {?HTMLDialogElement} dialog
 */
function showModal(dialog) {
  dialog?.showModal();
}

/** @param {Child} progress */
export function dialogView(progress) {
  const shown = current;
  if (!shown) return null;
  const props = {
    key: opened,
    class: shown.kind,
    "aria-labelledby": "dialog-title",
    ref: showModal,
    onclose: () => current === shown && closeDialog(),
  };
  const head = box(
    "dialog-head",
    h("h2", { id: "dialog-title" }, shown.title),
    button("Close", closeDialog, { kind: "quiet" }),
  );
  return h("dialog", props, head, progress, shown.body());
}

/** @type {(title: string, text: string, yes: string) => Promise<boolean>} */
export function confirmed(title, text, yes) {
  return new Promise((resolve) => {
    function agree() {
      resolve(true);
      closeDialog();
    }
    const choices = box(
      "row ends",
      button("No, leave it", closeDialog),
      button(yes, agree, { kind: "main" }),
    );
    openDialog({ title, body: () => [h("p", {}, text), choices], onClose: () => resolve(false) });
  });
}

/**
 * A dialog with a few fields. It stays open until `submit` closes it.
 * @type {(title: string, yes: string, fields: () => Child, submit: (form: FormData) => unknown) => void}
 */
export function openForm(title, yes, fields, submit) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    submit(new FormData(event.target));
  }
  const last = box("field wide row ends", h("button", { class: "button main" }, yes));
  openDialog({ title, body: () => h("form", { class: "fields", onsubmit }, fields(), last) });
}
