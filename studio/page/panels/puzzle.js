// The desk of one puzzle: its lamps to click, and what is proved of it.
import { deskLane } from "../engine/lanes.js";
import { button, fold, hint, troubleList } from "../parts/basics.js";
import { boardView, digitOf } from "../parts/board.js";
import { fileField, segments, tickField } from "../parts/fields.js";
import { chapterWord, isFaulty, isForPencil, isSwitchboard } from "../parts/names.js";
import { play } from "../parts/play.js";
import { textField } from "../parts/typing.js";
import { box, h, redraw } from "../parts/view.js";
import { goTo } from "../work/address.js";
import { lostChapters, mayLose, maySpoilRiddle } from "../work/losses.js";
import { verdictView } from "./verdict.js";

/**
 * @import {Board, Card, Change, Desk, Trouble} from "../engine/types.js"
 * @import {Field, Option} from "../parts/fields.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 */

/** @type {Record<string, [label: string, help: string]>} */
const TOOLS = {
  turn: [
    "Swaps lamp and switch",
    "Turn a lamp into a switch, or back. The other lamps are set so that it can still be solved.",
  ],
  start: ["Lights a lamp", "Click the lamps that are on at the start. Not every pattern can be solved."],
  press: ["Presses a switch", "Scramble the board by pressing switches. That always leaves a way back."],
  target: ["Sets the goal", "Click the lamps that must be on at the end. With none, all must go off."],
  jam: ["Jams a switch", "A jammed switch can’t be pressed. A few of them show where to begin."],
  hole: ["Cuts a hole", "A hole takes a lamp out of this puzzle alone."],
};

const MORE_CLICKS = " Each click gives a lamp its next number.";

/** Until the author picks one, each puzzle has the first of its own. */
let chosenTool = "";
/** @type {?number} Mending should not simply undo the last click. */
let lastClicked = null;
/** @type {?{card: Card, presses: string[]}} It is hidden again as soon as anything changes. */
let shownKey = null;

/** @param {string} tool */
function pickTool(tool) {
  chosenTool = tool;
  redraw();
}

/**
 * What the troubles of the chosen puzzle go by, so that they are not shown with another.
 * @type {(work: Work) => string}
 */
const deskField = (work) => `puzzle.${work.sheet}.${work.position}`;

/**
 * What a puzzle gives up when it gets its first switch cell.
 * @type {(before: Card, after: Card) => string[]}
 */
function lostToSwitchboard(before, after) {
  if (isSwitchboard(before) || !isSwitchboard(after)) return [];
  return [
    ...(before.start.length > 0 ? ["its lit lamps"] : []),
    ...(before.jammed.length > 0 ? ["its jams"] : []),
    ...(before.lit_only ? ["the rule “lit only”"] : []),
    ...(before.toggle ? ["the rule “toggle”"] : []),
  ];
}

/** @type {(before: Desk, after: Desk, card: number, change: Change) => Promise<boolean>} */
async function mayChange(before, after, card, change) {
  if (change.key === "letters") return true;
  if (change.do === "turn") {
    const lost = lostToSwitchboard(before.cards[card], after.cards[card]);
    if (!(await mayLose(lost, "Make this puzzle a switchboard?", "Make it one"))) return false;
  }
  const question = `Take out the last puzzle of a ${chapterWord(before)}?`;
  return (
    (await mayLose(lostChapters(before, after), question, "Take it out")) && maySpoilRiddle(before, after)
  );
}

/** @type {(work: Work, change: Change, card?: number, field?: string, isTyping?: boolean) => Promise<boolean>} */
const changeCard = (work, change, card = work.position, field = deskField(work), isTyping = false) =>
  work.change(
    field,
    { of: "card", card, change },
    {
      marks: { isHandmade: true },
      isTyping,
      isWanted: (after) => mayChange(work.desk, after, card, change),
    },
  );

/** @type {(work: Work, how: "blank" | "copy") => Promise<void>} */
export async function addPuzzle(work, how) {
  const after = how === "blank" ? work.desk.cards.length - 1 : work.position;
  if (!(await changeCard(work, { do: how }, after))) return;
  // Most patterns that are lit at will have no solution, and all that are pressed have one.
  if (how === "blank") chosenTool = "press";
  goTo({ card: after + 1 });
}

/** @type {(work: Work, from: number, to: number) => Promise<void>} */
export async function movePuzzle(work, from, to) {
  if (await changeCard(work, { do: "move", to }, from)) goTo({ card: to });
}

/** @type {(work: Work, card: Card) => void} */
function toggleKey(work, card) {
  const isShown = shownKey?.card === card;
  shownKey = null;
  redraw();
  if (isShown) return;
  work.attempt(deskField(work), async () => {
    shownKey = {
      card,
      presses: (await deskLane.ask("key", { card: work.position }, work.about, "Solving")) ?? [],
    };
  });
}

/**
 * Why a tool can do nothing in a cell of a switchboard, if it can't.
 * @type {(card: Card, tool: string, cell: number) => ?Trouble}
 */
function misfit(card, tool, cell) {
  if (!isSwitchboard(card) || card.holes.includes(cell)) return null;
  const isSwitch = card.switch_cells.includes(cell);
  if (tool === "press" && !isSwitch) return { cause: "that is a lamp", fix: "click a square switch" };
  if (["start", "target"].includes(tool) && isSwitch)
    return { cause: "that is a switch", fix: "click a round lamp" };
  return null;
}

/** @type {(work: Work, board: Board, card: Card, tool: string, cell: number) => void} */
function clickCell(work, board, card, tool, cell) {
  /** @param {Trouble} trouble */
  function refuse(trouble) {
    work.troubles.set(deskField(work), [trouble]);
    redraw();
  }
  lastClicked = cell;
  // When its last switch cell goes, a puzzle has other tools, and this one must stay in the hand.
  if (tool === "turn" && card.switch_cells.length === 1) chosenTool = tool;
  const trouble = misfit(card, tool, cell);
  const seated = board.wires.find(({ seat }) => seat === cell);
  if (trouble) refuse(trouble);
  else if (!["press", "jam"].includes(tool)) changeCard(work, { do: tool, cell });
  else if (seated) changeCard(work, { do: tool, switch: seated.name });
  else refuse({ cause: "that lamp has no switch of its own", fix: "use the switches below the lamps" });
}

/** @type {(board: Board, card: Card) => string[]} */
function toolsFor(board, card) {
  const holes = board.kind === "grid" ? ["hole"] : [];
  if (isSwitchboard(card)) return ["turn", "start", "press", "target", ...holes];
  return [
    "start",
    "press",
    "target",
    "jam",
    ...holes,
    ...(board.can_be_a_switchboard && board.states === 2 ? ["turn"] : []),
  ];
}

/** @type {(work: Work, board: Board, card: Card, tool: string, key: string[]) => Tag} */
function lamps(work, board, card, tool, key) {
  /** @type {(name: string) => number} */
  const seatOf = (name) => board.wires.find((one) => one.name === name)?.seat ?? -1;
  /** @type {(name: string) => string} */
  const timesOf = (name) => `×${key.filter((other) => other === name).length}`;
  return boardView(board, work.version.files, {
    label: tool === "target" ? "The lamps at the end" : "The lamps at the start",
    lit: tool === "target" ? card.target : card.start,
    holes: card.holes,
    jammed: card.jammed.map(seatOf),
    switches: card.switch_cells,
    letters: card.letters,
    stuck: card.stuck,
    ringed: card.blamed,
    ringsMean: "ringed",
    order: new Map(key.map((name, index) => [seatOf(name), board.states > 2 ? timesOf(name) : index + 1])),
    onLamp: (cell) => clickCell(work, board, card, tool, cell),
  });
}

/**
 * The switches that sit on no lamp.
 * @type {(work: Work, board: Board, card: Card, tool: string) => Child}
 */
function looseSwitches(work, board, card, tool) {
  const loose = board.wires.filter(({ seat }) => seat === null);
  const buttons = loose.map(({ name, flips }) => {
    const isJammed = card.jammed.includes(name);
    const label = `${name}: ${flips.map((cell) => board.cells[cell]).join(" ")}${isJammed ? ", jammed" : ""}`;
    const act = () => changeCard(work, { do: tool === "jam" ? "jam" : "press", switch: name });
    return button(label, act, { kind: "switch", sign: isJammed ? "lock" : undefined });
  });
  return loose.length > 0 && h("div", { class: "row", role: "group", "aria-label": "Switches" }, buttons);
}

/** @type {(work: Work, card: Card) => Tag} */
function details(work, card) {
  const { position, desk } = work;
  /** @type {(key: "id" | "title" | "section" | "text" | "image" | "practice" | "impossible" | "lit_only" | "toggle" | "letters", label: string, help?: string) => Field<any>} */
  function field(key, label, help) {
    const name = `card.${work.sheet}.${position}.${key}`;
    /** @type {Field<any>["set"]} */
    const set = (value, isTyping) =>
      changeCard(
        work,
        { do: "set", key, value: value || (key === "id" ? "" : null) },
        position,
        name,
        isTyping,
      );
    return { work, name, label, help, value: card[key], set };
  }
  return fold(
    "More about this puzzle",
    textField(field("title", "Its name")),
    textField(field("section", `Its ${chapterWord(desk)}`), {
      waitsForTheEnd: true,
    }),
    !isForPencil(desk) && [
      textField(field("id", "Its short code"), { waitsForTheEnd: true }),
      textField(field("text", "A few lines of story"), { lines: 2 }),
      fileField(field("image", "Its picture"), (value) => ({
        of: "card",
        card: position,
        change: { do: "set", key: "image", value },
      })),
    ],
    isSwitchboard(card) &&
      (isForPencil(desk) || card.letters) &&
      textField(
        field(
          "letters",
          "Its letters",
          "One for each switch, row by row. Those that are pressed spell part of a riddle’s answer.",
        ),
        { waitsForTheEnd: true },
      ),
    (desk.values.layout === "worksheet" || card.impossible) &&
      tickField(field("impossible", "Impossible on purpose: your key proves why")),
    tickField(field("practice", "For practice: the rules show it solved")),
    !isSwitchboard(card) &&
      desk.boards[card.board].states === 2 && [
        tickField(field("lit_only", "Lit only: just a lamp that is on may be pressed")),
        tickField(field("toggle", "Toggle: press a lamp that is on, then one that is off, in turn")),
      ],
  );
}

/** @type {(work: Work) => Tag} */
function arranging(work) {
  const { position, desk } = work;
  return box(
    "row",
    button("Earlier", () => movePuzzle(work, position, position - 1), {
      kind: "quiet",
      sign: "left",
      isOff: position === 0,
    }),
    button("Later", () => movePuzzle(work, position, position + 1), {
      kind: "quiet",
      sign: "right",
      isOff: position + 1 === desk.cards.length,
    }),
    button("Copy", () => addPuzzle(work, "copy"), { kind: "quiet", sign: "copy" }),
    button("Remove", () => changeCard(work, { do: "remove" }), { kind: "quiet", sign: "bin" }),
  );
}

/** @type {(work: Work) => Tag} */
export function puzzleDesk(work) {
  const { desk } = work;
  const card = desk.cards[work.position];
  const board = desk.boards[card.board];
  const tools = toolsFor(board, card);
  const tool = tools.includes(chosenTool) ? chosenTool : tools[0];
  const key = shownKey?.card === card ? shownKey.presses : null;
  const cures = {
    trust: () => changeCard(work, { do: "trust" }),
    mend: () => changeCard(work, { do: "mend", spare: lastClicked }),
    keep:
      desk.values.layout === "worksheet"
        ? () => changeCard(work, { do: "set", key: "impossible", value: true })
        : undefined,
    unmark: () => changeCard(work, { do: "set", key: "impossible", value: null }),
  };
  const goal = card.target.length > 0 && tool !== "target" && hint(`Goal: ${goalInWords(board, card)}.`);
  const actions = box(
    "row",
    button("Play it", () => play(work, deskField(work), card.id), {
      sign: "play",
      isOff: isFaulty(card) || card.impossible,
    }),
    button(key ? "Hide the answer" : "Show the answer", () => toggleKey(work, card), {
      sign: "key",
      isOff: !card.par,
    }),
    button("Clear", () => changeCard(work, { do: "clear" })),
  );
  return h(
    "section",
    { class: "desk", "aria-labelledby": "desk-title" },
    box("row head", h("h3", { id: "desk-title" }, `Puzzle ${card.label}`), arranging(work)),
    segments(
      "tool",
      "A click on the board",
      tools.map((name) => /** @type {Option} */ ([name, TOOLS[name][0]])),
      tool,
      pickTool,
      hint(TOOLS[tool][1] + (board.states > 2 && ["start", "target"].includes(tool) ? MORE_CLICKS : "")),
    ),
    box(
      "bench",
      box("stack", lamps(work, board, card, tool, key ?? []), looseSwitches(work, board, card, tool), goal),
      box(
        "stack",
        troubleList(work.troubles.get(deskField(work))),
        verdictView(card, cures),
        actions,
        h("p", { role: "status", class: "answer" }, key && `Press ${key.join(", ")}.`),
      ),
    ),
    details(work, card),
  );
}

/** @type {(board: Board, card: Card) => string} */
function goalInWords(board, { target, holes, switch_cells }) {
  const { cells } = board;
  if (board.states > 2) {
    return [...new Set(target)].map((cell) => `${cells[cell]} at ${digitOf(board, target, cell)}`).join(", ");
  }
  if (target.length + holes.length + switch_cells.length === cells.length) return "all lamps on";
  return `just ${target.map((cell) => cells[cell]).join(", ")} on`;
}
