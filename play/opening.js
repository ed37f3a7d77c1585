// Which kind of play a card gets.
import { Play } from "./play.js";
import { puzzleOf } from "./puzzle.js";
import { RingPlay } from "./switchboard/play.js";

/**
 * @import {Card} from "./data.js"
 * @import {Setting} from "./play.js"
 */

/** @type {(card: Card, setting: Setting) => Play} */
export function playOf(card, setting) {
  const puzzle = puzzleOf(card);
  return puzzle.board.isSwitchboard ? new RingPlay(puzzle, setting) : new Play(puzzle, setting);
}
