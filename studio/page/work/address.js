// Where the author is, as the address after the # sign says it. So a reload comes back to the same place.
import { redraw } from "../parts/view.js";

/** @typedef {{work: string, tab: string, sheet: number, card: number}} Place */

/** @type {() => Place} */
export function place() {
  const address = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => number} */
  const count = (name) => Math.max(0, Math.floor(Number(address.get(name))) || 0);
  return {
    work: address.get("work") ?? "",
    tab: address.get("tab") ?? "basics",
    sheet: count("sheet"),
    card: count("card"),
  };
}

/**
 * Only another piece of work, or the first screen, is a step for the browser's Back button.
 * @type {(change: Partial<Place>, isStep?: boolean) => void}
 */
export function goTo(change, isStep = false) {
  const { work, tab, sheet, card } = { ...place(), ...change };
  const hash = work
    ? `#${new URLSearchParams({ work, tab, sheet: String(sheet), card: String(card) })}`
    : "#";
  if (isStep) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
  redraw();
}
