// What the page and the engine say to each other. `src/studio` has the same in Rust.

/**
 * @typedef {{path: string, text: string}} EditionFile
 * @typedef {Record<string, string>} Files Their contents in base 64, by their paths.
 * @typedef {{editions: EditionFile[], files: Files, filesId: string}} Project
 * @typedef {{place?: string, line?: ?string, cause: string, fix: string}} Trouble
 * @typedef {{severity: string, code: string, cause: string, fix: string}} Remark
 * @typedef {{name: string, content: string, notes?: string[]}} Download
 * @typedef {Download & {sheet: ?string, has_answers: boolean}} Erratum
 * @typedef {{editions: EditionFile[], files: Files, cards: number, notes: string[]}} Opened
 * @typedef {{svg: string, page: number, pages: number, notes: string[]}} Picture
 * @typedef {{name: string, has_answers: boolean, is_usual: boolean, is_handed_over: boolean}} Listed
 * @typedef {{changes: string[], errata: Erratum[], troubles: Trouble[], notes: string[]}} Comparison
 * @typedef {"board" | "sheet" | "start" | "target" | "par" | "title" | "count_from"} Question
 * @typedef {Record<Question, string> & {columns: Record<string, string>}} Reading
 * @typedef {[name: string, headers: string[], isOfAnEdition: boolean]} Sheet
 * @typedef {{name: string, seat: ?number, flips: number[]}} Switch
 * @typedef {{rows: number, columns: number, wrap: boolean, pattern: string}} Grid
 * @typedef {[number, number]} Point
 */

/**
 * @typedef {object} Board
 * @property {?string} name
 * @property {?string} shorthand
 * @property {"grid" | "row" | "free"} kind
 * @property {number} states
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} wrap
 * @property {string[]} cells
 * @property {boolean} has_names
 * @property {boolean} can_be_a_switchboard
 * @property {number[]} holes
 * @property {?Point[]} places
 * @property {?string} picture
 * @property {[number, number][]} links
 * @property {Point[][]} bends For each link, the places by which it gets round other lamps.
 * @property {{cell: number, end: Point, tag: string}[]} stubs The halves of links that are cut in two.
 * @property {string} wiring `listed`, `links`, `neighbours` or the name of a pattern.
 * @property {Switch[]} wires
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} label What its page calls it.
 * @property {?string} title
 * @property {?string} section
 * @property {?string} text
 * @property {?string} image
 * @property {boolean} practice
 * @property {boolean} impossible
 * @property {boolean} lit_only
 * @property {boolean} toggle
 * @property {number} board
 * @property {number[]} holes
 * @property {string[]} jammed
 * @property {number[]} switch_cells Only a switchboard has any.
 * @property {?string} letters One for each of those.
 * @property {number[]} start Each cell as many times as its lamp's state.
 * @property {number[]} target
 * @property {?number} par
 * @property {?number} solutions
 * @property {?number} grade
 * @property {number[]} stuck The switch cells that no reasoning decides.
 * @property {number[]} blamed
 * @property {Remark[]} remarks
 */

/**
 * @typedef {object} Desk
 * @property {Record<string, any>} values
 * @property {Record<string, string[]>} choices
 * @property {string[]} figures
 * @property {string[]} switchboard_figures
 * @property {string} style
 * @property {?string} spelled The answer to the riddle, as the puzzles spell it.
 * @property {{name: string, text: ?string, is_untouched: boolean}[]} sections
 * @property {{title: string, text: string, in_key: boolean}[]} pages
 * @property {Board[]} boards
 * @property {Card[]} cards
 * @property {string[]} files
 * @property {string[]} missing
 */

/**
 * @typedef {object} Recipe
 * @property {string} board
 * @property {string} difficulty
 * @property {string} style
 * @property {number} count
 * @property {number} sheets
 * @property {number} holes
 * @property {string} [spell]
 * @property {number} [seed]
 */

/**
 * @typedef {{do: string} & Record<string, unknown>} Change
 * @typedef {{of: "key", path: string[], value: unknown}
 *   | {of: "section" | "file", old: string, new: string}
 *   | {of: "card", card: number, change: Change}
 *   | {of: "board", board: ?string, change: Change}
 *   | {of: "pages", change: Change}
 *   | {of: "no-riddle"}
 *   | {of: "new-section", name: string, card: number}
 *   | {of: "renew-board", board: ?string, recipe: Recipe}
 *   | {of: "new-cards" | "more-cards" | "sheets", recipe: Recipe}} Edit
 */

/**
 * Each request, with what it takes and what it gives.
 * @typedef {{
 *   example: [{name: string}, Opened],
 *   open: [{chosen: Files, reading: Reading}, Opened],
 *   headers: [{chosen: Files}, Sheet[]],
 *   save: [{}, Download],
 *   desk: [{}, Desk],
 *   edit: [{edit: Edit}, {editions: EditionFile[], desk: Desk, notes: string[]}],
 *   key: [{card: number}, ?string[]],
 *   glimpse: [{card: number}, Picture],
 *   play: [{}, Download],
 *   documents: [{}, Listed[]],
 *   page: [{document: string, page: number}, Picture],
 *   document: [{document: string}, Download],
 *   everything: [{}, Download],
 *   record: [{}, Download],
 *   compare: [{chosen: Files}, Comparison],
 * }} Requests
 */

/**
 * One running engine. It answers with lines of JSON: any `progress`, and then a `reply`, `troubles`,
 * `needs_files` or a `failure`.
 * @typedef {{send: (request: string) => void, stop: () => void}} Connection
 */

export {};
