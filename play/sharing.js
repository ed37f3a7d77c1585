// Sending a pattern to a friend, and opening one that a friend has sent.
import { view } from "./data.js";
import { closeDialog, openDialog } from "./dialog.js";
import { box, button, element, paragraph } from "./dom.js";
import { icon } from "./icons.js";
import { bitsOf, patternAddress, patternCode, patternIn, patternPuzzle } from "./pattern.js";
import { dotted, word } from "./words.js";

/** @import {Pattern} from "./pattern.js" */

/** The page as it was loaded, before any screen was shown. */
const pristinePage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** A path on this disk, or a server on this machine, is of no use to anyone else. */
function isOnTheWeb() {
  const isLocal = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  return /^https?:$/.test(location.protocol) && !isLocal;
}

/**
 * The picture can be played on paper or on the toy, and the last line opens it on screen.
 * @type {(pattern: Pattern) => string}
 */
function messageOf(pattern) {
  const rows = bitsOf(pattern.lamps).replace(/1/g, "●").replace(/0/g, "○").match(/.{4}/g) ?? [];
  const { par } = patternPuzzle("", pattern);
  const facts = dotted(
    view.about.title,
    pattern.litOnly && word("restricted"),
    par !== null && `${word("par")} ${par}`,
  );
  const way = isOnTheWeb()
    ? new URL(patternAddress(pattern), location.href).href
    : word("web-share-code", {
        tab: word("own-title"),
        button: word("web-open"),
        code: patternCode(pattern),
      });
  return [facts, word("web-share-aim"), ...rows, way].join("\n");
}

/**
 * Browsers keep the clipboard from some pages, and there the older command may still work.
 * @type {(field: HTMLTextAreaElement) => Promise<boolean>}
 */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * Downloads a copy of this page that opens on the pattern, for a friend who has none.
 * @type {(pattern: Pattern) => void}
 */
function saveAsPage(pattern) {
  pristinePage.dataset.opens = patternAddress(pattern);
  const file = new Blob([`<!doctype html>\n${pristinePage.outerHTML}`], { type: "text/html" });
  element("a", { href: URL.createObjectURL(file), download: `${patternCode(pattern)}.html` }).click();
}

/** @type {(pattern: Pattern) => void} */
export function sharePattern({ lamps, litOnly }) {
  const tick = element("input", { type: "checkbox" });
  const message = element("textarea", { readonly: "", rows: 9, "aria-label": word("web-link") });
  const status = element("p", { role: "status" });
  const chosen = () => ({ lamps, litOnly: tick.checked });

  function writeMessage() {
    message.value = messageOf(chosen());
    status.textContent = "";
  }
  async function copy() {
    status.textContent = word((await copyFrom(message)) ? "web-copied" : "web-not-copied");
  }

  tick.checked = litOnly;
  tick.addEventListener("change", writeMessage);
  writeMessage();
  openDialog(
    word("web-share"),
    element("label", { class: "option" }, tick, word("restricted")),
    message,
    !isOnTheWeb() && paragraph(word("web-share-text")),
    box(
      "choices",
      button(word("web-save"), () => saveAsPage(chosen())),
      button(word("web-copy"), copy, "main"),
    ),
    status,
  );
}

/** @type {(pattern: Pattern) => HTMLElement} */
export const shareButton = (pattern) =>
  button(word("web-share"), () => sharePattern(pattern), "round", icon("share"));

export function askForCode() {
  const field = element("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const status = element("p", { role: "status" });
  const play = element("button", { class: "action main" }, word("web-play"));
  const form = element(
    "form",
    {},
    element("label", {}, word("web-open-text"), field),
    status,
    box("choices", play),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const pattern = patternIn(field.value);
    if (!pattern) {
      status.textContent = word("web-bad-code");
      return;
    }
    closeDialog();
    location.hash = patternAddress(pattern);
  });
  openDialog(word("web-open"), form);
  field.focus();
}
