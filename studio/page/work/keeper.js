// Keeping the open work in the browser, and knowing whether it really is.
import { redraw } from "../parts/view.js";
import { goTo, place } from "./address.js";
import { askToPersist } from "./database.js";
import { slug } from "./files.js";
import { bareName, fetchRecord, keep, keepVersion } from "./kept-works.js";

/**
 * @import {Desk} from "../engine/types.js"
 * @import {Kept} from "./kept-works.js"
 * @import {Version} from "./work.js"
 * @typedef {Pick<Kept, "id" | "revision" | "isUntouched" | "changed" | "title" | "name" | "number" | "download">} Label
 */

/**
 * What the files of a work or a version are called, so that those of one printing are seen to belong together.
 * @type {(label: Label) => string}
 */
export function stemOf(label) {
  const [number, version] = [label.number ?? 1, label.download?.number ?? 1];
  return [slug(bareName(label)), number > 1 && number, version > 1 && `v${version}`]
    .filter(Boolean)
    .join("-");
}

export class Keeper {
  /**
   * It is `overtaken` once another tab has changed it, and `gone` once it was deleted or the browser was cleared.
   * @type {"keeping" | "kept" | "refused" | "overtaken" | "gone"}
   */
  state = "kept";
  notice = "";
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  writes = 0;

  /** @param {Label} label */
  constructor({ id, revision, isUntouched, changed, title, name, number, download }) {
    /** @type {Label} */
    this.label = { id, revision, isUntouched, changed, title, name, number, download };
  }

  /** Whether the browser now has something else than this tab, or nothing. */
  get isOutdated() {
    return this.state === "overtaken" || this.state === "gone";
  }

  /** @type {<T>(act: () => Promise<T>) => Promise<T>} */
  inTurn(act) {
    const done = this.queue.then(act).finally(redraw);
    this.queue = done.catch(() => {});
    return done;
  }

  /** @type {(version: Version, desk: Desk) => Kept} */
  recordOf({ editions, filesId, recipe, isHandmade }, { values: { title, layout } }) {
    return { ...this.label, editions, filesId, recipe, isHandmade, title, layout, changed: Date.now() };
  }

  /** @type {(version: Version, desk: Desk) => void} */
  store(version, desk) {
    const write = ++this.writes;
    this.label.title = desk.values.title;
    if (this.state !== "refused") this.state = "keeping";
    if (!this.label.isUntouched) askToPersist();
    this.inTurn(async () => {
      const kept = await keep(this.recordOf(version, desk), version.files).catch(() => null);
      if (kept) this.adopt(kept);
      if (write === this.writes) this.state = kept ? "kept" : "refused";
    });
  }

  /** @param {Kept} kept */
  adopt({ id, revision, name, number }) {
    if (id !== this.label.id) {
      this.notice = this.label.download
        ? "You are now working on a copy. The version that you downloaded stays as it was."
        : "This was also changed in another tab. Both versions are kept, and the first screen lists them.";
      if (place().work === this.label.id) goTo({ work: id });
    }
    Object.assign(this.label, { id, revision, name, number, download: undefined });
  }

  /**
   * Keeps a version for good, and says what to call its files.
   * @type {(version: Version, desk: Desk) => Promise<string>}
   */
  keepDownloaded(version, desk) {
    return this.inTurn(async () => {
      if (this.label.download) return stemOf(this.label);
      const puzzles = desk.cards.filter(({ practice }) => !practice).length;
      const kept = await keepVersion(this.recordOf(version, desk), version.files, puzzles).catch(() => null);
      if (!kept) this.state = "refused";
      return stemOf({ ...this.label, title: desk.values.title, download: kept?.download });
    });
  }

  /** Looks whether the browser still has what this tab stored. */
  check() {
    return this.inTurn(async () => {
      const kept = await fetchRecord(this.label.id).catch(() => null);
      if (this.state === "keeping" || this.state === "refused") return;
      if (kept) Object.assign(this.label, { name: kept.name, number: kept.number });
      if (kept) this.state = kept.revision === this.label.revision ? "kept" : "overtaken";
      else this.state = "gone";
    });
  }
}
