// How to play, in words for the screen.
import { isCardGame, view } from "./data.js";
import { closeDialog, openDialog } from "./dialog.js";
import { box, button, element, paragraph } from "./dom.js";
import { reachInWords } from "./lamps.js";
import { picture, ringOn } from "./picture.js";
import { aimOf, takesMarks } from "./puzzle.js";
import { hasResult } from "./results.js";
import { lettersRule } from "./riddle.js";
import { boardAt, hasMoreStates, justLit } from "./wiring.js";
import { counted, keyOn, sentences, word } from "./words.js";

/**
 * @import {Base} from "./data.js"
 * @import {Child} from "./dom.js"
 * @import {Puzzle} from "./puzzle.js"
 * @import {Board} from "./wiring.js"
 */

/** The key that crosses a switch out. It is an X, unless that begins the name of a cell. */
export const CROSS_KEY = view.bases.some(({ cells }) => cells.includes("X1")) ? "-" : "X";

const allBoards = () => view.boards.map((_, position) => boardAt(position));

/**
 * What a flip does, if a lamp has more than two states.
 * @type {(base: Base) => ?string}
 */
function cycleOf(base) {
  const numbers = Array.from({ length: base.states - 1 }, (_, state) => state + 1);
  const steps = [word("off"), ...numbers, word("off")].join(" → ");
  return hasMoreStates(base) ? word("cycle", { count: base.states, steps }) : null;
}

/** @type {(board: Board, wrapKey?: string) => string} */
export function pressRule({ base, isPressedOnLamps, isSwitchboard }, wrapKey = "pattern-wrap") {
  if (base.wiring === "listed")
    return sentences(word(isPressedOnLamps ? "web-press-wired" : "web-press-listed"), cycleOf(base));
  return sentences(
    word(isSwitchboard ? `pattern-switchboard-${base.wiring}` : `pattern-${base.wiring}`),
    base.wrap && word(wrapKey),
    base.reaches_twice && word("pattern-once"),
    base.stubs.length > 0 && word("pattern-seams"),
    cycleOf(base),
  );
}

/** @type {(puzzle: Puzzle) => string} */
function aimRule(puzzle) {
  const aim = aimOf(puzzle);
  return word(aim === "pattern" ? keyOn(puzzle.board, "aim-pattern") : `web-aim-${aim}`);
}

/** @type {(board: Board) => boolean} */
const hasJams = (board) => board.working.length < board.switches.length;

/**
 * A puzzle's rules, short enough for the status line of a small phone.
 * @type {(puzzle: Puzzle) => string}
 */
export const puzzleInBrief = (puzzle) =>
  sentences(
    aimRule(puzzle),
    puzzle.rule.sentence && word(puzzle.rule.sentence),
    pressRule(puzzle.board, "web-wrap"),
    hasJams(puzzle.board) && word("web-jammed-brief"),
    puzzle.board.isSwitchboard && word("web-switchboard-tap"),
  );

/**
 * Switchboards are spoken of in their own words where there is nothing else.
 * @type {(boards: Board[]) => {isSwitchboard: boolean}}
 */
const kindOf = (boards) => ({ isSwitchboard: boards.every(({ isSwitchboard }) => isSwitchboard) });

/**
 * What a press does, if that is the same on all these boards.
 * @type {(boards: Board[]) => string}
 */
function commonPressRule(boards) {
  const rules = new Set(boards.map((board) => pressRule(board)));
  return rules.size === 1 ? [...rules][0] : word(keyOn(kindOf(boards), "press-mixed"));
}

/** The whole game in a few sentences, for its first screen. */
export function rulesInBrief() {
  const boards = allBoards();
  const kind = kindOf(boards);
  return [
    view.own_aim ?? word(`web-aim-${view.rules.aim}`),
    sentences(commonPressRule(boards), kind.isSwitchboard && word("web-switchboard-tap")),
    word(keyOn(kind, "par")),
  ];
}

/**
 * A picture of what one press does to a dark board. It is made from the wiring, and so spoils no card.
 * @type {(board: Board) => ?HTMLElement}
 */
function samplePress(board) {
  const most = Math.max(...board.working.map(({ flips }) => flips.length));
  const widest = board.working.filter(({ flips }) => flips.length === most);
  const sample = widest[Math.floor(widest.length / 3)];
  const drawn = picture(board, justLit(sample.flips));
  if (board.isSwitchboard) drawn.append(ringOn(board.base, sample));
  const caption = element("figcaption", {}, reachInWords(board, sample));
  return element("figure", { class: "sample" }, box("well", drawn), caption);
}

/** @type {(board: Board) => ?HTMLElement} */
function wiringList(board) {
  if (board.base.wiring !== "listed" || !board.isPressedOnLamps) return null;
  return element("ul", {}, ...board.working.map((one) => element("li", {}, reachInWords(board, one))));
}

function scoreList() {
  /** @type {(key: "par" | "extra" | "miss") => HTMLElement} */
  const line = (key) =>
    element(
      "li",
      {},
      element("strong", {}, counted("points", view.rules.points[key])),
      word(`web-why-${key}`),
    );
  return element("ul", { class: "scoring" }, line("par"), line("extra"), line("miss"));
}

/** @type {(puzzle: Puzzle, forget: () => void) => ?HTMLElement} */
function forgetButton({ card }, forget) {
  if (!card || !hasResult(card)) return null;
  return button(word("web-forget-card"), () => {
    closeDialog();
    forget();
  });
}

/** @type {(key: string, ...children: Child[]) => HTMLElement} */
const topic = (key, ...children) => element("section", {}, element("h3", {}, word(key)), ...children);

/** @type {(boards: Board[], puzzle?: Puzzle) => HTMLElement} */
function pressTopic(boards, puzzle) {
  const numbered = boards.filter(({ base }) => hasMoreStates(base)).length;
  const repeats = word(numbered > 0 ? "web-repeat-numbered" : "web-repeat");
  const effects = [
    numbered < boards.length && word("web-flip"),
    numbered > 0 && !puzzle && word("web-flip-numbered"),
  ];
  return topic(
    "web-press-title",
    samplePress(boards[0]),
    paragraph(sentences(commonPressRule(boards), ...effects)),
    paragraph(puzzle?.rule.sentence ? sentences(word(puzzle.rule.sentence), word("web-order")) : repeats),
    puzzle && hasJams(puzzle.board) && paragraph(word("web-jammed-rule")),
    puzzle && wiringList(puzzle.board),
  );
}

/** @type {(boards: Board[], isAmongOthers: boolean) => HTMLElement} */
const switchboardTopic = (boards, isAmongOthers) =>
  topic(
    "web-switchboard-title",
    samplePress(boards[0]),
    isAmongOthers && paragraph(word("web-switchboard-some")),
    paragraph(sentences(word("pattern-switchboard-cells"), commonPressRule(boards), word("web-flip"))),
    paragraph(word("web-switchboard-marks")),
    boards.some(({ data }) => data.has_reasons) && paragraph(word("web-switchboard-think")),
  );

/** @type {(boards: Board[]) => HTMLElement} */
const scoreTopic = (boards) =>
  topic(
    "web-score-title",
    scoreList(),
    paragraph(word(keyOn(kindOf(boards), "rules"))),
    boards.some(({ isSwitchboard }) => isSwitchboard) && paragraph(word("web-switchboard-limit")),
  );

export const switchboardKeys = () => word("web-switchboard-keys", { key: CROSS_KEY });

/**
 * Shows the rules of the whole edition, or those of one puzzle with a way to forget its result.
 * @type {(puzzle?: Puzzle, forget?: () => void) => void}
 */
export function showRules(puzzle, forget) {
  const boards = puzzle ? [puzzle.board] : allBoards();
  const switchboards = boards.filter(({ isSwitchboard }) => isSwitchboard);
  const others = boards.filter(({ isSwitchboard }) => !isSwitchboard);
  const aim = puzzle ? aimRule(puzzle) : rulesInBrief()[0];
  const canMark =
    others.some(({ base, data }) => data.has_reasons && !hasMoreStates(base)) &&
    (!puzzle || takesMarks(puzzle));
  const hasLetters = (puzzle ? [puzzle.card] : view.cards).some((card) => card?.letters);
  openDialog(
    word("web-how"),
    paragraph(puzzle?.card?.text, "flavour"),
    paragraph(sentences(aim, word(keyOn(kindOf(boards), "par"))), "lead"),
    others.length > 0 && pressTopic(others, puzzle),
    switchboards.length > 0 && switchboardTopic(switchboards, others.length > 0),
    hasLetters && topic("web-switchboard-letters", paragraph(view.about.riddle), paragraph(lettersRule())),
    isCardGame && scoreTopic(boards),
    canMark && topic("web-mark-title", paragraph(sentences(word("web-mark-rule"), word("web-mark-text")))),
    topic("web-hint-title", paragraph(word(view.hints_wanted ? "web-hint-rule" : "web-no-hints"))),
    topic(
      "web-keys-title",
      others.length > 0 && paragraph(sentences(word("web-reach"), word("web-keys"))),
      switchboards.length > 0 && paragraph(switchboardKeys()),
    ),
    puzzle && forget && forgetButton(puzzle, forget),
  );
}
