// Where a board's lamps are drawn, and the picture under them.
import { redraw } from "./view.js";

/**
 * @import {Board, Files, Point} from "../engine/types.js"
 * @typedef {{address: string, aspect: number}} Backdrop
 * @typedef {{size: Point, lamp: number, centres: Point[], backdrop: ?Backdrop}} Measures All in one unit.
 */

/** The side of the drawing area, whose places are in per cent. */
const SIDE = 100;
/** The smallest and the largest lamp on that. */
const LAMP_WIDTHS = [3, 15];
/** The share of the way to its nearest neighbour that a lamp takes. The rest shows their link. */
const LAMP_SHARE = 0.78;

/** @type {Map<string, Backdrop>} By the content of their files. */
const backdrops = new Map();

/**
 * A picture is only ever shown as an image, from an address that has no origin, so an SVG can't run its script.
 * @type {(path: ?string, files: Files) => ?Backdrop}
 */
function backdropOf(path, files) {
  const content = path && files[path];
  if (!content) return null;
  if (!backdrops.has(content)) {
    // A browser tells the kinds of photograph apart by their content.
    const kind = path.toLowerCase().endsWith(".svg") ? "svg+xml" : "png";
    const backdrop = { address: `data:image/${kind};base64,${content}`, aspect: 1 };
    const image = Object.assign(new Image(), { src: backdrop.address });
    image.onload = () => {
      backdrop.aspect = image.naturalWidth / image.naturalHeight || 1;
      redraw();
    };
    backdrops.set(content, backdrop);
  }
  return backdrops.get(content) ?? null;
}

/** @type {(count: number, columns: number) => Measures} */
function inLines(count, columns) {
  const centres = Array.from({ length: count }, (_, cell) => {
    return /** @type {Point} */ ([(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
  });
  return { size: [columns, Math.ceil(count / columns)], lamp: 0.86, centres, backdrop: null };
}

/** @type {(places: Point[], backdrop: ?Backdrop) => Measures} */
function atPlaces(places, backdrop) {
  const aspect = backdrop?.aspect ?? 1;
  const centres = places.map(([x, y]) => /** @type {Point} */ ([x * aspect, y]));
  let nearest = Infinity;
  for (const [index, [x, y]] of centres.entries()) {
    for (const other of centres.slice(0, index))
      nearest = Math.min(nearest, Math.hypot(x - other[0], y - other[1]));
  }
  const lamp = Math.min(Math.max(nearest * LAMP_SHARE, LAMP_WIDTHS[0]), LAMP_WIDTHS[1]);
  return { size: [SIDE * aspect, SIDE], lamp, centres, backdrop };
}

/** @type {(board: Board, files: Files) => Measures} */
export function measuresOf(board, files) {
  if (board.places) return atPlaces(board.places, backdropOf(board.picture, files));
  const count = board.cells.length;
  return inLines(count, board.columns);
}
