// A card game by the printed rules: pick cards, play each once, and add up the points.
import { attempt } from "./attempt.js";
import { picture } from "./board.js";
import { counted, lampsOf, puzzleOf, view, word } from "./data.js";
import { button, dotted, element, link, show } from "./dom.js";
import { bestOf } from "./store.js";

/** @import {Card} from "./data.js" */

/** @type {(card: Card) => string} */
export const addressOf = (card) => `#card=${encodeURIComponent(card.id)}`;

/**
 * What a card shows before it is played.
 * @type {(card: Card) => HTMLElement[]}
 */
export function cardFace(card) {
  const best = bestOf(card);
  const pattern = (/** @type {"start" | "target"} */ name) => [
    element("small", {}, word(name)),
    picture(lampsOf(card[name]), word(name)),
  ];
  const pictures =
    card.target.count > 0 || !view.board.letters
      ? [...pattern("start"), ...pattern("target")]
      : pattern("start").slice(1);
  return [
    element("strong", {}, card.title ?? card.id),
    element(
      "span",
      { class: "tags" },
      dotted(
        `${word("par")} ${card.par}`,
        card.practice && word("practice"),
        !view.about.booklet && card.lit_only && word("restricted"),
      ),
    ),
    ...pictures,
    element(
      "small",
      { class: best === card.par ? "best met" : "best" },
      best === null ? card.id : dotted(card.id, word("web-best", { count: best })),
    ),
  ];
}

export function pickCards() {
  const size = view.rules.cards_per_game;
  /** @type {Card[]} */
  let picked = [];
  const start = button(word("web-start"), () => playGame(picked, []), "main");
  start.disabled = true;
  const tile = (/** @type {Card} */ card) => {
    const box = element("input", { type: "checkbox", "aria-label": `${word("web-pick-card")} ${card.id}` });
    box.addEventListener("change", () => {
      picked = box.checked ? [...picked, card] : picked.filter((other) => other !== card);
      start.disabled = picked.length !== size;
    });
    const alone = link(word("web-try"), addressOf(card));
    alone.setAttribute("aria-label", `${word("web-try")} ${card.id}`);
    const choices = element(
      "span",
      { class: "actions" },
      !card.practice && element("label", { class: "action" }, box, word("web-pick-card")),
      alone,
    );
    return element("li", { class: "tile" }, ...cardFace(card), choices);
  };
  show(
    counted("web-pick", size),
    element("p", {}, `${word("rules-aim")} ${word("web-rules")}`),
    element("ul", { class: "tiles cards" }, ...view.cards.map(tile)),
    element("p", { class: "actions dock" }, start),
  );
}

/** @type {(cards: Card[], scores: number[]) => void} */
function playGame(cards, scores) {
  if (scores.length < cards.length) {
    let points = 0;
    return attempt(puzzleOf(cards[scores.length]), {
      place: word("web-card-of", { number: scores.length + 1, count: cards.length }),
      onScore: (earned) => (points = earned),
      next: button(word("web-next"), () => playGame(cards, [...scores, points]), "main"),
    });
  }
  const line = (/** @type {Card} */ card, /** @type {number} */ index) =>
    element(
      "li",
      {},
      element("span", {}, card.title ?? card.id),
      element("strong", {}, counted("points", scores[index])),
    );
  const total = view.rules.points.par * cards.length;
  show(
    word("web-total", { points: scores.reduce((sum, points) => sum + points), total }),
    element("ul", { class: "scores" }, ...cards.map(line)),
    element("p", { class: "actions" }, button(word("web-again"), pickCards, "main")),
  );
}
