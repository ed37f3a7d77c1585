// The few choices that most people need. All others are folded away below them.
import { button, fold, hint, outcomeOf } from "../parts/basics.js";
import { choiceField, keyField, listField } from "../parts/fields.js";
import { isForPencil, nameOf, optionsOf } from "../parts/names.js";
import { numberField, textField } from "../parts/typing.js";
import { box, h } from "../parts/view.js";
import { countSheets, makeNewPuzzles, recipeOf } from "../work/recipes.js";
import { ownPagesFold } from "./own-pages.js";
import { riddleFold } from "./riddle.js";
import { picturesFold, printingFold, rulesFold, wordsFold } from "./settings.js";

/**
 * @import {Recipe} from "../engine/types.js"
 * @import {Field, Option} from "../parts/fields.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 */

/** @type {Option[]} */
const BOARDS = [
  ["3x3", "Square, 3 × 3"],
  ["4x4", "Square, 4 × 4"],
  ["5x5", "Square, 5 × 5"],
  ["6x6", "Square, 6 × 6"],
  ["hexagon:3", "Honeycomb"],
  ["triangle:5", "Triangle"],
];

/** @type {Option[]} */
const MORE_BOARDS = [
  ["4x4 5x5", "4 × 4, then 5 × 5"],
  ["4x4 5x5 6x6", "From 4 × 4 up to 6 × 6"],
  ["panel", "A row of lamps, with switches"],
];

/** @type {Option[]} These go only with free play. */
const FAMILY_BOARDS = [
  ["3x3:mod3", "Three states, 3 × 3"],
  ["5x5:mod3", "Three states, 5 × 5"],
  ...["merlin", "xl-25", "orbix", "cube:2"].map(
    (name) => /** @type {Option} */ ([name, nameOf("shape", name.split(":")[0])]),
  ),
];

/** @type {Option[]} */
const SWITCHBOARDS = [
  ["chosen", "Chosen for you"],
  ["5x5:king", "Square, 5 × 5"],
  ["6x6:king", "Square, 6 × 6"],
  ["7x7:king", "Square, 7 × 7"],
  ["8x8:king", "Square, 8 × 8"],
  ["10x10:king", "Square, 10 × 10"],
  ["6x6:sight", "Line of sight, 6 × 6"],
  ["8x8:sight", "Line of sight, 8 × 8"],
  ["6x6:knight", "Knight’s moves, 6 × 6"],
  ["hexagon:3", "Honeycomb"],
  ["hexagon:4", "Large honeycomb"],
  ["triangle:7", "Triangle"],
];

/** @type {Record<string, string>} The boards that puzzles begin on when they stop being switchboards. */
const USUAL_BOARDS = { worksheet: "4x4 5x5", book: "4x4 5x5 6x6", cards: "5x5", booklet: "5x5" };

/** @type {Option[]} */
export const DIFFICULTIES = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["rising", "Easy to hard"],
];

/** @type {Option[]} */
const STYLES = [
  ["switchboards", "Switchboards: each cell is a lamp or a switch"],
  ["logic", "Logic: some switches are jammed, and no guess is needed"],
  ["free", "Free play: any switch may be pressed"],
  ["lit-only", "Lit only: just a lamp that is on may be pressed"],
  ["toggle", "Toggle: press a lamp that is on, then one that is off, in turn"],
];

/** @type {Option[]} */
const BOOK_PAGES = [
  ["6x9in", "6 × 9 inches"],
  ["5x8in", "5 × 8 inches"],
  ["8.5x11in", "8.5 × 11 inches"],
  ["a5", "A5"],
];

/** The engine has the limits. These only keep a slip of the finger from starting long work. */
const [MOST_PUZZLES, MOST_SHEETS, MOST_HOLES] = [2000, 200, 20];

/** @type {(work: Work, choice: keyof Recipe, label: string, help?: string) => Field<any>} */
function recipeField(work, choice, label, help) {
  const name = `recipe.${choice}`;
  return {
    work,
    name,
    label,
    help,
    value: recipeOf(work)[choice],
    set: (value) => makeNewPuzzles(work, name, { [choice]: value }),
  };
}

/**
 * Switchboards and free play have boards of their own, so a change of style may choose the board too.
 * @type {(work: Work) => Tag}
 */
function styleField(work) {
  const field = recipeField(work, "style", "How they are played");
  /** @param {string} style */
  function set(style) {
    let { board } = recipeOf(work);
    if (style === "switchboards") board = "chosen";
    else if (work.desk.style === "switchboards" || FAMILY_BOARDS.some(([name]) => name === board))
      board = USUAL_BOARDS[work.desk.values.layout];
    return makeNewPuzzles(work, field.name, { style, board });
  }
  return listField({ ...field, set: (style) => set(style ?? "") }, STYLES);
}

/** @type {(work: Work) => Tag} */
function sheetsField(work) {
  const field = recipeField(
    work,
    "sheets",
    "Different sheets",
    "One for each pupil. A new one is as hard as the first.",
  );
  return numberField(
    { ...field, set: (sheets) => countSheets(work, field.name, sheets ?? 1) },
    1,
    MOST_SHEETS,
  );
}

/**
 * What is printed on top of the puzzles that are counted.
 * @type {(work: Work) => string | undefined}
 */
function besides({ desk }) {
  if (desk.values.layout === "booklet") return "The booklet adds some random ones.";
  return desk.cards.some((card) => card.practice) ? "Not counting any for practice." : undefined;
}

/** @type {(work: Work) => Child[]} */
function puzzleChoices(work) {
  const isWorksheet = work.desk.values.layout === "worksheet";
  const own =
    recipeOf(work).board === "own" ? [/** @type {Option} */ (["own", "As under the tab “Board”"])] : [];
  const boards =
    work.desk.style === "switchboards"
      ? SWITCHBOARDS
      : [...BOARDS, ...MORE_BOARDS, ...(work.desk.style === "free" ? FAMILY_BOARDS : [])];
  return [
    listField(recipeField(work, "board", "Board"), [...own, ...boards]),
    numberField(
      recipeField(work, "count", isWorksheet ? "Puzzles on a sheet" : "How many puzzles", besides(work)),
      1,
      MOST_PUZZLES,
    ),
    choiceField(recipeField(work, "difficulty", "Difficulty"), DIFFICULTIES),
    (isWorksheet || work.version.editions.length > 1) && sheetsField(work),
  ];
}

/** @type {(work: Work) => Child[]} */
function pageChoices(work) {
  const { desk } = work;
  return [
    choiceField(keyField(work, "theme", "Look"), optionsOf(desk, "theme")),
    listField(keyField(work, "language", "Language of the pages"), optionsOf(desk, "language")),
    desk.values.layout === "book"
      ? listField(keyField(work, "print.trim", "Page size"), BOOK_PAGES)
      : listField(keyField(work, "print.paper", "Paper"), optionsOf(desk, "print.paper")),
  ];
}

/** @type {(work: Work) => Child[]} */
export function basicsPanel(work) {
  const { desk } = work;
  return [
    box(
      "row head",
      h("h2", {}, "Make it yours"),
      button("New puzzles", () => makeNewPuzzles(work, "recipe", {}), { sign: "dice" }),
    ),
    hint("Change what you like, and the pages follow."),
    ...outcomeOf(work, "recipe"),
    box(
      "fields",
      box("field wide", textField(keyField(work, "title", "Title"))),
      desk.values.layout === "book" && box("field wide", textField(keyField(work, "author", "Author"))),
      ...puzzleChoices(work),
      ...pageChoices(work),
    ),
    box(
      "folds",
      fold(
        "Kind of puzzle",
        box("field wide", styleField(work)),
        numberField(recipeField(work, "holes", "Holes in each square board"), 0, MOST_HOLES),
        listField(keyField(work, "layout", "Print them as"), optionsOf(desk, "layout")),
      ),
      riddleFold(work),
      wordsFold(work),
      ownPagesFold(work),
      picturesFold(work),
      !isForPencil(desk) && rulesFold(work),
      printingFold(work),
    ),
  ];
}
