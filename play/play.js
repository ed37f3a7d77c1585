// The screen on which a puzzle is played.
import { actionsOf, drawActions } from "./actions.js";
import {
  addPress,
  cycleMark,
  endingOf,
  freshAttempt,
  isPastLimit,
  limitOf,
  restoredAttempt,
  ringsInPlay,
  shownPresses,
  storedAttempt,
} from "./attempt.js";
import { LiveBoard } from "./board.js";
import { ask } from "./dialog.js";
import { box, paragraph, show, span } from "./dom.js";
import { freeHint, nextHint } from "./hints.js";
import { drawFigures } from "./log.js";
import { aimOf, allows, lampsAfter, printedName, takesMarks, wrongAfter } from "./puzzle.js";
import { forgetResults, noteSolve } from "./results.js";
import { wantsOn } from "./rule.js";
import { puzzleInBrief, showRules } from "./rules.js";
import { raiseShield } from "./shield.js";
import { lasting } from "./storage.js";
import { statusLine, table, writeStatus } from "./table.js";
import { verdictOf, worthOf } from "./verdict.js";
import { wayOn } from "./ways.js";
import { litNames, namesOf, switchesAt, tallied } from "./wiring.js";
import { andList, counted, dotted, keyOn, listed, sentences, word } from "./words.js";

/**
 * @import {Attempt} from "./attempt.js"
 * @import {Child} from "./dom.js"
 * @import {Hint} from "./hints.js"
 * @import {Puzzle} from "./puzzle.js"
 * @import {Outcome} from "./verdict.js"
 * @import {Switch} from "./wiring.js"
 * @import {MaybeText} from "./words.js"
 *
 * @typedef {Pick<LiveBoard, "node" | "start" | "focus" | "draw" | "flash" | "stamp"> &
 *   Partial<Pick<LiveBoard, "refuse">>} Stage A board on screen. A switchboard refuses no tap.
 *
 * @typedef {object} Scoring What makes an attempt a part of a game.
 * @property {() => ?Outcome} outcome
 * @property {(outcome: Outcome) => void} settle
 *
 * @typedef {object} Stake The points of a game whose card is played by itself meanwhile.
 * @property {() => boolean} isOpen
 * @property {() => void} forfeit
 *
 * @typedef {object} Setting
 * @property {unknown} stored The attempt so far.
 * @property {(stored: object, isOver: boolean) => void} keep
 * @property {HTMLElement} back
 * @property {HTMLElement} [extra]
 * @property {HTMLElement} [next] On offer once the puzzle is over.
 * @property {boolean} [canSkip] Whether that is on offer all the time.
 * @property {string} [place] Where the puzzle stands in a game.
 * @property {Scoring} [scoring]
 * @property {Stake} [stake]
 */

/** A screen reader is told which lamps are ON after a press, unless there are more than this. */
const MOST_READ_OUT = 16;

export class Play {
  /**
   * @param {Puzzle} puzzle
   * @param {Setting} setting
   */
  constructor(puzzle, setting) {
    this.puzzle = puzzle;
    this.setting = setting;
    this.attempt = this.restore();
    this.board = this.makeBoard();
    this.status = statusLine();
    this.figures = box("figures");
    this.actions = actionsOf(this);
  }

  /** @returns {Attempt} */
  restore() {
    return restoredAttempt(this.puzzle, this.setting.stored);
  }

  get stored() {
    return storedAttempt(this.attempt);
  }

  /** @returns {Stage} */
  makeBoard() {
    const { puzzle } = this;
    return new LiveBoard(puzzle.board, aimOf(puzzle) === "pattern" ? puzzle.target : null, {
      onSwitch: (tapped) => this.tap(tapped),
      onLamp: (lamp) => this.tellOfLamp(lamp),
    });
  }

  /** @returns {Child[]} */
  notes() {
    return [paragraph(word("web-reach")), paragraph(word("web-keys"))];
  }

  open() {
    const { puzzle, setting } = this;
    const { card } = puzzle;
    const screen = table({
      title: puzzle.title,
      tags: dotted(
        setting.place,
        printedName(card),
        card?.practice && word("practice"),
        puzzle.rule.mark && word(puzzle.rule.mark),
        aimOf(puzzle) !== "pattern" && word(aimOf(puzzle) === "off" ? "dark" : "bright"),
      ),
      back: setting.back,
      extra: setting.extra,
      onRules: () => showRules(puzzle, () => this.forgetResult()),
      stage: this.board.node,
      figures: this.figures,
      status: this.status,
      actions: [...Object.values(this.actions), ...(setting.next ? [setting.next] : [])],
      notes: [paragraph(card?.text, "flavour"), ...this.notes()],
    });
    show(screen);
    this.board.start();
    this.draw();
    this.say(this.welcome());
  }

  get lamps() {
    return lampsAfter(this.puzzle, shownPresses(this.attempt));
  }

  get ending() {
    return endingOf(this.puzzle, this.attempt);
  }

  /** Whether a game is still waiting for this card. */
  get isUnsettled() {
    return Boolean(this.setting.scoring && !this.setting.scoring.outcome());
  }

  get hasPointsAtStake() {
    return this.isUnsettled && !this.attempt.forfeit;
  }

  get hasMarksAtStake() {
    return this.attempt.marks.size > 0 && !this.ending;
  }

  /** Whether the player has put any thought into it that would be lost. */
  get isUnderWay() {
    return this.attempt.log.length + this.attempt.marks.size > 0 && !this.ending;
  }

  get hasFreeHint() {
    return !this.attempt.hasLooked && !this.attempt.forfeit && freeHint(this.puzzle) !== null;
  }

  get canUndo() {
    return this.attempt.log.length > 0;
  }

  /** Whether beginning again would cost a game's card its points. */
  get isRestartAForfeit() {
    return this.attempt.log.length > 0;
  }

  /** Gives the next hint, and makes the marks that follow from it. */
  takeHint() {
    const hint = nextHint(this.puzzle, this.attempt);
    const { marks } = this.attempt;
    if (hint.pointsAt && marks.get(hint.pointsAt) === "cross") marks.delete(hint.pointsAt);
    if (hint.crossesOut) marks.set(hint.crossesOut, "cross");
    return hint;
  }

  /** @param {boolean} isBest Whether the attempt has just become the card's best. */
  verdict(isBest) {
    return this.ending && verdictOf(this.puzzle, this.attempt, this.ending, isBest);
  }

  welcome() {
    const { puzzle, attempt, ending } = this;
    const outcome = this.setting.scoring?.outcome();
    if (ending) return sentences(this.verdict(false), outcome && worthOf(outcome));
    if (attempt.isMarking) return word("web-mark-text");
    if (attempt.forfeit && this.isUnsettled) return sentences(word("web-unscored"), this.lampsToGo());
    if (attempt.log.length > 0) return sentences(word("web-resumed"), this.lampsToGo());
    return puzzleInBrief(puzzle);
  }

  /** Where the rule goes by turns, it also says whose turn it is. */
  lampsToGo() {
    const { puzzle, attempt } = this;
    const due = wantsOn(puzzle.rule, attempt.log.length) ? "web-due-on" : "web-due-off";
    return sentences(
      counted("web-left", wrongAfter(puzzle, attempt.log).size),
      puzzle.rule.turns.length > 1 && word(due),
    );
  }

  /** @param {MaybeText[]} texts */
  say(...texts) {
    writeStatus(this.status, sentences(...texts));
  }

  /**
   * Says how far there is to go. A screen reader also hears what the eye gets from the board.
   * @param {string} key
   * @param {Switch} changed
   */
  report(key, changed) {
    const on = this.lamps;
    const list = on.size > MOST_READ_OUT ? on.size : listed(litNames(this.puzzle.board, on));
    this.say(this.lampsToGo(), lasting.hasFailed() && word("web-unsaved"));
    this.status.prepend(span("unseen", `${word(key, { switch: changed.name, list })} `));
  }

  /**
   * Stores the attempt, and shows it.
   * @param {?Hint} hint
   */
  update(hint = null) {
    this.setting.keep(this.stored, this.ending !== null);
    this.draw(hint);
  }

  /** @param {?Hint} hint */
  draw(hint = null) {
    const { attempt, ending } = this;
    this.board.draw({
      lamps: this.lamps,
      thrown: tallied(this.puzzle.board, attempt.log),
      marks: this.shownMarks,
      strokes: ringsInPlay(attempt),
      order: this.solutionNumbers(),
      hint,
      isOver: ending !== null,
      isMarking: attempt.isMarking,
    });
    this.board.stamp(ending && ending !== "out" ? word(`web-stamp-${ending}`) : null);
    this.drawCount();
    this.status.classList.toggle("verdict", ending !== null);
    this.status.classList.toggle("hint", hint !== null);
    drawActions(this);
  }

  get shownMarks() {
    return takesMarks(this.puzzle) && !this.ending ? this.attempt.marks : undefined;
  }

  drawCount() {
    drawFigures(this.figures, this.puzzle, this.attempt);
  }

  /** The number of each press that is left of the solution. A switch that comes twice has its first. */
  solutionNumbers() {
    const { log, showsSolution } = this.attempt;
    const way = showsSolution ? wayOn(this.puzzle, log) : null;
    const presses = way?.undo === 0 ? way.presses : [];
    return new Map(presses.map((one) => [one, log.length + presses.indexOf(one) + 1]));
  }

  /** @param {Switch} tapped */
  tap(tapped) {
    if (this.ending) return;
    const made = this.attempt.log.length;
    if (!allows(this.puzzle, this.lamps, made, tapped)) {
      this.board.refuse?.(tapped);
      const refusal = wantsOn(this.puzzle.rule, made) ? "web-refused" : "web-refused-on";
      this.say(word(tapped.isJammed ? "web-jammed" : refusal, { switch: tapped.name, lamp: tapped.name }));
    } else if (this.attempt.isMarking) {
      cycleMark(this.attempt, tapped);
      this.update();
      const mark = word(`web-mark-${this.attempt.marks.get(tapped) ?? "none"}`);
      const areEnough = wrongAfter(this.puzzle, shownPresses(this.attempt)).size === 0;
      const rings = counted("web-rings", ringsInPlay(this.attempt).length);
      this.say(`${tapped.name}: ${mark}.`, rings, areEnough && word("web-rings-solve"));
    } else {
      this.press(tapped);
    }
  }

  /** @param {Switch} pressed */
  press(pressed) {
    addPress(this.attempt, pressed);
    if (this.ending) {
      this.finish();
    } else {
      this.update();
      this.report("web-pressed", pressed);
    }
    this.board.flash(pressed);
  }

  finish() {
    const { puzzle, attempt, ending, setting } = this;
    if (!ending) return;
    const how = isPastLimit(puzzle, attempt) ? "out" : ending;
    const counts = how !== "out" && !attempt.forfeit;
    const isBest = counts && puzzle.card !== null && noteSolve(puzzle.card, attempt.log.length);
    const worth = this.settle(attempt.forfeit ?? how);
    this.update();
    this.say(this.verdict(isBest), worth, lasting.hasFailed() && word("web-unsaved"));
    raiseShield();
    (setting.next ?? this.actions.restart).focus();
  }

  /**
   * Ends a game's card for good, and tells what it is worth. Whatever is played on it later changes nothing.
   * @param {Outcome["how"]} how
   */
  settle(how) {
    if (!this.isUnsettled) return null;
    const outcome = { how, log: namesOf(this.attempt.log) };
    this.setting.scoring?.settle(outcome);
    return worthOf(outcome);
  }

  /** @param {number} lamp */
  tellOfLamp(lamp) {
    if (this.ending) return;
    const { board } = this.puzzle;
    const names = namesOf(switchesAt(board, lamp));
    const key = names.length > 0 ? keyOn(board, "reached") : "web-unreached";
    this.say(word(key, { lamp: board.base.names[lamp], list: andList(names) }));
  }

  toggleMarking() {
    this.attempt.isMarking = !this.attempt.isMarking;
    this.update();
    this.say(word(this.attempt.isMarking ? "web-mark-text" : "web-mark-ended"));
    raiseShield();
  }

  askToPressRings() {
    const left = (limitOf(this.puzzle, this.attempt) ?? Infinity) - this.attempt.log.length;
    const rings = ringsInPlay(this.attempt).length;
    if (rings <= left) {
      this.pressRings();
      return;
    }
    const cost = sentences(
      counted("web-rings", rings),
      word("web-cost-rings", { presses: counted("presses", left) }),
    );
    ask(word("web-ask-rings"), cost, [word("web-press-rings"), () => this.pressRings()]);
  }

  pressRings() {
    const rings = ringsInPlay(this.attempt);
    this.attempt.isMarking = false;
    for (const ringed of rings) {
      if (!this.ending) this.press(ringed);
    }
    raiseShield();
  }

  undo() {
    const undone = this.attempt.log.pop();
    if (!undone) return;
    this.update();
    this.board.flash(undone);
    this.report("web-undone", undone);
  }

  askToRestart() {
    const { log, marks } = this.attempt;
    const cost = sentences(
      this.hasPointsAtStake && this.isRestartAForfeit && word("web-cost-points"),
      this.hasMarksAtStake && word("web-cost-marks"),
    );
    if (!cost) this.restart();
    else if (log.length === 0 && marks.size > 0)
      ask(word("web-ask-clear"), cost, [word("web-clear"), () => this.restart()]);
    else ask(word("web-ask-restart"), cost, [word("web-restart"), () => this.restart()]);
  }

  /** An attempt that has had help can't go on to a best, so it goes with the result. A game's must stay. */
  forgetResult() {
    if (this.puzzle.card) forgetResults([this.puzzle.card]);
    if (this.attempt.forfeit && !this.setting.scoring) this.restart();
    else this.update();
  }

  /** By itself, a puzzle just begins again. In a game, the rules allow that only for no score. */
  restart() {
    const { isMarking, hasLooked, forfeit } = this.attempt;
    const ownForfeit = this.isRestartAForfeit ? "restart" : null;
    this.attempt = { ...freshAttempt(), isMarking, hasLooked };
    if (this.setting.scoring) this.attempt.forfeit = forfeit ?? ownForfeit;
    this.update();
    this.say(word("web-restarted"), this.attempt.forfeit && word("web-unscored"));
    raiseShield();
  }
}
