// Having new puzzles made from a few choices.
import { counted } from "../parts/basics.js";
import { newSeed } from "./chance.js";
import { versionsOf } from "./kept-works.js";
import { listing } from "./listing.js";
import { drawnParts, lostChapters, lostRiddle, mayLose, maySpoilRiddle } from "./losses.js";

/**
 * @import {Recipe} from "../engine/types.js"
 * @import {Work} from "./work.js"
 */

/**
 * The answer that the puzzles spell, in its words if the edition states those.
 * @type {(work: Work) => string | undefined}
 */
function answerOf({ desk }) {
  return desk.spelled ? String(desk.values.spells ?? desk.spelled) : undefined;
}

/**
 * The choices that would make puzzles like the present ones. The difficulty is empty where none is known.
 * @type {(work: Work) => Recipe}
 */
export function recipeOf(work) {
  const { version, desk } = work;
  const made = { board: "own", difficulty: "", holes: 0, ...version.recipe };
  // Boards are chosen only for switchboards, and the author may have turned those into other puzzles.
  if (made.board === "chosen" && desk.style !== "switchboards") made.board = "own";
  return {
    ...made,
    spell: answerOf(work),
    style: desk.style,
    count: desk.cards.filter((card) => !card.practice).length || 1,
    sheets: version.editions.length,
  };
}

/** @type {(recipe: Recipe) => Recipe} */
export const seeded = (recipe) => ({ ...recipe, difficulty: recipe.difficulty || "rising", seed: newSeed() });

/**
 * Replaces all puzzles. It asks first if any was set by hand or came from a file, or if more would go with them.
 * @type {(work: Work, field: string, choices: Partial<Recipe>) => Promise<boolean>}
 */
export async function makeNewPuzzles(work, field, choices) {
  await work.queue;
  const recipe = seeded({ ...recipeOf(work), ...choices });
  const { board, difficulty, holes, spell } = recipe;
  const dropsOwnBoard = recipeOf(work).board === "own" && board !== "own";
  const lost = [
    ...(work.version.isHandmade ? ["the puzzles that are here now"] : []),
    ...(dropsOwnBoard ? drawnParts(work.desk.boards) : []),
  ];
  return work.change(
    field,
    { of: "new-cards", recipe },
    {
      doing: "Making new puzzles",
      marks: { recipe: { board, difficulty, holes, spell }, isHandmade: false },
      isWanted: (after) =>
        mayLose(
          [...lost, ...lostChapters(work.desk, after), ...lostRiddle(work.desk, after)],
          "Replace the puzzles?",
          "Make new puzzles",
        ),
    },
  );
}

/**
 * Replaces the puzzles on one of the boards, and no others.
 * @type {(work: Work, field: string, index: number) => Promise<boolean>}
 */
export async function renewBoard(work, field, index) {
  await work.queue;
  const { desk, version } = work;
  const lost = version.isHandmade ? ["the puzzles that are on this board now"] : [];
  if (!(await mayLose(lost, "Replace these puzzles?", "Make new puzzles"))) return false;
  const marks = { isHandmade: version.isHandmade && desk.boards.length > 1 };
  const recipe = seeded(recipeOf(work));
  return work.change(
    field,
    { of: "renew-board", board: desk.boards[index].name, recipe },
    { doing: "Making new puzzles", marks, isWanted: (after) => maySpoilRiddle(desk, after) },
  );
}

/**
 * Adds sheets like the first, or drops the last ones. It asks first if those were set by hand or downloaded.
 * @type {(work: Work, field: string, sheets: number) => Promise<boolean>}
 */
export async function countSheets(work, field, sheets) {
  await work.queue;
  const dropped = work.version.editions.length - sheets;
  const mayBePrinted = versionsOf(listing.records, work.id).length > 0;
  const lost =
    dropped > 0 && (work.version.isHandmade || mayBePrinted)
      ? [`${counted(dropped, "sheet")} at the end`]
      : [];
  if (!(await mayLose(lost, "Have fewer sheets?", "Drop them"))) return false;
  const recipe = seeded({ ...recipeOf(work), sheets });
  return work.change(field, { of: "sheets", recipe }, { doing: "Making the sheets" });
}
