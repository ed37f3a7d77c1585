// The size of a lamp: as large as lets the whole board, and its TARGET, stay in view.
import { screenSignal } from "./dom.js";
import { isOneLine } from "./lamps.js";

/** @import {Base} from "./data.js" */

/** At this size the largest grid fits a small phone, where fingers can zoom in. A board that needs less scrolls. */
const LEAST_CELL_PX = 7;
/** Larger lamps would only look empty. */
const LARGEST_CELL_PX = 136;
/** Below this, names under the lamps would run into each other. */
const LEAST_CAPTIONED_PX = 28;
/** Below this, a lamp has no room for its label. */
const LEAST_LABELLED_PX = 20;

/** A lamp that stands freely grows towards this size for a finger, where its neighbours leave room. */
const FINGER_PX = 52;
/** That is at most this share of the way to the nearest, so that their link still shows. */
const MOST_SHARE = 0.85;

// These follow `board.css`: the rim around the lamps, the room above and below one line of them, and the
// size of a TARGET beside the board, all in the widths of a lamp; and the height of that TARGET's heading.
const RIM = 0.2;
const LINE_HEIGHT = 3;
const TARGET_SHARE = 0.4;
const TARGET_HEADING_PX = 30;
/** This follows `switchboard.css`: the room for the letters and numbers along a switchboard's edges. */
const RULER_PX = 14;

/**
 * How many times as wide as its cell a lamp is drawn.
 * @type {(base: Base, cell: number) => number}
 */
function growthOf({ kind, spots }, cell) {
  if (kind !== "free") return 1;
  // A lamp on the edge must stay within the rim.
  let most = Math.min(FINGER_PX / cell, 1 + 2 * RIM);
  for (const [index, [x, y]] of spots.entries()) {
    for (const other of spots.slice(0, index))
      most = Math.min(most, MOST_SHARE * Math.hypot(x - other[0], y - other[1]));
  }
  return Math.max(1, most);
}

/** @type {(field: HTMLElement, base: Base, hasTarget: boolean) => void} */
function fitOnce(field, base, hasTarget) {
  const ruler = field.querySelector(".ruled") ? RULER_PX : 0;
  const [width, height] = [field.offsetWidth - ruler, field.offsetHeight - ruler];
  const across = base.size[0] + 2 * RIM;
  const down = (isOneLine(base) ? LINE_HEIGHT : base.size[1]) + 2 * RIM;
  const share = hasTarget ? 1 + TARGET_SHARE : 1;
  const heading = hasTarget ? TARGET_HEADING_PX : 0;
  const beside = Math.min((width - heading) / (across * share), height / down);
  const above = Math.min(width / across, (height - heading) / (down * share));
  const cell = Math.floor(Math.max(LEAST_CELL_PX, Math.min(LARGEST_CELL_PX, Math.max(beside, above))));
  field.style.setProperty("--cell", `${cell}px`);
  field.style.setProperty("--growth", String(growthOf(base, cell)));
  field.classList.toggle("beside", beside > above);
  field.classList.toggle("uncaptioned", cell < LEAST_CAPTIONED_PX);
  field.classList.toggle("unlabelled", cell < LEAST_LABELLED_PX);
}

/**
 * Keeps a field fitted for as long as the screen that was shown last stays.
 * @type {(field: HTMLElement, base: Base, hasTarget: boolean) => void}
 */
export function keepFitted(field, base, hasTarget) {
  fitOnce(field, base, hasTarget);
  const observer = new ResizeObserver(() => fitOnce(field, base, hasTarget));
  observer.observe(field, { box: "border-box" });
  screenSignal().addEventListener("abort", () => observer.disconnect());
}
