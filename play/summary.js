// The end of a game: its score, and for each card the presses and why they scored as they did.
import { view } from "./data.js";
import { box, element, paragraph, span } from "./dom.js";
import { logRow } from "./log.js";
import { addressOf, printedName, titleOf } from "./puzzle.js";
import { pointsOf } from "./verdict.js";
import { boardAt } from "./wiring.js";
import { counted, dotted, pressesOn, word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @import {Outcome} from "./verdict.js"
 */

/**
 * A lamp for each point on offer, lit if it was won.
 * @type {(points: number, total: number) => HTMLElement}
 */
function pointLamps(points, total) {
  const lamps = element("div", { class: "points", "aria-hidden": "true" });
  for (let point = 0; point < total; point++) {
    const attributes = { class: point < points ? "lamp on" : "lamp", style: `--x:${point}` };
    lamps.append(element("span", attributes, span("glow"), span("bulb")));
  }
  return lamps;
}

/** @type {(card: Card, outcome: Outcome) => HTMLElement} */
function cardLine(card, outcome) {
  const title = element("h2", {}, element("a", { href: addressOf(card) }, titleOf(card)));
  const tags = dotted(
    printedName(card),
    `${word("par")} ${card.par}`,
    pressesOn(boardAt(card.board), outcome.log.length),
  );
  return element(
    "li",
    {},
    box("line-top", title, element("strong", {}, counted("points", pointsOf(outcome)))),
    paragraph(tags, "tags"),
    outcome.log.length > 0 && logRow(outcome.log, outcome.log.length, card.par),
    paragraph(word(`web-why-${outcome.how}`)),
  );
}

/** @type {(cards: Card[], outcomes: Outcome[], again: HTMLElement) => HTMLElement} */
export function summary(cards, outcomes, again) {
  const points = outcomes.reduce((sum, outcome) => sum + pointsOf(outcome), 0);
  const total = view.rules.points.par * cards.length;
  return element(
    "main",
    { class: "home summary" },
    element("h1", { tabindex: -1 }, word("web-total", { points, total })),
    pointLamps(points, total),
    element("ol", { class: "outcomes" }, ...cards.map((card, index) => cardLine(card, outcomes[index]))),
    again,
  );
}
