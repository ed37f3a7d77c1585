// A puzzle that is played by itself, and not in a game.
import { isCardGame } from "./data.js";
import { link } from "./dom.js";
import { stakeOf } from "./game.js";
import { icon } from "./icons.js";
import { playOf } from "./opening.js";
import { addressOf } from "./puzzle.js";
import { lasting } from "./storage.js";
import { comeBackTo } from "./tiles.js";
import { word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @import {Setting} from "./play.js"
 */

/** @type {(address: string) => HTMLElement} */
export const backLink = (address) => link(word("web-back"), address, "round", icon("back"));

/**
 * Keeps an attempt under a name until it is over.
 * @type {(name: string) => Pick<Setting, "stored" | "keep">}
 */
export const keptUnder = (name) => ({
  stored: lasting.read(`attempt:${name}`),
  keep: (stored, isOver) => lasting.write(`attempt:${name}`, isOver ? null : stored),
});

/** @type {(card: Card, list: string, following?: Card) => HTMLElement | undefined} */
function wayOnFrom(card, list, following) {
  if (isCardGame && card.practice) return link(word("web-to-game"), list, "main", icon("next"));
  return following && link(word("web-next"), addressOf(following), "main", icon("next"));
}

/** @type {(card: Card, list: string, following?: Card) => void} */
export function playAlone(card, list, following) {
  const ways = { back: backLink(list), next: wayOnFrom(card, list, following) };
  playOf(card, { ...keptUnder(card.code), ...ways, stake: stakeOf(card) }).open();
  comeBackTo(card.id);
}
