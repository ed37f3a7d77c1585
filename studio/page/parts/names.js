// What the studio calls things that the edition file has other names for.
import { capital } from "./basics.js";

/**
 * @import {Card, Desk} from "../engine/types.js"
 * @import {Option} from "./fields.js"
 */

/** @type {Record<string, Record<string, string>>} */
const CHOICES = {
  layout: { cards: "Card game", booklet: "Pocket booklet", worksheet: "Worksheets", book: "Puzzle book" },
  shape: {
    hexagon: "Honeycomb",
    cube: "Cube, unfolded",
    merlin: "Magic square, as on Merlin",
    "xl-25": "Knight’s moves, as on XL-25",
    orbix: "Globe, as on Orbix",
  },
  theme: { cafe: "Café" },
  "print.paper": { a4: "A4", letter: "US Letter" },
  "print.backs": {
    none: "No backs",
    "duplex-long": "Two-sided, flipped on the long edge",
    "duplex-short": "Two-sided, flipped on the short edge",
    hand: "I turn the stack over by hand",
    fold: "Folded and glued",
  },
  "print.answers": {
    back: "At the back of the book",
    separate: "In a booklet of their own",
    foot: "Also upside down at the foot of each sheet",
    next: "Also on the following sheet",
  },
  "print.printer": {
    kdp: "Amazon KDP",
    lulu: "Lulu",
    gamecrafter: "The Game Crafter",
    makeplayingcards: "MakePlayingCards",
    none: "None chosen",
  },
  "print.images": { png: "As PNG", svg: "As SVG", none: "None" },
};

/**
 * What a language calls itself.
 * @type {(code: string) => string}
 */
const ownName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

/** @type {(key: string, value: string) => string} */
export function nameOf(key, value) {
  if (key === "language") return capital(ownName(value));
  if (key === "print.card" && /^\d/.test(value)) return `${value.replace("x", " × ")} mm`;
  return CHOICES[key]?.[value] ?? capital(value);
}

/** @type {(desk: Desk, key: string) => Option[]} */
export const optionsOf = (desk, key) => desk.choices[key].map((value) => [value, nameOf(key, value)]);

/** @type {Record<string, [name: string, about: string]>} */
const DOCUMENTS = {
  "play-kit.pdf": ["Play kit", "The rules, the board, the cards and a log."],
  "worksheets.pdf": ["Worksheets", "Each has its own rules, and needs only a pencil."],
  "book.pdf": ["Inside of the book", "To send it to Amazon KDP or Lulu, first choose that under “Printing”."],
  "cover.pdf": ["Cover", "Back, spine and front, measured for this many pages."],
  "booklet.pdf": ["Booklet, in reading order", "For a screen, or for a print shop."],
  "booklet-print.pdf": ["Booklet, to print and fold", "For a printer that prints on both sides."],
  "booklet-simplex.pdf": ["Booklet, for a one-sided printer", "You feed the stack in twice."],
  "zine.pdf": ["Mini booklet", "The first puzzles, on one folded sheet."],
  "board.pdf": ["Board", "To play on, with coins for the lamps."],
  "rules.pdf": ["Just the rules", ""],
  "switch-reference.pdf": ["Just the list of switches", ""],
  "cards.pdf": ["Just the cards", ""],
  "move-log.pdf": ["Just the log", ""],
  "box.pdf": ["Box", "A tuck box for the cards, to cut out and fold."],
  "printer.zip": [
    "Cards for the printer",
    "Both sides of every card of the game, with a list of what to order.",
  ],
  "levels.json": ["Level pack", "For a game on a screen, with each PAR and solution."],
  "puzzles.csv": ["Spreadsheet", "The puzzles and their solutions, a row each."],
  "wiring.csv": [
    "Table of the wiring",
    "Which switch flips which lamp, and each solution, for a real panel.",
  ],
  "calibration.pdf": ["Test sheet", "Shows whether your printer lines up fronts and backs."],
  "play.html": ["Game for the screen", "One file that plays in any browser, offline."],
  "answer-guide.pdf": ["Answers", "Every puzzle’s solution, for the teacher or the host."],
  "host-chart.pdf": [
    "Chart for helpers",
    "What to press, wherever a player has got to. It can be very long.",
  ],
};

/** @type {(file: string) => [name: string, about: string]} */
export const documentNamed = (file) => DOCUMENTS[file] ?? [file, ""];

/** @type {(desk: Desk) => boolean} */
export const isForPencil = (desk) => ["worksheet", "book"].includes(desk.values.layout);

/** @type {(desk: Desk) => string} */
export const chapterWord = (desk) => (desk.values.layout === "cards" ? "group" : "chapter");

/** @type {(time: number) => string} */
export const dateOf = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {(card: Card) => boolean} */
export const isSwitchboard = (card) => card.switch_cells.length > 0;

/** @type {(desk: Desk) => boolean} */
export const hasLetters = (desk) => desk.cards.some((card) => card.letters);

/** @type {(card: Card) => boolean} */
export const isFaulty = (card) => card.remarks.some(({ severity }) => severity === "error");
