// Opening files. A dialog comes up only if something went wrong, or had to be assumed.
import { deskLane, troublesOf } from "../engine/lanes.js";
import { BOARDS } from "../panels/basics.js";
import { button, counted, hint, noteList, troubleList } from "../parts/basics.js";
import { closeDialog, openDialog } from "../parts/dialog.js";
import { box, h, redraw } from "../parts/view.js";
import { chooseFiles, readFiles } from "../work/files.js";

/**
 * @import {Opened, Reading, Trouble} from "../engine/types.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @typedef {{files: File[], reading: Reading, opened: ?Opened, troubles: Trouble[]}} Attempt
 */

const TABLES = /\.(csv|tsv|xlsx|ods|jsonc?|json5|jsonl|ndjson)$/i;

/** @type {[key: keyof Reading, label: string][]} */
const QUESTIONS = [
  ["start", "Column of lit lamps"],
  ["target", "Column of goals"],
  ["par", "Column of PARs"],
  ["sheet", "Sheet or list"],
];

/** @param {Attempt} attempt */
async function read(attempt) {
  try {
    const details = { chosen: await readFiles(attempt.files), reading: { ...attempt.reading } };
    Object.assign(attempt, { opened: await deskLane.ask("open", details, {}, "Reading"), troubles: [] });
  } catch (error) {
    Object.assign(attempt, { opened: null, troubles: troublesOf(error) });
  }
  redraw();
}

/** @type {(attempt: Attempt) => Child[]} */
function questions(attempt) {
  /** @type {(key: keyof Reading, label: string, list?: string) => Tag} */
  function question(key, label, list) {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (attempt.reading[key] = target.value);
    const props = { type: "text", list, placeholder: list ? "Such as 5x5" : "", value: attempt.reading[key] };
    return h(
      "label",
      { class: "field" },
      label,
      h("input", { ...props, oninput, onchange: () => read(attempt) }),
    );
  }
  const boards = h(
    "datalist",
    { id: "boards" },
    BOARDS.map(([value, label]) => h("option", { value }, label)),
  );
  return [
    hint("Fill in only what the file does not tell. For a column, write its heading."),
    box(
      "fields",
      question("board", "Board", "boards"),
      boards,
      QUESTIONS.map(([key, label]) => question(key, label)),
    ),
  ];
}

/** @type {(files: File[], begin: (opened: Opened) => void) => Promise<void>} */
export async function openFiles(files, begin) {
  /** @type {Attempt} */
  const attempt = {
    files,
    reading: { board: "", sheet: "", start: "", target: "", par: "" },
    opened: null,
    troubles: [],
  };
  await read(attempt);
  if (attempt.opened?.notes.length === 0) return begin(attempt.opened);
  if (!attempt.opened && attempt.troubles.length === 0) return;

  const isTable =
    files.some(({ name }) => TABLES.test(name)) && !files.some(({ name }) => /\.toml$/i.test(name));
  async function accept() {
    await read(attempt);
    if (!attempt.opened) return;
    closeDialog();
    begin(attempt.opened);
  }
  const body = () =>
    box(
      "stack",
      troubleList(attempt.troubles, { hasPlaces: true }),
      h(
        "p",
        { role: "status" },
        attempt.opened && h("strong", {}, `Found ${counted(attempt.opened.cards, "puzzle")}.`),
      ),
      noteList(attempt.opened?.notes),
      ...(isTable ? questions(attempt) : []),
      box(
        "row ends",
        button("Choose other files…", () => chooseAndOpen(begin)),
        (isTable || attempt.opened) && button("Open", accept, { kind: "main" }),
      ),
    );
  openDialog({ title: `Open ${files[0].name}`, body });
}

/** @type {(begin: (opened: Opened) => void) => Promise<void>} */
export async function chooseAndOpen(begin) {
  const files = await chooseFiles("", true);
  closeDialog();
  await openFiles(files, begin);
}
