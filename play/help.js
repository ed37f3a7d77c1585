// Help with the puzzle on the table: hints and the solution, and what they cost.
import { freshAttempt } from "./attempt.js";
import { view } from "./data.js";
import { ask } from "./dialog.js";
import { freeHint } from "./hints.js";
import { canImprove, noteHelp } from "./results.js";
import { raiseShield } from "./shield.js";
import { wayOn } from "./ways.js";
import { namesOf } from "./wiring.js";
import { keyOn, listed, sentences, word } from "./words.js";

/**
 * @import {Forfeit} from "./attempt.js"
 * @import {Choice} from "./dialog.js"
 * @import {Hint} from "./hints.js"
 * @import {Play} from "./play.js"
 */

/**
 * What any help would cost now, in words.
 * @type {(play: Play) => string}
 */
function costOfHelp({ hasPointsAtStake, puzzle: { card }, setting }) {
  return sentences(
    hasPointsAtStake && word("web-cost-points"),
    setting.stake?.isOpen() && word("web-cost-stake"),
    view.hints_wanted && card && canImprove(card) && word("web-cost-best"),
  );
}

/**
 * Gives some help, but first asks if it would cost anything.
 * @type {(question: string, cost: string, ...choices: Choice[]) => void}
 */
function offerHelp(question, cost, ...choices) {
  if (cost) ask(word(question), cost, ...choices);
  else choices[0][1]();
}

/** @type {(play: Play, why: Forfeit) => void} */
function acceptHelp({ attempt, puzzle, setting }, why) {
  attempt.forfeit ??= why;
  setting.stake?.forfeit();
  if (puzzle.card && view.hints_wanted) noteHelp(puzzle.card);
}

/** @type {(play: Play, hint: Hint) => void} */
function showHint(play, hint) {
  play.update(hint);
  play.say(hint.text);
  raiseShield();
}

/** @type {(play: Play) => void} */
function takeHint(play) {
  const hint = play.takeHint();
  acceptHelp(play, "hint");
  showHint(play, hint);
}

/** @type {(play: Play) => void} */
export function askForHint(play) {
  const free = freeHint(play.puzzle);
  if (free && play.hasFreeHint) {
    play.attempt.hasLooked = true;
    showHint(play, free);
    return;
  }
  /** @type {Choice[]} */
  const choices = [[word("web-take-hint"), () => takeHint(play)]];
  const freeLabel = word(play.attempt.hasLooked ? "web-free-again" : "web-free-hint");
  if (free) choices.push([freeLabel, () => showHint(play, free)]);
  offerHelp("web-ask-hint", costOfHelp(play), ...choices);
}

/**
 * Goes back to START, with a number on each switch of a shortest way.
 * @type {(play: Play) => void}
 */
function showSolution(play) {
  acceptHelp(play, "gave-up");
  const { forfeit } = play.attempt;
  const worth = play.settle(forfeit ?? "gave-up");
  const way = wayOn(play.puzzle, []);
  play.attempt = { ...freshAttempt(), forfeit, showsSolution: way !== null };
  play.update();
  const solution =
    way && word(keyOn(play.puzzle.board, "solution-text"), { list: listed(namesOf(way.presses)) });
  play.say(worth && word("web-gave-up"), worth, solution);
  raiseShield();
}

/** @type {(play: Play, question: string, label: string) => void} */
function offerSolution(play, question, label) {
  const cost = sentences(costOfHelp(play), play.hasMarksAtStake && word("web-cost-marks"));
  offerHelp(question, cost, [word(label), () => showSolution(play)]);
}

/** @type {(play: Play) => void} */
export const askToGiveUp = (play) => offerSolution(play, "web-ask-give-up", "web-give-up");

/** @type {(play: Play) => void} */
export const askForSolution = (play) => offerSolution(play, "web-ask-solution", "web-show-solution");
