// What the engine has proved of a puzzle, in words.
import { button, counted, sentence } from "../parts/basics.js";
import { box, h } from "../parts/view.js";

/**
 * @import {Card, Remark} from "../engine/types.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @typedef {{trust: () => void, pressSwitches: () => void}} Cures
 */

const GRADES = [
  "one lamp at a time tells what to press",
  "two lamps must be compared",
  "three lamps must be compared",
];
/** The findings on a PAR or a key that a file states. */
const FALSE_CLAIMS = ["wrong-par", "wrong-key", "long-key"];

/** @type {(card: Card) => string[]} */
function facts({ grade, difficulty, solutions }) {
  const found = [];
  if (grade) found.push(`Logic grade ${grade}: ${GRADES[grade - 1]}.`);
  else if (difficulty) found.push(`It looks ${difficulty} for its PAR.`);
  if (solutions) found.push(`It has ${counted(solutions, "shortest solution")}.`);
  return found;
}

/** @type {(card: Card, remark: Remark, cures: Cures) => Tag} */
function remarkView(card, { severity, code, cause, fix }, cures) {
  if (code === "already-solved")
    return box("note", h("p", {}, "There is nothing to solve yet. Click some lamps."));
  if (code !== "unsolvable") {
    const cure = FALSE_CLAIMS.includes(code) && button("Use what was proved", cures.trust);
    return box(
      severity === "error" ? "trouble" : "note",
      h("p", {}, h("strong", {}, sentence(cause)), " ", !cure && sentence(fix)),
      cure,
    );
  }
  const [headline, ...why] = cause.split(": ");
  return box(
    "trouble",
    h("p", {}, h("strong", {}, sentence(headline)), " ", sentence(why.join(": "))),
    card.blamed.length > 0 &&
      h(
        "p",
        {},
        "One of the ringed lamps must change. Or undo, and press switches: that always leaves a solution.",
      ),
    !card.lit_only && button("Press switches instead", cures.pressSwitches),
  );
}

/** @type {(card: Card, cures: Cures) => Tag} */
export function verdictView(card, cures) {
  const par =
    card.par &&
    box("par", h("strong", {}, `PAR ${card.par}`), " ", h("span", {}, "the fewest presses, proved"));
  return h(
    "div",
    { class: "verdict", role: "status" },
    par,
    card.par && h("p", {}, facts(card).join(" ")),
    card.remarks.map((remark) => remarkView(card, remark, cures)),
  );
}
