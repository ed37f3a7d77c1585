// The board of the chosen puzzle: its shape, and what a press does.
import { button, counted, hint, outcomeOf } from "../parts/basics.js";
import { fileField, listField, tickField } from "../parts/fields.js";
import { isFaulty, isSwitchboard, nameOf } from "../parts/names.js";
import { numberField } from "../parts/typing.js";
import { box, h } from "../parts/view.js";
import { goTo } from "../work/address.js";
import { newSeed } from "../work/chance.js";
import { drawnParts, isFreelyDrawn, mayLose, maySpoilRiddle } from "../work/losses.js";
import { recipeOf, renewBoard } from "../work/recipes.js";
import { boardDrawing } from "./board-drawing.js";

/**
 * @import {Board, Card, Change, Desk, Grid} from "../engine/types.js"
 * @import {Field, Option} from "../parts/fields.js"
 * @import {Child} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 * @import {Send} from "./board-drawing.js"
 */

/** @typedef {{name: string, label: string, change: () => Change}} Shape */

/** @type {(shorthand: string) => Shape} */
function figure(shorthand) {
  const [name] = shorthand.split(":");
  return { name, label: nameOf("shape", name), change: () => ({ do: "shape", shorthand }) };
}

/** @type {(desk: Desk) => Shape[]} */
const shapesOf = (desk) => [
  { name: "grid", label: "Rows and columns", change: () => ({ do: "shape", shorthand: "5x5" }) },
  ...desk.figures.map(figure),
  {
    name: "row",
    label: "A row of lamps, with switches",
    change: () => ({ do: "panel", lamps: 7, seed: newSeed() }),
  },
  { name: "free", label: "My own drawing or picture", change: () => ({ do: "free" }) },
];

/**
 * Those that can hold a switchboard.
 * @type {(desk: Desk) => Shape[]}
 */
const switchboardShapesOf = (desk) => [
  { name: "grid", label: "Rows and columns", change: () => ({ do: "shape", shorthand: "6x6:king" }) },
  ...desk.switchboard_figures.map(figure),
];

/** @type {Option[]} */
const PATTERNS = [
  ["plus", "Its lamp and the four beside it"],
  ["diagonal", "Its lamp and the four at its corners"],
  ["king", "Its lamp and all eight around it"],
  ["knight", "Its lamp and those a knight’s move away"],
  ["row-column", "Its whole row and column"],
];
/** @type {Option[]} */
const SWITCHBOARD_PATTERNS = [
  ["king", "The lamps all around it"],
  ["plus", "The lamps at its sides"],
  ["diagonal", "The lamps at its corners"],
  ["knight", "The lamps a knight’s move away"],
  ["row-column", "The lamps of its row and column"],
];
/** @type {Option} */
const SIGHT = ["sight", "The lamps in its line of sight"];
/** @type {Option} */
const OWN_WIRING = ["listed", "The lamps that I wire to it"];
const [LONGEST_SIDE, LARGEST_RING, MOST_STATES] = [32, 100, 9];

/** @type {(board: Board) => string} */
function shapeOf(board) {
  // A toy's shorthand is just its name.
  if (board.shorthand?.match(/^[a-z][^:]*$/)) return board.shorthand;
  if (board.kind === "grid") return "grid";
  if (!board.places) return "row";
  return board.shorthand?.split(":")[0] ?? "free";
}

/** @type {(grid: Grid) => Change} */
const asGrid = ({ rows, columns, pattern, wrap }) => ({
  do: "shape",
  shorthand: `${rows}x${columns}:${pattern}${wrap ? ":wrap" : ""}`,
});

/**
 * What a switch may flip on a board that has these cards.
 * @type {(board: Board, cards: Card[]) => Option[]}
 */
function wiringsFor(board, cards) {
  const isGrid = board.kind === "grid";
  if (!cards.some(isSwitchboard)) {
    if (board.wiring === "neighbours")
      return [["neighbours", "The lamps linked to it, but not its own"], OWN_WIRING];
    return isGrid ? [...PATTERNS, OWN_WIRING] : [["links", "Its lamp and those linked to it"], OWN_WIRING];
  }
  if (!isGrid) return [["links", "The lamps next to it"]];
  return cards.every(isSwitchboard) ? [...SWITCHBOARD_PATTERNS, SIGHT] : PATTERNS;
}

const mayDropWiring = () =>
  mayLose(["their names and their wiring"], "Give up these switches?", "Give them up");

/** @type {(work: Work, board: Board, cards: Card[], send: Send) => Child[]} */
function shapeFields(work, board, cards, send) {
  /** @type {(key: string, label: string, value: any, change: (value: any) => Change) => Field<any>} */
  const field = (key, label, value, change) => ({
    work,
    name: `board.${key}`,
    label,
    value,
    set: (chosen) => send(change(chosen), `board.${key}`),
  });
  const pattern = board.wiring === "listed" ? "plus" : board.wiring;
  const grid = board.kind === "grid" && {
    rows: board.rows,
    columns: board.columns,
    wrap: board.wrap,
    pattern,
  };
  const shape = shapeOf(board);
  const hasSwitchboards = cards.some(isSwitchboard);
  const shapes = hasSwitchboards ? switchboardShapesOf(work.desk) : shapesOf(work.desk);
  const help = hasSwitchboards ? "Other kinds of puzzle, under “Basics”, have more shapes." : undefined;
  const size = Number(board.shorthand?.split(":")[1]);

  /** @param {string} name */
  async function reshape(name) {
    const lost = name === "free" ? [] : drawnParts([board]);
    if (!(await mayLose(lost, "Give up this board?", "Give it up"))) return false;
    const chosen = shapes.find((other) => other.name === name);
    return chosen && send(chosen.change(), "board.shape");
  }

  /** @param {string} wiring */
  async function rewire(wiring) {
    if (wiring === "listed") return send({ do: "list-switches" }, "board.wiring");
    if (board.wiring === "listed" && !(await mayDropWiring())) return false;
    if (board.wiring === "listed") await send({ do: "seat-switches" }, "board.wiring");
    return grid && send(asGrid({ ...grid, pattern: wiring }), "board.wiring");
  }
  const wiring = {
    work,
    name: "board.wiring",
    label: "A switch flips",
    value: board.wiring,
  };

  return [
    listField(
      { work, name: "board.shape", label: "Shape", help, value: shape, set: (name) => reshape(name ?? "") },
      shapes.map(({ name, label }) => [name, label]),
    ),
    shape !== "row" &&
      listField({ ...wiring, set: (value) => rewire(value ?? "") }, wiringsFor(board, cards)),
    grid && [
      numberField(
        field("rows", "Rows", grid.rows, (rows) => asGrid({ ...grid, rows })),
        1,
        LONGEST_SIDE,
      ),
      numberField(
        field("columns", "Columns", grid.columns, (columns) => asGrid({ ...grid, columns })),
        1,
        LONGEST_SIDE,
      ),
      board.wiring !== "listed" &&
        tickField(field("wrap", "Opposite edges meet", grid.wrap, (wrap) => asGrid({ ...grid, wrap }))),
    ],
    !grid &&
      size > 0 &&
      numberField(
        field("size", "Size", size, (to) => ({ do: "shape", shorthand: `${shape}:${to}` })),
        2,
        LARGEST_RING,
      ),
    (!hasSwitchboards || board.states > 2) &&
      numberField(
        {
          ...field("states", "States of a lamp", board.states, (count) => ({ do: "states", count })),
          help: "Two are on and off. With more, a press counts up.",
        },
        2,
        MOST_STATES,
      ),
    isFreelyDrawn(board) &&
      fileField(
        { work, name: "board.picture", label: "Picture under the lamps", value: board.picture },
        (file) => ({
          of: "board",
          board: board.name,
          change: { do: "picture", file },
        }),
      ),
  ];
}

/** @type {(work: Work) => Child} */
function boardList({ desk, position }) {
  const options = desk.boards.map((_, index) =>
    h("option", { value: String(index) }, `Board ${index + 1} of ${desk.boards.length}`),
  );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    goTo({ card: desk.cards.findIndex(({ board }) => board === Number(target.value)) });
  return (
    desk.boards.length > 1 &&
    h(
      "select",
      { "aria-label": "Board to draw on", value: String(desk.cards[position].board), onchange },
      options,
    )
  );
}

/** @type {(cards: Card[]) => string} */
function outcome(cards) {
  const faulty = cards.filter(isFaulty).length;
  const stuck = cards.filter((card) => card.stuck.length > 0).length;
  const advice = "When the board is as you want it, make new ones.";
  if (faulty > 0)
    return `On this board, ${counted(faulty, "puzzle")} of ${cards.length} can’t be printed. ${advice}`;
  if (stuck > 0)
    return `On this board, reasoning gets stuck in ${counted(stuck, "puzzle")} of ${cards.length}. ${advice}`;
  return `${counted(cards.length, "puzzle is", "puzzles are")} on this board, and proved.`;
}

/** @type {(work: Work) => Child[]} */
export function boardPanel(work) {
  const { desk, position } = work;
  const index = desk.cards[position].board;
  const cards = desk.cards.filter((card) => card.board === index);
  const { difficulty, holes, spell } = recipeOf(work);
  const marks = { recipe: { board: "own", difficulty, holes, spell } };
  /** @type {Send} */
  const send = (change, field = "board") =>
    work.change(
      field,
      () => ({ of: "board", board: work.desk.boards[work.desk.cards[position].board].name, change }),
      { marks, isWanted: (after) => maySpoilRiddle(work.desk, after) },
    );
  const needsNewOnes = cards.some((card) => isFaulty(card) || card.stuck.length > 0);
  const kept = cards.some(isSwitchboard) ? "switches" : "lit lamps";
  const ofSheet = work.version.editions.length > 1 && `Sheet ${work.sheet + 1}: `;
  const renew = button("Make new puzzles", () => renewBoard(work, "renew", index), {
    sign: "dice",
    kind: needsNewOnes ? "main" : "",
  });
  return [
    box("row head", h("h2", {}, "Draw the board"), boardList(work)),
    hint(`The puzzles keep the ${kept} that still have a place, and are proved again after each change.`),
    box("fields", ...shapeFields(work, desk.boards[index], cards, send)),
    box("desk", ...boardDrawing(work, desk.boards[index], send)),
    box(
      `row head ${needsNewOnes ? "note in-sight" : ""}`,
      h("p", { role: "status" }, ofSheet, outcome(cards)),
      renew,
    ),
    ...outcomeOf(work, "renew"),
  ];
}
