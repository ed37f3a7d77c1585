// The first screen: what to make, or what to carry on with.
import { button, hint, troubleList } from "../parts/basics.js";
import { box, h } from "../parts/view.js";
import { keptSection, otherAddressNote } from "./kept.js";

/**
 * @import {Trouble} from "../engine/types.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @typedef {{name: string, title: string, about: string, board?: string}} Example
 *   A starter has the `board` that its puzzles were made on.
 */

/** @type {Example[]} */
const STARTERS = [
  {
    name: "worksheets",
    title: "Worksheets",
    about: "A different sheet for each pupil, and one key for you.",
    board: "chosen",
  },
  {
    name: "book",
    title: "A puzzle book",
    about: "A paperback with lessons, hints, answers and a cover.",
    board: "chosen",
  },
  {
    name: "cards",
    title: "A card game",
    about: "Rules, a board and cards to cut out, for a table of friends.",
    board: "panel",
  },
  {
    name: "booklet",
    title: "A pocket booklet",
    about: "Puzzles on a few folded sheets, to play with coins.",
    board: "5x5",
  },
];

/** @type {Example[]} */
const GAMES = [
  {
    name: "lights-at-closing",
    title: "Lights at Closing",
    about: "Seven lamps in a café, and wiring with a sense of humour.",
  },
  { name: "keychain", title: "Pocket Lamps", about: "The keychain puzzle, as a booklet." },
  {
    name: "skerry-lights",
    title: "Skerry Lights",
    about: "Light twelve lighthouses before the fleet comes home.",
  },
  {
    name: "maths-circle",
    title: "Five Lamps in a Row",
    about: "An hour for a maths circle, with puzzles that can’t be solved.",
  },
  {
    name: "lamp-family",
    title: "A Family of Lamps",
    about: "Six toys in one pocket booklet, from a magic square to a cube.",
  },
];

/** @type {(example: Example, begin: (example: Example) => void) => Tag} */
const exampleButton = (example, begin) =>
  h(
    "button",
    { type: "button", class: "example", onclick: () => begin(example) },
    h("img", { src: `pictures/${example.name}.webp`, alt: "" }),
    h("span", {}, h("strong", {}, example.title), " ", h("span", { class: "hint" }, example.about)),
  );

/** @type {(begin: (example: Example) => void, open: () => void, troubles: Trouble[]) => Child[]} */
export const homeScreen = (begin, open, troubles) => [
  h(
    "header",
    { class: "bar" },
    box("naming brand", h("img", { src: "pictures/icon.svg", alt: "" }), "lampwright studio"),
    button("Open a file…", open, { sign: "open" }),
  ),
  h(
    "main",
    { class: "home", key: "home" },
    h("h1", { tabindex: -1 }, "What would you like to make?"),
    h(
      "p",
      { class: "lead" },
      "Puzzles of lamps and switches: one press flips several lamps, and all must end up right. Each choice opens ready to print, with every answer proved.",
    ),
    troubleList(troubles),
    box(
      "examples",
      STARTERS.map((example) => exampleButton(example, begin)),
    ),
    keptSection(),
    otherAddressNote(),
    h("h2", {}, "Or print a finished game"),
    box(
      "examples games",
      GAMES.map((example) => exampleButton(example, begin)),
    ),
    hint(
      "“Open a file” takes work that you saved, a spreadsheet of puzzles, or a game’s levels. You can also drop files here. Nothing that you make leaves this computer.",
    ),
  ),
];
