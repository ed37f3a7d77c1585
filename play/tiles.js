// Cards in a list, and the place in that list that a player comes back to.
import { artOf, isCardGame, view } from "./data.js";
import { box, element, paragraph, screenSignal, span } from "./dom.js";
import { icon } from "./icons.js";
import { picture } from "./picture.js";
import { aimOf, printedName, puzzleOf, titleOf } from "./puzzle.js";
import { resultOf } from "./results.js";
import { lettersFound } from "./riddle.js";
import { passing } from "./storage.js";
import { dotted, word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @import {Child} from "./dom.js"
 */

/** A list is cut into pages of this many cards, so that a deck of thousands opens at once. */
const CARDS_PER_PAGE = 120;
const LEVELS = [1, 2, 3];

/** @type {(level: number) => HTMLElement} */
function levelBars(level) {
  const bars = LEVELS.map((bar) => element("i", { class: bar <= level ? "solid" : "" }));
  const label = word("alt-level", { count: level });
  return element("span", { class: "level", role: "img", "aria-label": label }, ...bars);
}

/** @type {(card: Card) => ?HTMLElement} */
function resultLine(card) {
  const { best, helped } = resultOf(card);
  if (best === null) return helped ? span("result", word("web-helped")) : null;
  const text = word("web-best", { count: best });
  return best === card.par ? span("result met", icon("tick"), text) : span("result", text);
}

/**
 * What a card shows before it is played.
 * @type {(card: Card) => Child[]}
 */
export function cardFace(card) {
  const puzzle = puzzleOf(card);
  const well = box("well", picture(puzzle.board, puzzle.start));
  if (aimOf(puzzle) === "pattern") {
    well.classList.add(puzzle.board.base.kind === "row" ? "stacked" : "paired");
    well.append(icon("next"), picture(puzzle.board, puzzle.target));
  }
  const tags = dotted(
    printedName(card),
    card.practice && word("practice"),
    isCardGame && puzzle.rule.mark && word(puzzle.rule.mark),
  );
  const facts = span("facts", `${word("par")} ${card.par} `, card.level ? levelBars(card.level) : null);
  return [
    well,
    element("strong", {}, titleOf(card)),
    " ",
    tags && span("tags", tags),
    " ",
    facts,
    resultLine(card),
    card.letters && span("letters", lettersFound(card)),
  ];
}

/**
 * A section's own picture and text. In a book the text speaks of pencils and lessons, and so stays there.
 * @type {(name: string | undefined, heading?: HTMLElement) => Child[]}
 */
export function sectionLook(name, heading) {
  const look = view.look.sections.find((section) => section.name === name);
  const source = artOf(look?.image);
  const isForPencil = !isCardGame && view.about.layout !== "booklet";
  return [
    source && element("img", { class: "banner", src: source, alt: "" }),
    heading,
    !isForPencil && paragraph(look?.text),
  ];
}

/** @type {(list: string, page: number) => string} */
const pageAddress = (list, page) => (page > 1 ? `${list}&page=${page}` : list);

/**
 * The address of the page that has a card.
 * @type {(list: string, cards: Card[], card: Card) => string}
 */
export const placeInList = (list, cards, card) =>
  pageAddress(list, Math.floor(cards.indexOf(card) / CARDS_PER_PAGE) + 1);

/**
 * One page of some cards, with links to all pages if there are several.
 * @type {(list: string, cards: Card[], wanted: number) => {shown: Card[], pages: ?HTMLElement}}
 */
export function pageOf(list, cards, wanted) {
  const count = Math.ceil(cards.length / CARDS_PER_PAGE);
  const current = Number.isInteger(wanted) && wanted >= 1 && wanted <= count ? wanted : 1;
  const pages = element("nav", { class: "tabs", "aria-label": word("web-pages") });
  for (let page = 1; page <= count; page++) {
    const attributes = { href: pageAddress(list, page), "aria-current": String(page === current) };
    pages.append(element("a", attributes, String(page)));
  }
  const shown = cards.slice((current - 1) * CARDS_PER_PAGE, current * CARDS_PER_PAGE);
  return { shown, pages: count > 1 ? pages : null };
}

/**
 * Notes what the list should have the focus on when the player comes back: a card's id, or a button's.
 * @type {(focus: string) => void}
 */
export const comeBackTo = (focus) => passing.write("focus", focus);

/**
 * Puts a list that has just been shown back as it was left. Its links name their cards in `data-place`.
 * @type {(address: string) => void}
 */
export function keepPlace(address) {
  const name = `scroll:${address}`;
  scrollTo(0, Number(passing.read(name)) || 0);
  const focus = passing.read("focus");
  passing.write("focus", null);
  for (const target of document.querySelectorAll("[data-place]")) {
    if (!(target instanceof HTMLElement) || target.dataset.place !== focus) continue;
    target.focus({ preventScroll: true });
    const { top, bottom } = target.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) target.scrollIntoView({ block: "center" });
  }
  const signal = screenSignal();
  const note = () => passing.write(name, scrollY);
  signal.addEventListener("abort", note);
  addEventListener("pagehide", note, { signal });
}
