// Opening files. A dialog comes up only if something went wrong, or had to be assumed.
import { deskLane, troublesOf } from "../engine/lanes.js";
import { button, counted, fold, hint, noteList, troubleList } from "../parts/basics.js";
import { closeDialog, openDialog } from "../parts/dialog.js";
import { box, h, redraw } from "../parts/view.js";
import { chooseFiles, readFiles } from "../work/files.js";

/**
 * @import {Opened, Question, Reading, Sheet, Trouble} from "../engine/types.js"
 * @import {Option} from "../parts/fields.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @typedef {(opened: Opened, isTable: boolean) => void} Begin
 * @typedef {object} Attempt
 * @property {File[]} files
 * @property {?Sheet[]} sheets Those of a spreadsheet or a level pack, once known.
 * @property {Reading} reading
 * @property {Set<string>} asked The headers that some trouble has named.
 * @property {?Opened} opened
 * @property {Trouble[]} troubles
 */

/** @type {[key: Question, label: string][]} */
const COLUMNS = [
  ["start", "Column of lit lamps"],
  ["title", "Column of names"],
  ["par", "Column of PARs"],
  ["target", "Column of goals"],
];

/** @type {Option[]} */
const CONTENTS = [
  ["ignore", "Leave it out"],
  ["start", "Lit lamps"],
  ["target", "Goals"],
  ["par", "PARs"],
  ["key", "Solutions"],
  ["jammed", "Jammed switches"],
  ["holes", "Holes"],
  ["switch_cells", "Cells that hold a switch"],
  ["letters", "Letters on the switches"],
  ["lit_only", "Whether only lit lamps may be pressed"],
  ["toggle", "Whether lit and dark lamps are pressed in turn"],
  ["states", "Numbers of states"],
  ["board", "Boards"],
  ["size", "Sizes of boards"],
  ["rows", "Numbers of rows"],
  ["columns", "Numbers of columns"],
  ["wrap", "Whether the edges wrap"],
  ["pattern", "What a press flips"],
  ["practice", "Whether it is for practice"],
  ["id", "Numbers of puzzles"],
  ["title", "Names"],
  ["section", "Chapters"],
  ["text", "Texts"],
  ["image", "Pictures"],
];

/** @type {Option[]} */
const FIRST_NUMBERS = [
  ["0", "0"],
  ["1", "1"],
];

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const SIZES = SIDES.flatMap((rows) => SIDES.map((columns) => [rows, columns]));

/** @type {Option[]} */
const BOARDS = [
  ...SIDES.map((side) => /** @type {Option} */ ([`${side}x${side}`, `Square, ${side} × ${side}`])),
  ["hexagon:3", "Honeycomb of 19 lamps"],
  ["lights-at-closing", "That of Lights at Closing"],
  ["keychain", "That of Pocket Lamps"],
  ...SIZES.filter(([rows, columns]) => rows !== columns).map(
    ([rows, columns]) => /** @type {Option} */ ([`${rows}x${columns}`, `${rows} rows of ${columns}`]),
  ),
];

const SPREADSHEET = /\.(csv|tsv|xlsx|ods)$/i;

const SAMPLE = `A spreadsheet has a row for each puzzle, under a row of headings. The column “start” has the lamps that
  are lit, such as A1 B1 A2, where A1 is at the top left. Columns called “title” and “par” are read too.`;

/**
 * Whether a spreadsheet or a level pack is opened by itself, and not through an edition that names it.
 * @type {(attempt: Attempt) => boolean}
 */
const isTable = ({ sheets }) => Boolean(sheets?.some(([, , isOfAnEdition]) => !isOfAnEdition));

/** @type {(attempt: Attempt) => string[]} */
function headersOf({ sheets, reading }) {
  const meant = (sheets ?? []).filter(([name]) => ["", name].includes(reading.sheet));
  return [...new Set(meant.flatMap(([, headers]) => headers))];
}

/** @param {Attempt} attempt */
async function read(attempt) {
  try {
    const chosen = await readFiles(attempt.files);
    if (!attempt.sheets) {
      attempt.sheets = await deskLane.ask("headers", { chosen }, {}, "Reading");
      const headers = attempt.sheets.length === 1 && isTable(attempt) ? attempt.sheets[0][1] : [];
      const hasTitles = headers.some((header) => /^title$/i.test(header));
      if (!hasTitles) attempt.reading.title = headers.find((header) => /^name$/i.test(header)) ?? "";
    }
    const reading = structuredClone(attempt.reading);
    const opened = await deskLane.ask("open", { chosen, reading }, {}, "Reading");
    Object.assign(attempt, { opened, troubles: [] });
  } catch (error) {
    Object.assign(attempt, { opened: null, troubles: troublesOf(error) });
    const isNamed = (/** @type {string} */ header) =>
      attempt.troubles.some(({ cause }) => cause.includes(`“${header}”`) || cause.startsWith(`${header}: `));
    for (const header of headersOf(attempt).filter(isNamed)) attempt.asked.add(header);
  }
  redraw();
}

/** @type {(id: string, label: string, value: string, options: Option[], pick: (value: string) => void) => Tag} */
function choice(id, label, value, options, pick) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => pick(target.value);
  const items = [["", "As the file tells"], ...options].map(([value, text]) => h("option", { value }, text));
  const list = h("select", { id, value, onchange }, items);
  return h("div", { class: "field", key: id }, h("label", { for: id }, label), list);
}

/** @type {(attempt: Attempt, key: Question, label: string, options: Option[]) => Tag} */
const question = (attempt, key, label, options) =>
  choice(`reading-${key}`, label, attempt.reading[key], options, (value) => {
    attempt.reading[key] = value;
    read(attempt);
  });

/** @type {(attempt: Attempt, header: string, position: number) => Tag} */
function columnQuestion(attempt, header, position) {
  const answers = new Map(Object.entries(attempt.reading.columns));
  const label = `What “${header}” holds`;
  return choice(`reading-column-${position}`, label, answers.get(header) ?? "", CONTENTS, (value) => {
    attempt.reading.columns = { ...attempt.reading.columns, [header]: value };
    read(attempt);
  });
}

/** @type {(attempt: Attempt) => Child} */
function questions(attempt) {
  const sheets = attempt.sheets ?? [];
  if (sheets.length === 0) return null;
  /** @type {(names: string[]) => Option[]} */
  const asOptions = (names) => [...new Set(names)].map((name) => [name, name]);
  const headers = headersOf(attempt);
  const columns = headers.map((header, position) => columnQuestion(attempt, header, position));
  const asked = columns.filter((_, position) => attempt.asked.has(headers[position]));
  const others = columns.filter((column) => !asked.includes(column));
  const isPack = !attempt.files.some(({ name }) => SPREADSHEET.test(name));
  const fields = box(
    "fields",
    asked,
    sheets.length > 1 &&
      question(attempt, "sheet", "Which part of the file", asOptions(sheets.map(([name]) => name))),
    isTable(attempt) && question(attempt, "board", "Board", BOARDS),
    isPack && question(attempt, "count_from", "The first cell is number", FIRST_NUMBERS),
    COLUMNS.map(([key, label]) => question(attempt, key, label, asOptions(headers))),
  );
  return [
    fields,
    fold("What the other columns hold", others),
    fold("What should the file look like?", box("field wide", hint(SAMPLE))),
  ];
}

/** @type {(files: File[], begin: Begin) => Promise<void>} */
export async function openFiles(files, begin) {
  const reading = { board: "", sheet: "", start: "", target: "", par: "", title: "", count_from: "" };
  /** @type {Attempt} */
  const attempt = {
    files,
    sheets: null,
    reading: { ...reading, columns: {} },
    asked: new Set(),
    opened: null,
    troubles: [],
  };
  await read(attempt);
  if (attempt.opened?.notes.length === 0) return begin(attempt.opened, isTable(attempt));
  if (!attempt.opened && attempt.troubles.length === 0) return;

  async function accept() {
    await read(attempt);
    if (!attempt.opened) return;
    closeDialog();
    begin(attempt.opened, isTable(attempt));
  }
  const found = () => attempt.opened && h("strong", {}, `Found ${counted(attempt.opened.cards, "puzzle")}.`);
  const body = () =>
    box(
      "stack",
      troubleList(attempt.troubles, { hasPlaces: true }),
      h("p", { role: "status" }, found()),
      box("stack", noteList(attempt.opened?.notes)),
      questions(attempt),
      box(
        "row ends",
        button("Choose other files…", () => chooseAndOpen(begin)),
        (Boolean(attempt.sheets?.length) || attempt.opened) && button("Open", accept, { kind: "main" }),
      ),
    );
  openDialog({ title: `Open ${files[0].name}`, body });
}

/** @type {(begin: Begin) => Promise<void>} */
export async function chooseAndOpen(begin) {
  const files = await chooseFiles("", true);
  closeDialog();
  await openFiles(files, begin);
}
