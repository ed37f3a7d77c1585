// The list of documents and the picture of a page, which follow the work as it changes. Only the latest
// state is asked for, however many changes came while the engine was busy.
import { pressLane, troublesOf } from "../engine/lanes.js";
import { isFaulty } from "../parts/names.js";
import { redraw } from "../parts/view.js";
import { place } from "./address.js";

/**
 * @import {Listed, Trouble} from "../engine/types.js"
 * @import {Version, Work} from "./work.js"
 * @typedef {{address: string, page: number, pages: number, notes: string[]}} Shown
 */

/** What is looked at first: what the players will see first. */
const FIRST_SEEN = ["book.pdf", "play-kit.pdf", "worksheets.pdf", "booklet.pdf"];

export class Proofs {
  /** @type {Listed[]} */
  documents = [];
  /** @type {?Version} */
  listedFor = null;
  /** @type {?Shown} */
  picture = null;
  /** @type {?Trouble[]} Why there is no picture. It is empty after a cancel. */
  troubles = null;
  /** @type {unknown[]} What the picture or the troubles are of. */
  madeFor = [];
  isBusy = false;
  chosen = "";
  page = 0;
  showsAnswers = false;

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /** Whether just the chosen puzzle's page is wanted. */
  get isOfOnePuzzle() {
    return ["puzzles", "board"].includes(place().tab);
  }

  /** @type {Listed | undefined} */
  get document() {
    const named = (/** @type {string} */ wanted) => this.documents.find(({ name }) => name === wanted);
    return [this.chosen, ...FIRST_SEEN].map(named).find(Boolean);
  }

  get isCovered() {
    return !this.isOfOnePuzzle && Boolean(this.document?.has_answers) && !this.showsAnswers;
  }

  /** The cards that keep the page from being made. */
  get obstacles() {
    const { desk, position } = this.work;
    return (this.isOfOnePuzzle ? [desk.cards[position]] : desk.cards).filter(isFaulty);
  }

  get wanted() {
    const { version, sheet, position } = this.work;
    return this.isOfOnePuzzle
      ? [version, sheet, position]
      : [version, this.chosen, this.page, this.showsAnswers];
  }

  get isFresh() {
    const { wanted, madeFor } = this;
    return wanted.length === madeFor.length && wanted.every((part, index) => part === madeFor[index]);
  }

  /** @type {(chosen: string, page?: number) => void} */
  turnTo(chosen, page = 0) {
    this.showsAnswers &&= chosen === this.chosen;
    Object.assign(this, { chosen, page });
    redraw();
  }

  tryAgain() {
    this.madeFor = [];
    redraw();
  }

  async refresh() {
    if (this.isBusy || this.isFresh) return;
    const { wanted } = this;
    this.isBusy = true;
    try {
      this.picture = await this.make();
      this.troubles = null;
    } catch (error) {
      this.picture = null;
      this.troubles = troublesOf(error);
    }
    this.madeFor = wanted;
    this.isBusy = false;
    redraw();
  }

  /** @returns {Promise<?Shown>} */
  async make() {
    const { about, position } = this.work;
    if (this.obstacles.length > 0) return null;
    if (this.isOfOnePuzzle)
      return asImage(await pressLane.ask("glimpse", { card: position }, about, "Making the preview"));
    if (this.listedFor !== about.project) {
      this.documents = await pressLane.ask("documents", {}, about, "Making the preview");
      this.listedFor = about.project;
      redraw();
    }
    if (this.isCovered || !this.document) return null;
    return asImage(
      await pressLane.ask(
        "page",
        { document: this.document.name, page: this.page },
        about,
        "Making the preview",
      ),
    );
  }
}

/**
 * As an image from an address without an origin, a page can run no script, whatever art it holds.
 * @type {(picture: import("../engine/types.js").Picture) => Promise<Shown>}
 */
async function asImage({ svg, ...picture }) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([svg], { type: "image/svg+xml" }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return { address: String(reader.result), ...picture };
}
