// A riddle, whose answer is spelled by the letters of the switches that are ringed.
import { button, fold, outcomeOf } from "../parts/basics.js";
import { keyField } from "../parts/fields.js";
import { hasLetters, isForPencil } from "../parts/names.js";
import { textField } from "../parts/typing.js";
import { box } from "../parts/view.js";
import { makeNewPuzzles, recipeOf } from "../work/recipes.js";

/**
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 */

/** @type {(work: Work, field: string) => Promise<boolean>} */
const removeRiddle = (work, field) => work.change(field, { of: "no-riddle" });

/** @type {(work: Work) => Tag} */
function answerField(work) {
  const name = "recipe.spell";
  const which = work.desk.values.layout === "book" ? "of a few puzzles " : "";
  const help = `The ringed switches ${which}spell it. A new answer makes new puzzles; press Enter to use it.`;
  /** @param {?string} text */
  async function set(text) {
    const spell = text?.trim();
    if (spell) await makeNewPuzzles(work, name, { spell });
    else if (hasLetters(work.desk)) await removeRiddle(work, name);
  }
  const value = recipeOf(work).spell ?? "";
  return textField({ work, name, label: "Its answer", help, value, set }, { waitsForTheEnd: true });
}

/** @type {(work: Work) => Child} */
export function riddleFold(work) {
  const { desk } = work;
  const hasRiddle = hasLetters(desk) || Boolean(desk.values.riddle);
  if (!hasRiddle && !(isForPencil(desk) && desk.style === "switchboards")) return null;
  const help = hasLetters(desk) ? undefined : "It is printed once it has an answer.";
  return fold(
    "A riddle",
    box("field wide", textField(keyField(work, "riddle", "The riddle", help))),
    desk.style === "switchboards" && box("field wide", answerField(work)),
    hasRiddle &&
      box(
        "field wide row",
        button("Remove the riddle", () => removeRiddle(work, "riddle.none"), { sign: "bin" }),
      ),
    ...outcomeOf(work, "riddle.none"),
  );
}
