// Best results, per edition and check code. Where the browser blocks storage, they last for the visit.
import { view } from "./data.js";

/** @import {Card} from "./data.js" */

/** @type {Map<string, number>} */
const thisVisit = new Map();

/** @type {(card: Card) => string} */
const keyOf = (card) => `lampwright:${view.about.title}:${card.code}`;

/** @type {(card: Card) => ?number} */
export function bestOf(card) {
  try {
    const stored = Number(localStorage.getItem(keyOf(card)));
    if (Number.isInteger(stored) && stored >= card.par)
      return Math.min(stored, thisVisit.get(keyOf(card)) ?? stored);
  } catch {
    // Storage is blocked; this visit's results are all there is.
  }
  return thisVisit.get(keyOf(card)) ?? null;
}

/**
 * Keeps a result if it is the best, and tells whether it will outlast the visit.
 * @type {(card: Card, presses: number) => boolean}
 */
export function record(card, presses) {
  const best = Math.min(presses, bestOf(card) ?? presses);
  thisVisit.set(keyOf(card), best);
  try {
    localStorage.setItem(keyOf(card), String(best));
    return true;
  } catch {
    return false;
  }
}
