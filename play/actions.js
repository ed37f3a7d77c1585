// The buttons under the board, and when each is on offer.
import { limitOf, ringsInPlay } from "./attempt.js";
import { view } from "./data.js";
import { button, enable, relabel } from "./dom.js";
import { askForHint, askForSolution, askToGiveUp } from "./help.js";
import { icon } from "./icons.js";
import { takesMarks } from "./puzzle.js";
import { word } from "./words.js";

/** @import {Play} from "./play.js" */

/** @param {Play} play */
export const actionsOf = (play) => ({
  mark: button(word("web-mark"), () => play.toggleMarking(), "", icon("pencil")),
  undo: button(word("web-undo"), () => play.undo(), "", icon("undo")),
  restart: button(word("web-restart"), () => play.askToRestart(), "", icon("restart")),
  hint: button(word("web-hint"), () => askForHint(play), "", icon("hint")),
  giveUp: button(word("web-give-up"), () => askToGiveUp(play), "", icon("flag")),
  solution: button(word("web-solution"), () => askForSolution(play), "", icon("key")),
  pressRings: button(word("web-press-rings"), () => play.askToPressRings(), "main", icon("play")),
});

/** @type {(play: Play) => void} */
function hideUnoffered({ actions, attempt, ending, isUnsettled, puzzle, setting }) {
  const isOver = ending !== null;
  const isPressing = !isOver && !attempt.isMarking;
  const { isSwitchboard } = puzzle.board;
  actions.mark.hidden = isOver || isSwitchboard || !takesMarks(puzzle) || attempt.showsSolution;
  // By the rules of a card game, a press stays in the log.
  actions.undo.hidden = !isPressing || (limitOf(puzzle, attempt) !== null && !isSwitchboard);
  actions.restart.hidden = attempt.isMarking && attempt.log.length > 0;
  actions.hint.hidden = isOver || !view.hints_wanted;
  actions.giveUp.hidden = !isPressing || !isUnsettled;
  actions.solution.hidden =
    !view.hints_wanted || isUnsettled || attempt.isMarking || attempt.showsSolution || ending === "par";
  actions.pressRings.hidden = !attempt.isMarking;
  if (setting.next) setting.next.hidden = setting.scoring ? isUnsettled : !isOver && !setting.canSkip;
}

/** @type {(play: Play) => string} */
function restartLabel({ attempt, ending }) {
  if (ending) return word("web-try-again");
  return word(attempt.isMarking ? "web-clear" : "web-restart");
}

/** @type {(play: Play) => void} */
export function drawActions(play) {
  const { actions, attempt } = play;
  const focused = document.activeElement;
  hideUnoffered(play);
  actions.mark.setAttribute("aria-pressed", String(attempt.isMarking));
  enable(actions.undo, play.canUndo);
  enable(actions.restart, attempt.log.length + attempt.marks.size > 0);
  enable(actions.pressRings, ringsInPlay(attempt).length > 0);
  relabel(actions.hint, word(play.hasFreeHint ? "web-free-hint" : "web-hint"));
  relabel(actions.restart, restartLabel(play));
  if (focused instanceof HTMLElement && focused.hidden) play.board.focus();
}
