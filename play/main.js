// Which screen the address after the # sign names. People keep these links, so each must go on working.
import { playAlone } from "./alone.js";
import { isCardGame, view } from "./data.js";
import { element } from "./dom.js";
import { FIRST_ADDRESS, playGame, storedGame } from "./game.js";
import { playPattern } from "./homemade.js";
import { modeAddress, modes, openMode } from "./modes.js";
import { lampsOfBits, unescaped } from "./pattern.js";
import { pickCards } from "./picker.js";
import { lasting } from "./storage.js";
import { placeInList } from "./tiles.js";
import { word } from "./words.js";

/** @import {Card} from "./data.js" */

/** @type {(card: Card) => void} */
function openCard(card) {
  const mode = modes.find(({ cards }) => cards.includes(card));
  if (isCardGame || !mode) {
    playAlone(card, placeInList(FIRST_ADDRESS, view.cards, card));
    return;
  }
  const inOrder = modes.flatMap(({ cards }) => cards);
  const following = inOrder[inOrder.indexOf(card) + 1];
  playAlone(card, placeInList(modeAddress(mode), mode.cards, card), following);
}

/** @type {(page: number) => void} */
function openFirstScreen(page) {
  if (isCardGame) pickCards(page);
  else openMode(modes.find(({ open }) => !open) ?? modes[0], page);
}

/**
 * Opens what an address names, and tells whether it named anything.
 * @type {(text: string) => boolean}
 */
function follow(text) {
  const address = new URLSearchParams(unescaped(text));
  const card = view.cards.find(({ id }) => id === address.get("card"));
  const lamps = view.keychain ? lampsOfBits(address.get("puzzle")) : null;
  const mode = Number(address.get("mode"));
  const page = Number(address.get("page") ?? 1);
  if (card) {
    openCard(card);
  } else if (lamps) {
    const back = isCardGame ? FIRST_ADDRESS : modeAddress(modes[modes.length - 1]);
    playPattern({ lamps, litOnly: address.has("lit") }, back);
  } else if (isCardGame && address.has("game")) {
    const game = storedGame();
    if (game) playGame(game);
    else openFirstScreen(1);
  } else if (!isCardGame && modes[mode - 1]) {
    openMode(modes[mode - 1], page);
  } else if (text === "" || mode === 1) {
    openFirstScreen(page);
  } else {
    return false;
  }
  return true;
}

function route() {
  lasting.watchAfresh();
  if (follow(location.hash.slice(1))) return;
  openFirstScreen(1);
  document
    .querySelector("main")
    ?.prepend(element("p", { role: "alert", class: "alert" }, word("web-damaged")));
  scrollTo(0, 0);
}

/**
 * A screen that another tab has overtaken is shown afresh, so that it never writes old play over newer. A tab
 * that was asleep hears of that only at its next tap or key, which was then meant for the old screen.
 * @param {Event} event
 */
function catchUp(event) {
  if (!lasting.isOvertaken()) return;
  if (event.type !== "keydown") event.preventDefault();
  event.stopImmediatePropagation();
  route();
}

for (const type of ["storage", "pageshow", "visibilitychange", "click", "contextmenu", "keydown"]) {
  addEventListener(type, catchUp, true);
}
// A list puts itself back where it was, also when it is reached by a link.
history.scrollRestoration = "manual";
// A copy that was saved for a friend opens on its puzzle.
const { opens } = document.documentElement.dataset;
if (opens && location.hash === "") history.replaceState(null, "", opens);
addEventListener("hashchange", route);
route();
