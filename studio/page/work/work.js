// The piece of work that is open: its changes, in turn, with undo and redo. Each is kept as soon as it is made.
import { deskLane, troublesOf } from "../engine/lanes.js";
import { redraw } from "../parts/view.js";
import { goTo, place } from "./address.js";
import { newId } from "./chance.js";
import { fetchKept, keep } from "./shelf.js";

/**
 * @import {Desk, Edit, Files, Opened, Project, Trouble} from "../engine/types.js"
 * @import {Kept} from "./shelf.js"
 * @typedef {Project & Pick<Kept, "recipe" | "isHandmade">} Version
 *   `recipe` has the choices that made its puzzles. `isHandmade` says that no choices would make them again.
 * @typedef {object} Options
 * @property {string} [doing] What to say if it takes long.
 * @property {Files} [files] Files to add.
 * @property {Partial<Version>} [marks] What else it changes.
 * @property {boolean} [isTyping] Whether it goes on from the last change of its field, and is undone with that.
 */

/** How many changes can be undone. */
const MOST_UNDONE = 200;

export class Work {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** @type {Map<string, Trouble[]>} What went wrong, by the field that it belongs to. */
  troubles = new Map();
  /** @type {Map<string, any>} What a field shows in place of its value, while that is typed or on its way. */
  typed = new Map();
  /** @type {"keeping" | "kept" | "refused"} */
  keeping = "keeping";
  notice = "";
  lastTyped = "";
  waiting = 0;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  /** @type {Promise<unknown>} */
  stored = Promise.resolve();
  /** @type {?Version} The one that the author has as a file. */
  saved = null;

  /**
   * @param {Pick<Kept, "id" | "revision" | "isUntouched">} record
   * @param {Version} version
   * @param {Desk} desk
   * @param {number} sheet
   */
  constructor(record, version, desk, sheet) {
    this.record = record;
    this.version = version;
    this.desk = desk;
    this.sheet = sheet;
  }

  /** @type {(opened: Opened, recipe: Kept["recipe"], isUntouched: boolean) => Promise<Work>} */
  static async begin({ editions, files }, recipe, isUntouched) {
    const project = { editions, files, filesId: newId(), recipe, isHandmade: !recipe };
    const desk = await deskLane.ask("desk", {}, { project }, "Proving the puzzles");
    const work = new Work({ id: newId(), revision: "", isUntouched }, project, desk, 0);
    work.store();
    return work;
  }

  /** @type {(id: string, sheet: number) => Promise<?Work>} */
  static async resume(id, sheet) {
    const found = await fetchKept(id).catch(() => null);
    if (!found) return null;
    const { editions, filesId, recipe, isHandmade } = found.kept;
    const project = { editions, files: found.files, filesId, recipe, isHandmade };
    const desk = await deskLane.ask("desk", {}, { project, sheet }, "Proving the puzzles");
    const work = new Work(found.kept, project, desk, Math.min(sheet, editions.length - 1));
    work.keeping = "kept";
    return work;
  }

  /** What a request to the engine is about. */
  get about() {
    return { project: this.version, sheet: this.sheet };
  }

  /** The position of the card that is chosen. */
  get position() {
    return Math.min(place().card, this.desk.cards.length - 1);
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk() {
    const isOnlyHere = this.keeping === "refused" && this.saved !== this.version;
    return isOnlyHere && !this.record.isUntouched;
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
  change(field, edit, { doing = "Proving the puzzles", files, marks, isTyping = false } = {}) {
    return this.inTurn(field, async () => {
      let project = { ...this.version, ...marks };
      if (files) project = { ...project, files: { ...project.files, ...files }, filesId: newId() };
      const details = { edit: typeof edit === "function" ? edit() : edit };
      const { editions, desk } = await deskLane.ask("edit", details, { project, sheet: this.sheet }, doing);
      if (!files && JSON.stringify(editions) === JSON.stringify(project.editions)) return;
      if (!isTyping || this.lastTyped !== field)
        this.past = [...this.past.slice(1 - MOST_UNDONE), this.version];
      this.future = [];
      this.lastTyped = isTyping ? field : "";
      this.record.isUntouched = false;
      this.show(withoutDropped({ ...project, editions }, this.desk, desk), desk);
    });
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
      this.typed.clear();
      this.troubles.clear();
      this.show(project, desk);
    });
  }

  /** @type {(sheet: number) => Promise<boolean>} */
  turnTo(sheet) {
    return this.inTurn("sheet", async () => {
      this.desk = await deskLane.ask("desk", {}, { project: this.version, sheet }, "Proving the puzzles");
      this.sheet = sheet;
      goTo({ sheet });
    });
  }

  /** @type {(version: Version, desk: Desk) => void} */
  show(version, desk) {
    this.version = version;
    this.desk = desk;
    this.sheet = Math.min(this.sheet, version.editions.length - 1);
    this.store();
  }

  store() {
    const { files, ...version } = this.version;
    const { title, layout } = this.desk.values;
    if (this.keeping === "kept") this.keeping = "keeping";
    const stored = this.stored.then(async () => {
      const { id, revision, isUntouched } = this.record;
      try {
        const kept = await keep(
          { id, revision, isUntouched, ...version, title, layout, changed: Date.now() },
          files,
        );
        Object.assign(this.record, { id: kept.id, revision: kept.revision });
        if (kept.id !== id) this.becomeCopy(id);
        if (stored === this.stored) this.keeping = "kept";
      } catch {
        this.keeping = "refused";
      }
      redraw();
    });
    this.stored = stored;
  }

  /** @param {string} oldId */
  becomeCopy(oldId) {
    this.notice =
      "This was also changed in another tab. Both versions are kept, and the first screen lists them.";
    if (place().work === oldId) goTo({ work: this.record.id });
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
