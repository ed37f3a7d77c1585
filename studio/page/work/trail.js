// Clicks that cancel each other out leave the file as it was, with its PARs, its keys and its spelling.

/**
 * @import {Desk, Edit} from "../engine/types.js"
 * @import {Version} from "./work.js"
 * @typedef {{version: Version, desk: Desk}} Stop
 */

/** Nobody takes back more clicks than this by hand. */
const MOST_STOPS = 50;

/**
 * All that the author sees. A board's name is left out, since a change may have had to give it one.
 * @type {(desk: Desk) => string}
 */
const sightOf = (desk) =>
  JSON.stringify({ ...desk, boards: desk.boards.map((board) => ({ ...board, name: null })) });

/** The versions that one run of changes to boards and puzzles has passed. */
export class Trail {
  /** @type {Map<string, Stop>} */
  stops = new Map();
  /** @type {?{edit: string, from: Stop}} */
  last = null;

  /**
   * Takes a step, and gives the earlier version if that has led back to one.
   * @type {(from: Stop, to: Desk, edit: Edit) => Stop | undefined}
   */
  step(from, to, edit) {
    const { last } = this;
    this.last = { edit: JSON.stringify(edit), from };
    this.stops.set(sightOf(from.desk), from);
    const [oldest] = this.stops.keys();
    if (this.stops.size > MOST_STOPS) this.stops.delete(oldest);
    // A cell that is turned forgets whether it shone or was pressed, so the engine alone could not turn it back.
    const isTurn = edit.of === "card" && edit.change.do === "turn";
    if (isTurn && last?.edit === this.last.edit) return last.from;
    return this.stops.get(sightOf(to));
  }

  end() {
    this.stops.clear();
    this.last = null;
  }
}
