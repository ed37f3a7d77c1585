// What is laid over a screen: the rules, or a question.
import { box, button, element, paragraph } from "./dom.js";
import { icon } from "./icons.js";
import { raiseShield } from "./shield.js";
import { word } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {[label: string, action: () => void]} Choice
 */

export function closeDialog() {
  const dialog = /** @type {?HTMLDialogElement} */ (document.querySelector("dialog[open]"));
  // Closing gives the focus back to where it was.
  dialog?.close();
  dialog?.remove();
  raiseShield();
}

/**
 * It opens with the focus on the way out, so that a stray key changes nothing.
 * @type {(title: string, ...children: Child[]) => void}
 */
export function openDialog(title, ...children) {
  const close = button(word("web-close"), closeDialog, "round", icon("cross"));
  const top = box("dialog-top", element("h2", { id: "dialog-title" }, title), close);
  const dialog = element("dialog", { "aria-labelledby": "dialog-title" }, top, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  raiseShield();
}

/**
 * Asks before something is lost.
 * @type {(question: string, cost: string, ...choices: Choice[]) => void}
 */
export function ask(question, cost, ...choices) {
  const buttons = choices.map(([label, action], index) => {
    function choose() {
      closeDialog();
      action();
    }
    return button(label, choose, index === 0 ? "main" : "");
  });
  openDialog(question, paragraph(cost), box("choices", button(word("web-cancel"), closeDialog), ...buttons));
}
