// The count of an attempt: its figures, and its presses in a row.
import { limitOf } from "./attempt.js";
import { box, element } from "./dom.js";
import { resultOf } from "./results.js";
import { figure } from "./table.js";
import { keyOn, word } from "./words.js";

/**
 * @import {Attempt} from "./attempt.js"
 * @import {Puzzle} from "./puzzle.js"
 */

/** The row shows this many presses, which is more than a phone has room for. Earlier ones drop out. */
const MOST_SHOWN = 40;

/**
 * A place for each of some presses, filled or not. The one at PAR stands out.
 * @type {(presses: string[], places: number, par: ?number, first?: number) => HTMLElement}
 */
export function logRow(presses, places, par, first = 0) {
  const row = element("ol", { class: "log", "aria-label": word("web-log"), start: first + 1 });
  for (let index = first; index < places; index++) {
    const place = element("li", {}, presses[index]);
    place.classList.toggle("par", index + 1 === par);
    place.classList.toggle("past", par !== null && index >= par);
    if (index >= presses.length) place.setAttribute("aria-hidden", "true");
    row.append(place);
  }
  return row;
}

/** @type {(puzzle: Puzzle, attempt: Attempt) => ?HTMLElement} */
function lastFigure(puzzle, attempt) {
  const limit = limitOf(puzzle, attempt);
  if (limit !== null) return figure(word("web-limit"), String(limit));
  if (puzzle.card?.most_presses) return figure(word("web-limit"), "–", word("web-no-score"));
  return puzzle.card && figure(word("best"), String(resultOf(puzzle.card).best ?? "–"));
}

/** @type {(puzzle: Puzzle, attempt: Attempt) => HTMLElement} */
export const numbersOf = (puzzle, attempt) =>
  box(
    "numbers",
    figure(word(keyOn(puzzle.board, "count")), String(attempt.log.length)),
    puzzle.par !== null && figure(word("par"), String(puzzle.par), word("web-par-note")),
    lastFigure(puzzle, attempt),
  );

/** @type {(figures: HTMLElement, puzzle: Puzzle, attempt: Attempt) => void} */
export function drawFigures(figures, puzzle, attempt) {
  const count = attempt.log.length;
  const first = Math.max(0, count - MOST_SHOWN);
  const places = Math.max(count, Math.min(MOST_SHOWN, limitOf(puzzle, attempt) ?? puzzle.par ?? 0));
  const labels = attempt.log.map(({ label }) => label);
  const row = logRow(labels, places, puzzle.par, first);
  figures.replaceChildren(numbersOf(puzzle, attempt), row);
  const latest = row.children[count - first - 1];
  if (latest instanceof HTMLElement)
    row.scrollLeft = latest.offsetLeft + latest.offsetWidth - row.clientWidth;
}
