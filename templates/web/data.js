// The edition as the Rust program wrote it, and the one rule of play.

/**
 * @typedef {boolean[]} Lamps
 * @typedef {{picture: string, list: string, count: number}} Pattern
 * @typedef {{id: string, title: ?string, section: ?string, text: ?string, practice: boolean,
 *   lit_only: boolean, start: Pattern, target: Pattern, par: number, most_presses: ?number,
 *   code: string}} Card
 * @typedef {{title: string, start: Lamps, target: Lamps, litOnly: boolean, par: ?number,
 *   most: ?number, card: ?Card}} Puzzle
 * @typedef {object} View
 * @property {{title: string, tagline: ?string, subtitle: ?string, credit: ?string, edition: ?string,
 *   notice: ?string, booklet: boolean}} about
 * @property {Record<string, string>} words
 * @property {{lamps: number, rows: number, columns: number, letters: ?string[], wrap: boolean,
 *   pattern: ?string}} board
 * @property {[string, number[]][]} wiring
 * @property {{cards_per_game: number, points: {par: number, extra: number, miss: number}}} rules
 * @property {Card[]} cards
 * @property {boolean} keychain
 * @property {boolean} hints_wanted
 * @property {?{basis: number[], minima: string}} free
 * @property {{target: number[], minima: string}[]} lit
 */

/** @type {View} */
export const view = JSON.parse(document.getElementById("view")?.textContent ?? "");

/** @type {Lamps} */
export const dark = Array(view.board.lamps).fill(false);

/** @type {(key: string, blanks?: Record<string, string | number>) => string} */
export const word = (key, blanks = {}) =>
  view.words[key].replace(/\{([a-z]+)\}/g, (_, name) => String(blanks[name]));

/** @type {(key: string, count: number) => string} */
export const counted = (key, count) => word(`${key}-${count === 1 ? "one" : "other"}`, { count });

/** @type {(lamps: Lamps, flips: number[]) => Lamps} */
export const flipped = (lamps, flips) => lamps.map((on, lamp) => on !== flips.includes(lamp));

/** @type {(lamps: Lamps, index: number) => Lamps} */
export const afterPress = (lamps, index) => flipped(lamps, view.wiring[index][1]);

/** @type {(a: Lamps, b: Lamps) => boolean} */
export const same = (a, b) => a.every((on, lamp) => on === b[lamp]);

/** @type {(lamp: number) => string} */
export function lampName(lamp) {
  const { letters, columns } = view.board;
  return letters ? `${letters[lamp % columns]}${Math.floor(lamp / columns) + 1}` : String(lamp + 1);
}

/** @type {(lamps: Lamps) => string} */
export const listOf = (lamps) =>
  lamps.flatMap((on, lamp) => (on ? [lampName(lamp)] : [])).join(", ") || word("none");

/** @type {(pattern: Pattern) => Lamps} */
export const lampsOf = (pattern) => [...pattern.picture.replaceAll("\n", "")].map((mark) => mark === "#");

/** @type {(card: Card) => Puzzle} */
export const puzzleOf = (card) => ({
  title: card.title ?? card.id,
  start: lampsOf(card.start),
  target: lampsOf(card.target),
  litOnly: card.lit_only,
  par: card.par,
  most: card.most_presses,
  card,
});
