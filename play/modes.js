// The ways to play a booklet or a book: its lists of puzzles, and on the keychain two more.
import { view } from "./data.js";
import { box, element, link, paragraph, show } from "./dom.js";
import { home } from "./home.js";
import { makeYourOwn, playRandom } from "./homemade.js";
import { icon } from "./icons.js";
import { addressOf } from "./puzzle.js";
import { hasResult, resultOf } from "./results.js";
import { RULES } from "./rule.js";
import { passing } from "./storage.js";
import { cardFace, comeBackTo, keepPlace, pageOf, sectionLook } from "./tiles.js";
import { dotted, setName, word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @typedef {{name: string, cards: Card[], open?: (back: string) => void}} Mode
 */

/** @type {(card: Card) => string} */
function listName({ set, section, rule }) {
  const name = dotted(set && setName(set), section);
  return name || word(RULES[rule].mark ?? "booklet-presets");
}

/** @type {(rule: Card["rule"]) => Mode[]} */
function listsOf(rule) {
  /** @type {Map<string, Mode>} */
  const lists = new Map();
  for (const card of view.cards.filter((card) => card.rule === rule)) {
    const name = listName(card);
    if (!lists.has(name)) lists.set(name, { name, cards: [] });
    lists.get(name)?.cards.push(card);
  }
  return [...lists.values()];
}

/** @type {(key: string, open: (back: string) => void) => Mode[]} */
const onKeychain = (key, open) => (view.keychain ? [{ name: word(key), cards: [], open }] : []);

/** Links name a mode by its place here, so this order is fixed. */
export const modes = [
  ...listsOf("free"),
  ...onKeychain("web-random", playRandom),
  ...listsOf("lit-only"),
  ...onKeychain("own-title", makeYourOwn),
  ...listsOf("toggle"),
];

/** @type {(mode: Mode) => string} */
export const modeAddress = (mode) => `#mode=${modes.indexOf(mode) + 1}`;

/** The list that was shown last, or else the first. */
function lastList() {
  const lists = modes.filter(({ open }) => !open);
  return lists.find((list) => modeAddress(list) === passing.read("list")) ?? lists[0];
}

/** @type {(current: Mode) => ?HTMLElement} */
function modeTabs(current) {
  if (modes.length === 1) return null;
  const tabs = modes.map((mode) => {
    const href = modeAddress(mode);
    const tab = element(
      "a",
      { href, "aria-current": String(mode === current), "data-place": href },
      mode.name,
    );
    tab.addEventListener("click", () => comeBackTo(href));
    return tab;
  });
  return element("nav", { class: "tabs", "aria-label": word("web-nav") }, ...tabs);
}

/** @type {(list: Mode) => HTMLElement} */
function listTop({ name, cards }) {
  const atPar = cards.filter((card) => resultOf(card).best === card.par);
  const progress = paragraph(word("web-progress", { count: atPar.length, total: cards.length }), "tags");
  const unplayed = cards.find((card) => !hasResult(card));
  const label = word(unplayed === cards[0] ? "web-play" : "web-resume");
  const play = unplayed && link(label, addressOf(unplayed), "main", icon("play"));
  return box("list-top", box("", element("h2", {}, name), progress), play);
}

/** @type {(card: Card) => HTMLElement} */
function listTile(card) {
  const attributes = { class: "tile", href: addressOf(card), "data-place": card.id };
  return element("li", {}, element("a", attributes, ...cardFace(card)));
}

/** @type {(mode: Mode, page: number) => void} */
export function openMode(mode, page) {
  if (mode.open) {
    mode.open(modeAddress(lastList()));
    return;
  }
  const { overList } = RULES[mode.cards[0].rule];
  const { shown, pages } = pageOf(modeAddress(mode), mode.cards, page);
  const screen = home(
    () => openMode(mode, page),
    modeTabs(mode),
    listTop(mode),
    box("section-top", ...sectionLook(mode.cards[0].section)),
    overList && paragraph(word(overList)),
    pages,
    element("ul", { class: "tiles" }, ...shown.map(listTile)),
  );
  show(screen);
  // On a phone, many tabs scroll sideways.
  screen.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  passing.write("list", modeAddress(mode));
  keepPlace(`${modes.indexOf(mode) + 1}:${page}`);
}
