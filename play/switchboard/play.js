// The screen on which a switchboard is played. A tap rings a switch, and its lamps answer at once.
import { view } from "../data.js";
import { paragraph, span } from "../dom.js";
import { numbersOf } from "../log.js";
import { Play } from "../play.js";
import { noteRings } from "../results.js";
import { lettersOn } from "../riddle.js";
import { pressRule, switchboardKeys } from "../rules.js";
import { lasting } from "../storage.js";
import { wayOn } from "../ways.js";
import { lampNames, namesOf } from "../wiring.js";
import { sentences, word } from "../words.js";
import { Switchboard } from "./cells.js";
import { ringHint } from "./reasons.js";
import { changeMark, markAfter, restoredRings, storedRings, undoMark } from "./rings.js";

/**
 * @import {Mark} from "../attempt.js"
 * @import {Hint} from "../hints.js"
 * @import {Switch} from "../wiring.js"
 */

export class RingPlay extends Play {
  restore() {
    return restoredRings(this.puzzle, this.setting.stored);
  }

  get stored() {
    return storedRings(this.attempt);
  }

  makeBoard() {
    return new Switchboard(this.puzzle, {
      onSwitch: (tapped) => this.tap(tapped),
      onCross: (one) => this.mark(one, this.attempt.marks.get(one) === "cross" ? null : "cross"),
      onLamp: (lamp) => this.tellOfLamp(lamp),
    });
  }

  notes() {
    const riddle = this.puzzle.card?.letters && view.about.riddle;
    return [
      paragraph(riddle, "flavour"),
      paragraph(pressRule(this.puzzle.board)),
      paragraph(switchboardKeys()),
    ];
  }

  get canUndo() {
    return this.attempt.earlier.length > 0;
  }

  get isRestartAForfeit() {
    return false;
  }

  /** A hint for a board with marks tells whether they are right, and so is not free. */
  get hasFreeHint() {
    return super.hasFreeHint && this.attempt.marks.size === 0;
  }

  get shownMarks() {
    return this.attempt.marks;
  }

  /** @param {?Hint} hint */
  draw(hint = null) {
    /** Whether the hint on the screen says where to look, and no more. */
    this.isLooking = Boolean(hint?.lamps && !hint.pointsAt && !hint.crossesOut);
    super.draw(hint);
  }

  drawCount() {
    this.figures.replaceChildren(numbersOf(this.puzzle, this.attempt));
  }

  takeHint() {
    const hint = ringHint(this.puzzle, this.attempt, Boolean(this.isLooking));
    if (hint.crossesOut) changeMark(this.attempt, hint.crossesOut, "cross");
    return hint;
  }

  /** The solution's switches stay shown, whatever is ringed meanwhile. */
  solutionNumbers() {
    const way = this.attempt.showsSolution ? wayOn(this.puzzle, []) : null;
    return new Map(way?.presses.map((one, index) => [one, index + 1]));
  }

  /** @param {boolean} isBest */
  verdict(isBest) {
    const { card } = this.puzzle;
    const letters = card && lettersOn(card, namesOf(this.attempt.log));
    return sentences(super.verdict(isBest), letters && word("web-switchboard-spelt", { letters }));
  }

  /** @param {Switch} tapped */
  tap(tapped) {
    this.mark(tapped, markAfter(this.attempt.marks.get(tapped)));
  }

  /**
   * @param {Switch} marked
   * @param {?Mark} mark
   */
  mark(marked, mark) {
    if (this.ending) return;
    const rings = this.attempt.log.length;
    changeMark(this.attempt, marked, mark);
    this.answer(marked, this.attempt.log.length !== rings);
  }

  undo() {
    const rings = this.attempt.log.length;
    const undone = undoMark(this.attempt);
    if (undone) this.answer(undone, this.attempt.log.length !== rings);
  }

  /**
   * Shows what a change of a mark has done. A screen reader also hears of it, and of each lamp that has flipped.
   * @param {Switch} changed
   * @param {boolean} hasFlipped
   */
  answer(changed, hasFlipped) {
    if (hasFlipped) this.board.flash(changed);
    if (this.ending) {
      this.finish();
      return;
    }
    this.update();
    this.say(this.lampsToGo(), lasting.hasFailed() && word("web-unsaved"));
    const { lamps, puzzle, attempt } = this;
    const states = (hasFlipped ? changed.flips : []).map(
      (lamp) => `${lampNames(puzzle.board, [lamp])} ${word(lamps.has(lamp) ? "on" : "off")}.`,
    );
    const mark = word(`web-mark-${attempt.marks.get(changed) ?? "none"}`);
    this.status.prepend(span("unseen", `${sentences(`${changed.name}: ${mark}.`, ...states)} `));
  }

  finish() {
    const { card } = this.puzzle;
    if (card?.letters) noteRings(card, namesOf(this.attempt.log));
    super.finish();
  }
}
