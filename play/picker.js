// The first screen of a card game, on which its cards are picked.
import { view } from "./data.js";
import { box, button, element, link, show, span } from "./dom.js";
import { FIRST_ADDRESS, GAME_ADDRESS, askToQuit, placeInGame, startGame, storedGame } from "./game.js";
import { home } from "./home.js";
import { icon } from "./icons.js";
import { addressOf } from "./puzzle.js";
import { hasResult } from "./results.js";
import { lasting } from "./storage.js";
import { cardFace, comeBackTo, keepPlace, pageOf, sectionLook } from "./tiles.js";
import { counted, word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @import {Game} from "./game.js"
 */

const GAME_SIZE = view.rules.cards_per_game;
/** What the button that leads into a game is called in `data-place`. No card's id is empty. */
const GAME_BUTTON = "";

const scoredCards = view.cards.filter(({ practice }) => !practice);

/** @type {() => Card[]} */
function storedPicks() {
  const ids = lasting.read("picks");
  const picks = (Array.isArray(ids) ? ids : []).flatMap((id) => scoredCards.filter((card) => card.id === id));
  return [...new Set(picks)].slice(0, GAME_SIZE);
}

/** @type {(picks: Card[]) => void} */
const keepPicks = (picks) => lasting.write("picks", picks.length > 0 ? picks.map(({ id }) => id) : null);

/** Cards by chance: of the PARs of a good evening where there is one, and new to the player where they can be. */
function dealtCards() {
  /** @type {Card[]} */
  const dealt = [];
  while (dealt.length < GAME_SIZE) {
    const par = view.rules.evening?.[dealt.length];
    const fitting = scoredCards.filter((card) => !dealt.includes(card) && card.par === (par ?? card.par));
    const unseen = fitting.filter((card) => !hasResult(card));
    const pile = unseen.length > 0 ? unseen : fitting;
    dealt.push(pile[Math.floor(Math.random() * pile.length)]);
  }
  return dealt;
}

class Picker {
  constructor() {
    this.picks = storedPicks();
    /** @type {Map<Card, {tile: HTMLElement, tick: HTMLInputElement}>} */
    this.tiles = new Map();
    this.status = element("p", { role: "status" });
  }

  /**
   * @param {Card} card
   * @param {boolean} canPick
   */
  tile(card, canPick) {
    const alone = link(word("web-try"), addressOf(card), "quiet");
    alone.setAttribute("aria-label", `${word("web-try")} ${card.id}`);
    alone.dataset.place = card.id;
    if (!canPick || card.practice)
      return element("li", { class: "tile" }, ...cardFace(card), box("choices", alone));

    const tick = element("input", { type: "checkbox", "aria-label": `${word("web-pick-card")} ${card.id}` });
    tick.addEventListener("change", () => this.toggle(card));
    const label = element("label", { class: "pick" }, tick, span("label", word("web-pick-card")));
    const tile = element("li", { class: "tile" }, ...cardFace(card), box("choices", label, alone));
    this.tiles.set(card, { tile, tick });
    return tile;
  }

  /** @param {Card} card */
  toggle(card) {
    if (this.picks.includes(card)) {
      this.pick(this.picks.filter((other) => other !== card));
    } else if (this.picks.length < GAME_SIZE) {
      this.pick([...this.picks, card]);
    } else {
      this.draw();
      this.status.textContent = word("web-full");
    }
  }

  /** @param {Card[]} picks */
  pick(picks) {
    this.picks = picks;
    keepPicks(picks);
    this.draw();
  }

  draw() {
    for (const [card, { tile, tick }] of this.tiles) {
      tick.checked = this.picks.includes(card);
      tile.classList.toggle("picked", tick.checked);
    }
    const count = word("web-picked", { count: this.picks.length, total: GAME_SIZE });
    this.status.replaceChildren(count, span("tags", ` ${this.picks.map(({ id }) => id).join(", ")}`));
  }

  start() {
    if (this.picks.length < GAME_SIZE) {
      this.status.textContent = word("web-too-few", { count: GAME_SIZE - this.picks.length });
      return;
    }
    keepPicks([]);
    comeBackTo(GAME_BUTTON);
    startGame(this.picks);
  }

  dock() {
    const deal = button(word("web-deal"), () => this.pick(dealtCards()), "", icon("dice"));
    const start = button(word("web-start"), () => this.start(), "main");
    return box("dock", this.status, deal, start);
  }
}

/** @type {(game: Game, redraw: () => void) => HTMLElement} */
function pausedDock(game, redraw) {
  const resume = link(word("web-resume"), GAME_ADDRESS, "main");
  resume.dataset.place = GAME_BUTTON;
  const status = element("p", {}, word("web-paused"), span("tags", ` ${placeInGame(game)}`));
  return box(
    "dock",
    status,
    button(word("web-quit"), () => askToQuit(redraw)),
    resume,
  );
}

/** @type {(cards: Card[], tileOf: (card: Card) => HTMLElement) => HTMLElement[]} */
function inSections(cards, tileOf) {
  // In a row of its own, the practice card would push all that can be picked off the first screen.
  const firstSection = cards.find(({ practice }) => !practice)?.section;
  /** @type {(card: Card) => string | undefined} */
  const sectionOf = (card) => card.section ?? (card.practice ? firstSection : undefined);
  return [...new Set(cards.map(sectionOf))].map((name) => {
    const tiles = cards.filter((card) => sectionOf(card) === name).map(tileOf);
    const heading = name && box("section-top", ...sectionLook(name, element("h3", {}, name)));
    return element("section", {}, heading, element("ul", { class: "tiles cards" }, ...tiles));
  });
}

/** @type {(page: number) => void} */
export function pickCards(page) {
  const redraw = () => pickCards(page);
  const game = storedGame();
  const paused = game && game.at < game.cards.length ? game : null;
  const canPick = !paused && scoredCards.length > 0;
  const picker = new Picker();
  const { shown, pages } = pageOf(FIRST_ADDRESS, view.cards, page);
  const screen = home(
    redraw,
    element("h2", {}, canPick ? counted("web-pick", GAME_SIZE) : word("web-cards")),
    pages,
    ...inSections(shown, (card) => picker.tile(card, canPick)),
    paused && pausedDock(paused, redraw),
    canPick && picker.dock(),
  );
  picker.draw();
  show(screen);
  keepPlace(`1:${page}`);
}
