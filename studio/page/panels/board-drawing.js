// Drawing on a board: holes, lamps, links and wires.
import { button, hint, noteList, troubleList } from "../parts/basics.js";
import { ARROWS, boardView } from "../parts/board.js";
import { segments } from "../parts/fields.js";
import { isSwitchboard } from "../parts/names.js";
import { textField } from "../parts/typing.js";
import { box, h, redraw } from "../parts/view.js";
import { isFreelyDrawn, mayLose } from "../work/losses.js";

/**
 * @import {Board, Change, Point} from "../engine/types.js"
 * @import {Option} from "../parts/fields.js"
 * @import {Child, Props} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 * @typedef {(change: Change, field?: string) => Promise<boolean>} Send
 */

/** @type {Record<string, [label: string, help: string]>} */
const TOOLS = {
  hole: ["Cuts a hole", "Click a lamp to cut it out, and a hole to fill it."],
  place: [
    "Places a lamp",
    "Click an empty spot to add a lamp. Drag a lamp to move it; on a keyboard, use Shift and the arrows.",
  ],
  link: [
    "Links two lamps",
    "Click two lamps to link them, or to part them. A press flips a lamp and all that are linked to it.",
  ],
  wire: ["Wires a switch", "Choose a switch, and click the lamps that it flips."],
  pick: ["Names or removes a lamp", "Click a lamp to name it or to remove it."],
  look: ["Shows a press", "Click a lamp to see what its switch flips."],
  reach: ["Shows a press", "Click a cell to see which lamps a switch in it would flip."],
};
/** In per cent of the drawing area: a step of the arrow keys, the least drag, and the margin that lamps keep. */
const [NUDGE, LEAST_DRAG, MARGIN] = [2, 1.5, 3];

const NAMING =
  "Once one lamp has a name, all have. Cards show just an initial or a number, and the board has the names.";

const state = {
  tool: "",
  /** @type {?number} */
  lamp: null,
  switch: 0,
  /** @type {?{cell: number, place: Point}} A lamp on its way to a new place. */
  moved: null,
};

/** @param {Partial<typeof state>} change */
function note(change) {
  Object.assign(state, change);
  redraw();
}

/**
 * Turns to another lamp, switch or tool, and leaves a refused name behind. But if the click has only now sent
 * a name, and that is refused, it stays to show why.
 * @type {(work: Work, change: Partial<typeof state>) => Promise<void>}
 */
async function turnTo(work, change) {
  const names = [`lamp.${state.lamp}`, `switch.${state.switch}`];
  const refusals = () => names.filter((name) => work.troubles.get(name)?.length).length;
  const before = refusals();
  if (names.some((name) => work.typed.has(name))) await work.queue;
  if (refusals() > before) return redraw();
  for (const name of [...names, "board"]) work.forget(name);
  return note(change);
}

/** @type {(board: Board, isForSwitchboards: boolean) => string[]} */
function toolsFor(board, isForSwitchboards) {
  if (isForSwitchboards) return board.kind === "grid" ? ["hole", "reach"] : ["reach"];
  const wiring = board.wiring === "listed" ? ["wire"] : [];
  if (board.kind === "grid") return [...wiring, "hole", ...(board.wiring === "listed" ? [] : ["look"])];
  if (!board.places) return [...wiring, "pick"];
  if (!isFreelyDrawn(board)) return ["look"];
  return ["place", board.wiring === "listed" ? "wire" : "link"];
}

/** @type {(length: number) => number} */
const withinArea = (length) => Math.round(10 * Math.min(Math.max(length, MARGIN), 100 - MARGIN)) / 10;

/** @type {(event: PointerEvent) => Point} */
function pointedAt({ target, clientX, clientY }) {
  const area = /** @type {Element} */ (
    /** @type {Element} */ (target).closest(".ground")
  ).getBoundingClientRect();
  return [
    withinArea((100 * (clientX - area.left)) / area.width),
    withinArea((100 * (clientY - area.top)) / area.height),
  ];
}

/**
 * The spot that is furthest from all lamps, for someone who adds one without a pointer.
 * @type {(places: Point[]) => Point}
 */
function emptiestSpot(places) {
  const lines = [10, 30, 50, 70, 90];
  const spots = lines.flatMap((y) => lines.map((x) => /** @type {Point} */ ([x, y])));
  /** @type {(spot: Point) => number} */
  const room = ([x, y]) => Math.min(...places.map((other) => Math.hypot(x - other[0], y - other[1])));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

/** @type {(places: Point[], cell: number, send: Send) => Props} */
function movable(places, cell, send) {
  /** @param {Point} place */
  async function moveTo(place) {
    const moved = { cell, place };
    note({ moved });
    await send({ do: "move-lamp", ...moved });
    if (state.moved === moved) note({ moved: null });
  }
  /** @type {(event: PointerEvent & {currentTarget: Element}) => boolean} */
  const isHeld = (event) => event.currentTarget.hasPointerCapture(event.pointerId);
  return {
    onpointerdown: (/** @type {any} */ event) => event.currentTarget.setPointerCapture(event.pointerId),
    onpointermove: (/** @type {any} */ event) => {
      const place = pointedAt(event);
      const isFar = Math.hypot(place[0] - places[cell][0], place[1] - places[cell][1]) > LEAST_DRAG;
      if (isHeld(event) && (state.moved || (isFar && event.movementX + event.movementY !== 0)))
        note({ moved: { cell, place } });
    },
    onpointerup: () => state.moved?.cell === cell && moveTo(state.moved.place),
    onpointercancel: () => note({ moved: null }),
    onkeyup: (/** @type {KeyboardEvent} */ { key, shiftKey }) => {
      if (!shiftKey || !(key in ARROWS)) return;
      const [x, y] = places[cell].map((length, axis) => withinArea(length + NUDGE * ARROWS[key][axis]));
      moveTo([x, y]);
    },
  };
}

/** @type {(work: Work, tool: string, cell: number, wired: number, send: Send) => void} */
function clickLamp(work, tool, cell, wired, send) {
  if (tool === "hole") {
    send({ do: "hole", cell });
  } else if (tool === "wire") {
    send({ do: "wire", switch: wired, cell });
  } else if (tool === "link" && state.lamp !== null) {
    if (state.lamp !== cell) send({ do: "link", cells: [state.lamp, cell] });
    note({ lamp: null });
  } else {
    turnTo(work, { lamp: cell });
  }
}

/** @type {(work: Work, board: Board, wired: number, send: Send) => Child} */
function switchControls(work, board, wired, send) {
  const options = board.wires.map(({ name }, index) => /** @type {Option} */ ([String(index), name]));
  const name = `switch.${wired}`;
  /** @type {(text: ?string) => Promise<boolean>} */
  const set = (text) => send({ do: "name-switch", switch: wired, name: text }, name);
  async function add() {
    const cell = board.cells.findIndex((_, index) => !board.holes.includes(index));
    if (await send({ do: "add-switch", cell })) note({ switch: board.wires.length });
  }
  return [
    segments("switch", "Switch", options, String(wired), (index) => turnTo(work, { switch: Number(index) })),
    textField(
      { work, name, label: "Name of this switch", value: board.wires[wired].name, set },
      { waitsForTheEnd: true },
    ),
    box(
      "row",
      button("Add a switch", add, { sign: "plus" }),
      button("Remove this switch", () => send({ do: "remove-switch", switch: wired }), { sign: "bin" }),
    ),
  ];
}

/** @type {(work: Work, board: Board, cell: ?number, send: Send) => Child} */
function lampControls(work, board, cell, send) {
  const add = button("Add a lamp", () => addLamp(board, board.places && emptiestSpot(board.places), send), {
    sign: "plus",
  });
  const clear = button("Clear the lamps", () => clearLamps(send), { isOff: board.cells.length === 1 });
  if (cell === null) return [box("row", add, clear)];
  const name = `lamp.${cell}`;
  /** @type {(text: ?string) => Promise<boolean>} */
  const set = (text) => send({ do: "name-lamp", cell, name: text }, name);
  const remove = async () => (await send({ do: "remove-lamp", cell })) && note({ lamp: null });
  return [
    box("row", add, button("Remove this lamp", remove, { sign: "bin" }), clear),
    textField(
      {
        work,
        name,
        label: "Name of this lamp",
        help: NAMING,
        value: board.has_names ? board.cells[cell] : "",
        set,
      },
      { waitsForTheEnd: true },
    ),
  ];
}

/** @param {Send} send */
async function clearLamps(send) {
  const lost = ["all lamps but one", "their names and wiring", "the puzzles on this board"];
  if ((await mayLose(lost, "Begin this board afresh?", "Clear it")) && (await send({ do: "clear-lamps" })))
    note({ lamp: 0, switch: 0 });
}

/** @type {(board: Board, place: ?Point, send: Send) => Promise<void>} */
async function addLamp(board, place, send) {
  if (await send({ do: "add-lamp", place })) note({ lamp: board.cells.length });
}

/** @type {(work: Work, board: Board, send: Send) => Child[]} */
export function boardDrawing(work, board, send) {
  const tools = toolsFor(board, isSwitchboard(work.desk.cards[work.position]));
  const tool = tools.includes(state.tool) ? state.tool : tools[0];
  const chosen = state.lamp !== null && state.lamp < board.cells.length ? state.lamp : null;
  const wired = Math.min(state.switch, board.wires.length - 1);
  const shownSwitch =
    tool === "wire"
      ? board.wires[wired]
      : ["look", "reach"].includes(tool) && board.wires.find(({ seat }) => seat === chosen);
  const places =
    board.places?.map((place, cell) => (state.moved?.cell === cell ? state.moved.place : place)) ?? null;
  const onclick = (/** @type {any} */ event) =>
    void (event.target.closest(".lamp") || addLamp(board, pointedAt(event), send));
  const drawing = boardView({ ...board, places }, work.version.files, {
    label: "The board",
    lit: shownSwitch ? shownSwitch.flips : [],
    holes: board.holes,
    switches: tool === "reach" && chosen !== null && shownSwitch ? [chosen] : [],
    ringed: chosen === null || ["hole", "wire"].includes(tool) ? [] : [chosen],
    ringsMean: "chosen",
    onLamp: (cell) => clickLamp(work, tool, cell, wired, send),
    lampProps: (cell) => (tool === "place" && places ? movable(places, cell, send) : {}),
    groundProps: { "data-tool": tool, onclick: tool === "place" ? onclick : undefined },
  });
  const options = tools.map((name) => /** @type {Option} */ ([name, TOOLS[name][0]]));
  const help = hint(TOOLS[tool][1]);
  return [
    tools.length > 1
      ? segments(
          "board-tool",
          "A click on the board",
          options,
          tool,
          (name) => turnTo(work, { tool: name, lamp: null }),
          help,
        )
      : help,
    box(
      "bench",
      drawing,
      h(
        "div",
        { class: "stack" },
        tool === "wire" && switchControls(work, board, wired, send),
        ["place", "pick"].includes(tool) && lampControls(work, board, chosen, send),
        troubleList(work.troubles.get("board")),
      ),
    ),
    noteList(work.notes.get("board")),
  ];
}
