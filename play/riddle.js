// The edition's riddle, and the letters that the player has found. The page knows no other answer to it.
import { view } from "./data.js";
import { element, paragraph, span } from "./dom.js";
import { solvingRings } from "./results.js";
import { boardAt, namesOf } from "./wiring.js";
import { setName, word } from "./words.js";

/** @import {Card} from "./data.js" */

/** It stands for the letters of a puzzle that is not yet solved. */
const NOT_FOUND = "…";

/**
 * The letters on the switches of some names, in reading order.
 * @type {(card: Card, names: unknown[]) => string}
 */
export function lettersOn(card, names) {
  const all = namesOf(boardAt(card.board).switches);
  return [...(card.letters ?? "")].filter((_, index) => names.includes(all[index])).join("");
}

/** @type {(card: Card) => string} */
export const lettersFound = (card) => lettersOn(card, solvingRings(card) ?? []);

export const lettersRule = () => word("web-switchboard-letters-rule");

/**
 * What the cards of one set have given so far, if anything.
 * @type {(cards: Card[]) => ?HTMLElement}
 */
function foundLine(cards) {
  const found = cards.map(lettersFound);
  if (!found.some(Boolean)) return null;
  const { set } = cards[0];
  const letters = span("letters", found.map((own) => own || NOT_FOUND).join(" "));
  return element("p", {}, set && span("tags", `${setName(set)} `), letters);
}

export function riddleBox() {
  const lettered = view.cards.filter(({ letters }) => letters);
  if (lettered.length === 0) return null;
  const sets = [...new Set(lettered.map(({ set }) => set))];
  return element(
    "div",
    { class: "riddle" },
    paragraph(view.about.riddle, "question"),
    paragraph(lettersRule(), "tags"),
    ...sets.map((set) => foundLine(lettered.filter((card) => card.set === set))),
  );
}
