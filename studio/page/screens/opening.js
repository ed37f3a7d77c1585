// Opening files. A dialog comes up only if something went wrong, or had to be assumed.
import { deskLane, troublesOf } from "../engine/lanes.js";
import { button, counted, fold, hint, noteList, troubleList } from "../parts/basics.js";
import { closeDialog, openDialog } from "../parts/dialog.js";
import { box, h, redraw } from "../parts/view.js";
import { chooseFiles, readFiles } from "../work/files.js";

/**
 * @import {Opened, Reading, Trouble} from "../engine/types.js"
 * @import {Option} from "../parts/fields.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @typedef {(opened: Opened, isTable: boolean) => void} Begin
 * @typedef {object} Attempt
 * @property {File[]} files
 * @property {?[sheet: string, headers: string[]][]} sheets Those of a spreadsheet or a level pack, once known.
 * @property {Reading} reading
 * @property {?Opened} opened
 * @property {Trouble[]} troubles
 */

/** @type {[key: keyof Reading, label: string][]} */
const COLUMNS = [
  ["start", "Column of lit lamps"],
  ["title", "Column of names"],
  ["par", "Column of PARs"],
  ["target", "Column of goals"],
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

const SAMPLE = `A spreadsheet has a row for each puzzle, under a row of headings. The column “start” has the lamps that
  are lit, such as A1 B1 A2, where A1 is at the top left. Columns called “title” and “par” are read too.`;

/** @param {Attempt} attempt */
async function read(attempt) {
  try {
    const chosen = await readFiles(attempt.files);
    if (!attempt.sheets) {
      attempt.sheets = await deskLane.ask("headers", { chosen }, {}, "Reading");
      const headers = attempt.sheets.length === 1 ? attempt.sheets[0][1] : [];
      const hasTitles = headers.some((header) => /^title$/i.test(header));
      if (!hasTitles) attempt.reading.title = headers.find((header) => /^name$/i.test(header)) ?? "";
    }
    const opened = await deskLane.ask("open", { chosen, reading: { ...attempt.reading } }, {}, "Reading");
    Object.assign(attempt, { opened, troubles: [] });
  } catch (error) {
    Object.assign(attempt, { opened: null, troubles: troublesOf(error) });
  }
  redraw();
}

/** @type {(attempt: Attempt, key: keyof Reading, label: string, options: Option[]) => Tag} */
function question(attempt, key, label, options) {
  /** @param {{target: HTMLSelectElement}} event */
  function onchange({ target }) {
    attempt.reading[key] = target.value;
    read(attempt);
  }
  const items = [["", "As the file tells"], ...options].map(([value, text]) => h("option", { value }, text));
  const list = h("select", { id: `reading-${key}`, value: attempt.reading[key], onchange }, items);
  return box("field", h("label", { for: `reading-${key}` }, label), list);
}

/** @type {(attempt: Attempt) => Child} */
function questions(attempt) {
  const sheets = attempt.sheets ?? [];
  if (sheets.length === 0) return null;
  const meant = sheets.filter(([name]) => ["", name].includes(attempt.reading.sheet));
  /** @type {(names: string[]) => Option[]} */
  const asOptions = (names) => [...new Set(names)].map((name) => [name, name]);
  const headers = asOptions(meant.flatMap(([, names]) => names));
  const fields = box(
    "fields",
    sheets.length > 1 &&
      question(attempt, "sheet", "Which part of the file", asOptions(sheets.map(([name]) => name))),
    question(attempt, "board", "Board", BOARDS),
    COLUMNS.map(([key, label]) => question(attempt, key, label, headers)),
  );
  return [fields, fold("What should the file look like?", box("field wide", hint(SAMPLE)))];
}

/** @type {(files: File[], begin: Begin) => Promise<void>} */
export async function openFiles(files, begin) {
  const reading = { board: "", sheet: "", start: "", target: "", par: "", title: "" };
  /** @type {Attempt} */
  const attempt = { files, sheets: null, reading, opened: null, troubles: [] };
  await read(attempt);
  const isTable = Boolean(attempt.sheets?.length);
  if (attempt.opened?.notes.length === 0) return begin(attempt.opened, isTable);
  if (!attempt.opened && attempt.troubles.length === 0) return;

  async function accept() {
    await read(attempt);
    if (!attempt.opened) return;
    closeDialog();
    begin(attempt.opened, isTable);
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
        (isTable || attempt.opened) && button("Open", accept, { kind: "main" }),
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
