// Having new puzzles made from a few choices.
import { confirmed } from "../parts/dialog.js";
import { newSeed } from "./chance.js";

/**
 * @import {Recipe} from "../engine/types.js"
 * @import {Work} from "./work.js"
 */

/**
 * The choices that would make puzzles like the present ones. The difficulty is empty where none is known.
 * @type {(work: Work) => Recipe}
 */
export function recipeOf({ version, desk }) {
  return {
    ...{ board: "own", difficulty: "", holes: 0, ...version.recipe },
    style: desk.style,
    count: desk.cards.filter((card) => !card.practice).length || 1,
    sheets: version.editions.length,
  };
}

/** @type {(recipe: Recipe) => Recipe} */
export const seeded = (recipe) => ({ ...recipe, difficulty: recipe.difficulty || "rising", seed: newSeed() });

/**
 * Replaces all puzzles, after asking if any was set by hand or came from a file.
 * @type {(work: Work, field: string, choices: Partial<Recipe>) => Promise<boolean>}
 */
export async function makeNewPuzzles(work, field, choices) {
  await work.queue;
  const warning = "This choice makes new puzzles in place of all that are here now. Undo brings them back.";
  if (work.version.isHandmade && !(await confirmed("Replace the puzzles?", warning, "Make new puzzles")))
    return false;
  const recipe = seeded({ ...recipeOf(work), ...choices });
  const { board, difficulty, holes } = recipe;
  const marks = { recipe: { board, difficulty, holes }, isHandmade: false };
  return work.change(field, { of: "new-cards", recipe }, { doing: "Making new puzzles", marks });
}
