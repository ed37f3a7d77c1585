// The edition as the Rust program wrote it. `src/view/play` says what each field holds.

/**
 * @typedef {{file: string}} Image
 * @typedef {[number, number]} Point
 * @typedef {"free" | "lit-only" | "toggle"} RuleName
 *
 * @typedef {object} PlacedBoard It gives lamps by their cells.
 * @property {"grid" | "row" | "free"} kind
 * @property {number} states
 * @property {Point} size
 * @property {Point[]} spots
 * @property {[number, number][]} links
 * @property {[number, number][][]} bends For each link, the spots by which it gets round other lamps.
 * @property {{cell: number, end: Point, tag: string}[]} stubs The halves of links that are cut in two.
 * @property {?{file: string, at: Point, size: Point}} backdrop
 * @property {string[]} cells
 * @property {number[]} holes
 * @property {?string[]} labels
 * @property {boolean} wrap
 * @property {boolean} reaches_twice
 * @property {string} wiring
 * @property {{name: string, seat: ?number, flips: number[]}[]} wires
 *
 * @typedef {PlacedBoard & {names: string[]}} Base The same with its holes closed up, so that it gives lamps by number.
 *
 * @typedef {object} BoardData
 * @property {number} base
 * @property {string} lamps
 * @property {string} working
 * @property {string} jammed
 * @property {boolean} [is_switchboard]
 * @property {number[][]} [flips]
 * @property {boolean} has_reasons
 * @property {number[][]} steps
 * @property {?{deciding: string[], quiet: string[]}} linear
 * @property {[multiples: number, presses: number[]][]} [rounds]
 * @property {{rule: RuleName, target: string, minima: string}[]} tables
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {number} [number]
 * @property {string} [title]
 * @property {string} [section]
 * @property {string} [text]
 * @property {string} [set]
 * @property {boolean} practice
 * @property {RuleName} rule
 * @property {number} board
 * @property {string} start
 * @property {string} target
 * @property {string} [letters]
 * @property {number} par
 * @property {number} [most_presses]
 * @property {number} [level]
 * @property {string} code
 * @property {number[]} [route]
 *
 * @typedef {"off" | "on" | "pattern"} Aim
 *
 * @typedef {object} View
 * @property {{title: string, tagline: ?string, subtitle: ?string, credit: ?string, edition: ?string,
 *   notice: ?string, riddle: ?string, layout: string}} about
 * @property {string} store
 * @property {Record<string, string>} words
 * @property {?string} own_aim
 * @property {{cover: ?Image, sections: {name: string, image: ?Image, text: ?string}[]}} look
 * @property {{cards_per_game: number, points: {par: number, extra: number, miss: number},
 *   evening: ?number[], aim: Aim}} rules
 * @property {PlacedBoard[]} bases
 * @property {BoardData[]} boards
 * @property {Card[]} cards
 * @property {boolean} keychain
 * @property {boolean} hints_wanted
 */

/** @type {(id: string) => any} */
const dataIn = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/** @type {View} */
export const view = dataIn("view");

/**
 * The address of each image that the page had room for.
 * @type {Record<string, ?string>}
 */
const art = dataIn("art");

/** @type {(image: Image | null | undefined) => ?string} */
export const artOf = (image) => (image ? art[image.file] : null);

/** Only a card game has points and a limit. Every other layout is a collection of puzzles. */
export const isCardGame = view.about.layout === "cards";

/**
 * The members of a set that is packed as bits in base 64.
 * @type {(packed: string) => number[]}
 */
export function unpack(packed) {
  const bytes = atob(packed);
  const members = [];
  for (let member = 0; member < 8 * bytes.length; member++) {
    if (bytes.charCodeAt(member >> 3) & (1 << (member % 8))) members.push(member);
  }
  return members;
}
