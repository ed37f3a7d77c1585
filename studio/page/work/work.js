// The piece of work that is open: its changes, in turn, with undo and redo. Each is kept as soon as it is made.
import { Refusal, deskLane, troublesOf } from "../engine/lanes.js";
import { redraw } from "../parts/view.js";
import { goTo, place } from "./address.js";
import { newId } from "./chance.js";
import { Keeper } from "./keeper.js";
import { fetchKept } from "./kept-works.js";
import { Trail } from "./trail.js";

/**
 * @import {Desk, Edit, Files, Opened, Project, Trouble} from "../engine/types.js"
 * @import {Kept} from "./kept-works.js"
 * @typedef {Project & Pick<Kept, "recipe" | "isHandmade">} Version
 *   `recipe` has the choices that made its puzzles. `isHandmade` says that no choices would make them again.
 * @typedef {object} Options
 * @property {string} [doing] What to say if it takes long.
 * @property {Files} [files] Files to add.
 * @property {Partial<Version>} [marks] What else it changes.
 * @property {boolean} [isTyping] Whether it goes on from the last change of its field, and is undone with that.
 * @property {(after: Desk) => Promise<boolean>} [isWanted] Has the last word, once the outcome is known.
 */

/** How many changes can be undone. */
const MOST_UNDONE = 200;
/** The fields that go by a position, at which any change may put something else. */
const BY_POSITION = /^(card|lamp|switch|section)\./;

export class Work {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** @type {Map<string, Trouble[]>} What went wrong, by the field that it belongs to. */
  troubles = new Map();
  /** @type {Map<string, string[]>} What else the author should know, by the same fields. */
  notes = new Map();
  /** @type {Map<string, any>} What a field shows in place of its value, while that is typed or on its way. */
  typed = new Map();
  /** @type {Set<string>} The fields with typing that is not yet on its way. */
  unsent = new Set();
  trail = new Trail();
  lastTyped = "";
  waiting = 0;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  /** @type {?Version} The one that the author has as a file. */
  saved = null;

  /**
   * @param {Keeper} keeper
   * @param {Version} version
   * @param {Desk} desk
   * @param {number} sheet
   */
  constructor(keeper, version, desk, sheet) {
    this.keeper = keeper;
    this.version = version;
    this.desk = desk;
    this.sheet = sheet;
  }

  /** @type {(opened: Opened, recipe: Kept["recipe"], isUntouched: boolean) => Promise<Work>} */
  static async begin({ editions, files }, recipe, isUntouched) {
    const project = { editions, files, filesId: newId(), recipe, isHandmade: !recipe };
    const desk = await deskLane.ask("desk", {}, { project }, "Proving the puzzles");
    const keeper = new Keeper({ id: newId(), revision: "", isUntouched, changed: Date.now(), title: "" });
    keeper.store(project, desk);
    return new Work(keeper, project, desk, 0);
  }

  /** @type {(id: string, sheet: number) => Promise<?Work>} */
  static async resume(id, sheet) {
    const found = await fetchKept(id).catch(() => null);
    if (!found) return null;
    const { editions, filesId, recipe, isHandmade } = found.kept;
    const project = { editions, files: found.files, filesId, recipe, isHandmade };
    const desk = await deskLane.ask("desk", {}, { project, sheet }, "Proving the puzzles");
    return new Work(new Keeper(found.kept), project, desk, Math.min(sheet, editions.length - 1));
  }

  get id() {
    return this.keeper.label.id;
  }

  /** What a request to the engine is about. */
  get about() {
    return { project: this.version, sheet: this.sheet };
  }

  /** The position of the card that is chosen. */
  get position() {
    return Math.min(place().card, this.desk.cards.length - 1);
  }

  /** Whether something was typed or clicked that the browser does not have yet. */
  get isUnderWay() {
    return this.unsent.size > 0 || this.waiting > 0 || this.keeper.state === "keeping";
  }

  /** Whether it is neither in the browser nor in a file. */
  get isOnlyHere() {
    const { state, label } = this.keeper;
    return (state === "refused" || state === "gone") && this.saved !== this.version && !label.isUntouched;
  }

  /** What is wrong with the texts that were typed and not taken. */
  get refusals() {
    return [...this.typed.keys()].flatMap((field) => this.troubles.get(field) ?? []);
  }

  /**
   * Lets a field show its value again.
   * @param {string} field
   */
  forget(field) {
    for (const kept of [this.typed, this.unsent, this.troubles]) kept.delete(field);
  }

  /**
   * Does something after all earlier changes, and tells whether it went well. Its troubles go to its field.
   * @type {(field: string, act: () => Promise<void>) => Promise<boolean>}
   */
  inTurn(field, act) {
    this.waiting++;
    const done = this.queue.then(() => this.attempt(field, act)).finally(() => this.waiting--);
    this.queue = done.catch(() => {});
    done.then(redraw);
    redraw();
    return done;
  }

  /** @type {(field: string, act: () => Promise<void>) => Promise<boolean>} */
  async attempt(field, act) {
    this.troubles.delete(field);
    this.notes.delete(field);
    try {
      await act();
      return true;
    } catch (error) {
      this.troubles.set(field, troublesOf(error));
      return false;
    } finally {
      redraw();
    }
  }

  /** @type {(field: string, edit: Edit | (() => Edit), options?: Options) => Promise<boolean>} */
  change(field, edit, { doing = "Proving the puzzles", files, marks, isTyping = false, isWanted } = {}) {
    return this.inTurn(field, async () => {
      let project = { ...this.version, ...marks };
      if (files) project = { ...project, files: { ...project.files, ...files }, filesId: newId() };
      const details = { edit: typeof edit === "function" ? edit() : edit };
      const about = { project, sheet: this.sheet };
      const { editions, desk, notes } = await deskLane.ask("edit", details, about, doing);
      if (!files && JSON.stringify(editions) === JSON.stringify(project.editions)) return;
      if (isWanted && !(await isWanted(desk))) throw new Refusal([]);

      if (!isTyping || this.lastTyped !== field)
        this.past = [...this.past.slice(1 - MOST_UNDONE), this.version];
      this.future = [];
      this.lastTyped = isTyping ? field : "";
      this.forgetTroubles(isTyping);
      // A new picture may have the name of an earlier one.
      if (files) this.trail.end();
      const earlier = this.earlierStop(details.edit, desk);
      this.show(
        earlier?.version ?? withoutDropped({ ...project, editions }, this.desk, desk),
        earlier?.desk ?? desk,
      );
      if (!earlier) this.notes.set(field, notes);
    });
  }

  /** @type {(edit: Edit, desk: Desk) => import("./trail.js").Stop | undefined} */
  earlierStop(edit, desk) {
    if (edit.of === "board" || edit.of === "card")
      return this.trail.step({ version: this.version, desk: this.desk }, desk, edit);
    this.trail.end();
    return undefined;
  }

  /**
   * Troubles were those of the version before a change. Only a refused text stays, to be corrected.
   * @param {boolean} isTyping
   */
  forgetTroubles(isTyping) {
    for (const field of [...this.troubles.keys()]) {
      const mayHaveMoved = !isTyping && BY_POSITION.test(field) && !this.unsent.has(field);
      if (!this.typed.has(field) || mayHaveMoved) this.forget(field);
    }
  }

  /** @type {(direction: "undo" | "redo") => Promise<boolean>} */
  step(direction) {
    return this.inTurn("work", async () => {
      const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
      const project = from.at(-1);
      if (!project) return;
      const desk = await deskLane.ask("desk", {}, { project, sheet: this.sheet }, "Proving the puzzles");
      from.pop();
      to.push(this.version);
      this.lastTyped = "";
      for (const kept of [this.typed, this.unsent, this.troubles]) kept.clear();
      this.trail.end();
      this.show(project, desk);
    });
  }

  /** @type {(sheet: number) => Promise<boolean>} */
  turnTo(sheet) {
    return this.inTurn("sheet", async () => {
      this.desk = await deskLane.ask("desk", {}, { project: this.version, sheet }, "Proving the puzzles");
      this.sheet = sheet;
      this.trail.end();
      this.forgetTroubles(false);
      goTo({ sheet });
    });
  }

  /** @type {(version: Version, desk: Desk) => void} */
  show(version, desk) {
    this.version = version;
    this.desk = desk;
    this.sheet = Math.min(this.sheet, version.editions.length - 1);
    this.notes.clear();
    this.keep();
  }

  /** Has the browser keep it as the author's own. */
  keep() {
    this.keeper.label.isUntouched = false;
    this.keeper.store(this.version, this.desk);
  }
}

/**
 * A version without the pictures and fonts that a change has stopped using.
 * @type {(version: Version, before: Desk, after: Desk) => Version}
 */
function withoutDropped(version, before, after) {
  const isNamed = (/** @type {string} */ path) =>
    after.files.includes(path) ||
    version.editions.some(({ text }) => text.includes(path.split("/").pop() ?? ""));
  const dropped = before.files.filter((path) => !isNamed(path));
  if (dropped.length === 0) return version;
  const files = Object.fromEntries(Object.entries(version.files).filter(([path]) => !dropped.includes(path)));
  return { ...version, files, filesId: newId() };
}
