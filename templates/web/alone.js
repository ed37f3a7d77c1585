// A puzzle that is played by itself, and not in a game.
import { link } from "./dom.js";
import { icon } from "./icons.js";
import { Play } from "./play.js";
import { addressOf, puzzleOf } from "./puzzle.js";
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

/** @type {(card: Card, list: string, following?: Card) => void} */
export function playAlone(card, list, following) {
  const next = following && link(word("web-next"), addressOf(following), "main", icon("next"));
  new Play(puzzleOf(card), { ...keptUnder(card.code), back: backLink(list), next }).open();
  comeBackTo(card.id);
}
