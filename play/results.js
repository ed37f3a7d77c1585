// Each card's best result, and whether its player has had help with it.
import { firstBests, lasting } from "./storage.js";

/**
 * @import {Card} from "./data.js"
 * @typedef {{best: ?number, helped: boolean}} Result
 */

const PRINTED_CODE_LENGTH = 4;

/** @type {(card: Card) => Result} */
export function resultOf(card) {
  const stored = lasting.read(`result:${card.code}`) ?? {
    best: firstBests.read(card.code.slice(0, PRINTED_CODE_LENGTH)),
  };
  const isPossible = Number.isInteger(stored.best) && stored.best >= card.par;
  return { best: isPossible ? stored.best : null, helped: stored.helped === true };
}

/** @type {(card: Card, result: Result) => void} */
const keepResult = (card, result) => lasting.write(`result:${card.code}`, result);

/** @type {(card: Card) => boolean} */
export function hasResult(card) {
  const { best, helped } = resultOf(card);
  return best !== null || helped;
}

/**
 * Whether a solve could still become a card's best.
 * @type {(card: Card) => boolean}
 */
export function canImprove(card) {
  const { best, helped } = resultOf(card);
  return !helped && best !== card.par;
}

/**
 * Whoever has seen a part of the answer could just repeat it, so from now on the card gets no new best.
 * @type {(card: Card) => void}
 */
export const noteHelp = (card) => keepResult(card, { ...resultOf(card), helped: true });

/**
 * Keeps a solve if it is the best, and tells whether it is.
 * @type {(card: Card, presses: number) => boolean}
 */
export function noteSolve(card, presses) {
  const { best, helped } = resultOf(card);
  const isBest = !helped && presses < (best ?? Infinity);
  if (isBest) keepResult(card, { best: presses, helped });
  return isBest;
}

/**
 * The names of the rings that last solved a card with letters, with help or without.
 * @type {(card: Card) => ?unknown[]}
 */
export function solvingRings(card) {
  const names = lasting.read(`rings:${card.code}`);
  return Array.isArray(names) ? names : null;
}

/** @type {(card: Card, names: string[]) => void} */
export const noteRings = (card, names) => lasting.write(`rings:${card.code}`, names);

/**
 * An empty result is stored, since it must also hide one under the older keys. An attempt that has had help goes too.
 * @type {(cards: Card[]) => void}
 */
export function forgetResults(cards) {
  for (const card of cards.filter(hasResult)) {
    keepResult(card, { best: null, helped: false });
    lasting.write(`rings:${card.code}`, null);
    if (lasting.read(`attempt:${card.code}`)?.forfeit) lasting.write(`attempt:${card.code}`, null);
  }
}
