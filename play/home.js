// The frame of every screen that has no board: the title, the rules in brief, and the small print.
import { artOf, view } from "./data.js";
import { ask } from "./dialog.js";
import { box, button, element, paragraph, span } from "./dom.js";
import { icon } from "./icons.js";
import { forgetResults, hasResult } from "./results.js";
import { riddleBox } from "./riddle.js";
import { rulesInBrief, showRules } from "./rules.js";
import { lasting } from "./storage.js";
import { dotted, sentences, word } from "./words.js";

/** @import {Child} from "./dom.js" */

/** Three lamps, which each theme draws in its own way. */
function emblem() {
  const lamps = ["on", "", "on"].map((state) => span(`lamp ${state}`, span("glow"), span("bulb")));
  return element("div", { class: "emblem line", "aria-hidden": "true" }, ...lamps);
}

function hero() {
  const { title, tagline, subtitle } = view.about;
  const cover = artOf(view.look.cover);
  return element(
    "header",
    { class: cover ? "hero with-cover" : "hero" },
    cover ? element("img", { class: "cover", src: cover, alt: "" }) : emblem(),
    box("titles", element("h1", { tabindex: -1 }, title), paragraph(tagline ?? subtitle, "tagline")),
  );
}

function brief() {
  const [aim, ...rest] = rulesInBrief();
  const text = element("p", {}, element("strong", {}, aim), " ", sentences(...rest));
  return box("brief", text, button(word("web-how"), showRules, "", icon("rules")));
}

/** @type {(redraw: () => void) => HTMLElement} */
function smallPrint(redraw) {
  const { credit, edition, notice } = view.about;
  function forget() {
    forgetResults(view.cards);
    redraw();
  }
  const askToForget = () =>
    ask(word("web-ask-forget"), word("web-cost-results"), [word("web-clear"), forget]);
  return element(
    "footer",
    {},
    paragraph(sentences(dotted(credit, edition).replace(/[^.]$/u, "$&."), notice)),
    lasting.hasFailed() && paragraph(word("web-unsaved")),
    view.cards.some(hasResult) && button(word("web-forget"), askToForget, "quiet"),
  );
}

/**
 * `redraw` shows the same screen afresh.
 * @type {(redraw: () => void, ...children: Child[]) => HTMLElement}
 */
export const home = (redraw, ...children) =>
  box("home", hero(), element("main", {}, brief(), riddleBox(), ...children), smallPrint(redraw));
