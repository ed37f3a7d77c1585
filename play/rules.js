// How to play, in words for the screen.
import { isCardGame, view } from "./data.js";
import { closeDialog, openDialog } from "./dialog.js";
import { box, button, element, paragraph } from "./dom.js";
import { reachInWords } from "./lamps.js";
import { picture } from "./picture.js";
import { aimOf, hasReasons } from "./puzzle.js";
import { hasResult } from "./results.js";
import { boardAt } from "./wiring.js";
import { counted, sentences, word } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Puzzle} from "./puzzle.js"
 * @import {Board} from "./wiring.js"
 */

/** @type {(board: Board, wrapKey?: string) => string} */
function pressRule({ base, isPressedOnLamps }, wrapKey = "pattern-wrap") {
  if (base.wiring === "listed") return word(isPressedOnLamps ? "web-press-wired" : "web-press-listed");
  return sentences(
    word(`pattern-${base.wiring}`),
    base.wrap && word(wrapKey),
    base.reaches_twice && word("pattern-once"),
  );
}

/** @type {(puzzle: Puzzle) => string} */
const aimRule = (puzzle) => word(`web-aim-${aimOf(puzzle)}`);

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
  );

/** What a press does in this edition, if that is the same on all its boards. */
function commonPressRule() {
  const rules = new Set(view.boards.map((_, position) => pressRule(boardAt(position))));
  return rules.size === 1 ? [...rules][0] : word("web-press-mixed");
}

/** The whole game in three sentences, for its first screen. */
export const rulesInBrief = () => [
  view.own_aim ?? word(`web-aim-${view.rules.aim}`),
  commonPressRule(),
  word("web-par"),
];

/**
 * A picture of what one press does to a dark board. It is made from the wiring, and so spoils no card.
 * @type {(board: Board) => ?HTMLElement}
 */
function samplePress(board) {
  const most = Math.max(...board.working.map(({ flips }) => flips.length));
  const widest = board.working.filter(({ flips }) => flips.length === most);
  const sample = widest[Math.floor(widest.length / 3)];
  const caption = element("figcaption", {}, reachInWords(board, sample));
  return element("figure", { class: "sample" }, box("well", picture(board, new Set(sample.flips))), caption);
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

/**
 * Shows the rules of the whole edition, or those of one puzzle with a way to forget its result.
 * @type {(puzzle?: Puzzle, forget?: () => void) => void}
 */
export function showRules(puzzle, forget) {
  const [aim, press, par] = puzzle
    ? [aimRule(puzzle), pressRule(puzzle.board), word("web-par")]
    : rulesInBrief();
  const canMark = puzzle ? hasReasons(puzzle) : view.boards.some((board) => board.has_reasons);
  openDialog(
    word("web-how"),
    paragraph(puzzle?.card?.text, "flavour"),
    paragraph(sentences(aim, par), "lead"),
    topic(
      "web-press-title",
      samplePress(puzzle?.board ?? boardAt(0)),
      paragraph(sentences(press, word("web-flip"))),
      paragraph(
        puzzle?.rule.sentence ? sentences(word(puzzle.rule.sentence), word("web-order")) : word("web-repeat"),
      ),
      puzzle && hasJams(puzzle.board) && paragraph(word("web-jammed-rule")),
      puzzle && wiringList(puzzle.board),
    ),
    isCardGame && topic("web-score-title", scoreList(), paragraph(word("web-rules"))),
    canMark && topic("web-mark-title", paragraph(sentences(word("web-mark-rule"), word("web-mark-text")))),
    topic("web-hint-title", paragraph(word(view.hints_wanted ? "web-hint-rule" : "web-no-hints"))),
    topic("web-keys-title", paragraph(sentences(word("web-reach"), word("web-keys")))),
    puzzle && forget && forgetButton(puzzle, forget),
  );
}
