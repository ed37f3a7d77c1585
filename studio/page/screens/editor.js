// The screen of a piece of work: its bar, its tabs and its preview.
import { basicsPanel } from "../panels/basics.js";
import { boardPanel } from "../panels/board.js";
import { downloadPanel } from "../panels/download.js";
import { previewPanel } from "../panels/preview.js";
import { publishPanel } from "../panels/publish.js";
import { puzzlesPanel } from "../panels/puzzles.js";
import { button, troubleList } from "../parts/basics.js";
import { isDialogOpen } from "../parts/dialog.js";
import { keepingInWords, keepingNotices } from "../parts/keeping.js";
import { nameOf } from "../parts/names.js";
import { box, h } from "../parts/view.js";
import { goTo, place } from "../work/address.js";
import { attach } from "../work/attach.js";
import { saveWork } from "../work/downloads.js";
import { fullName } from "../work/kept-works.js";

/**
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Proofs} from "../work/proofs.js"
 * @import {Work} from "../work/work.js"
 */

/** @type {Record<string, [label: string, panel: (proofs: Proofs) => Child[]]>} */
const TABS = {
  basics: ["Basics", ({ work }) => basicsPanel(work)],
  puzzles: ["Puzzles", ({ work }) => puzzlesPanel(work)],
  board: ["Board", ({ work }) => boardPanel(work)],
  download: ["Download", downloadPanel],
  publish: ["Publish", ({ work }) => publishPanel(work)],
};

/** @type {(work: Work) => Tag} */
function bar(work) {
  const { title, layout } = work.desk.values;
  const name = work.keeper.label.isUntouched ? title : fullName(work.keeper.label);
  return h(
    "header",
    { class: "bar" },
    h("a", { href: "#", class: "button quiet" }, h("img", { src: "pictures/icon.svg", alt: "" }), "Start"),
    box(
      "naming",
      h("h1", { tabindex: -1, dir: "auto" }, title),
      h(
        "p",
        {},
        [keepingInWords(work), name !== title && name, nameOf("layout", layout)].filter(Boolean).join(" · "),
      ),
    ),
    button("Undo", () => work.step("undo"), {
      kind: "quiet",
      sign: "undo",
      "data-repeats": true,
      isOff: work.past.length === 0,
    }),
    button("Redo", () => work.step("redo"), {
      kind: "quiet",
      sign: "redo",
      "data-repeats": true,
      isOff: work.future.length === 0,
    }),
    button("Save to a file", () => saveWork(work), {
      sign: "save",
      title: "A file to open here again, or on another computer",
    }),
  );
}

/** @type {(work: Work, path: string) => Tag} */
function missingFile(work, path) {
  const choose = () => attach(work, "work", "", (name) => ({ of: "file", old: path, new: name }));
  const label = `Choose ${path.split("/").pop()}…`;
  return box(
    "note row head",
    h("p", {}, `The pages need the file ${path}, which is not here.`),
    button(label, choose),
  );
}

/**
 * A record, or an edition like one, prints just the examples that it lists.
 * @type {(work: Work) => Child}
 */
function listedExamples(work) {
  if (work.desk.values.shown === null) return null;
  const unlist = () => work.change("shown", { of: "key", path: ["shown"], value: null });
  return box(
    "note",
    h(
      "p",
      {},
      "This work lists its worked examples, as a record does, so they stay the same when you change a puzzle or a board.",
    ),
    button("Choose the examples for me", unlist),
    troubleList(work.troubles.get("shown")),
  );
}

/** @type {(work: Work) => Child[]} */
const notices = (work) => [
  ...keepingNotices(work),
  troubleList(work.troubles.get("work")),
  listedExamples(work),
  box(
    "stack",
    [...new Set(work.desk.missing)].map((path) => missingFile(work, path)),
  ),
];

/** @type {(proofs: Proofs) => Child[]} */
export function editorScreen(proofs) {
  const { work } = proofs;
  const current = Object.hasOwn(TABS, place().tab) ? place().tab : "basics";
  const tabs = Object.entries(TABS).map(([tab, [label]]) =>
    h("button", { type: "button", "aria-current": tab === current, onclick: () => goTo({ tab }) }, label),
  );
  return [
    bar(work),
    h(
      "main",
      {
        class: `editor on-${current} ${["basics", "download"].includes(current) ? "has-strip" : ""}`,
        key: "editor",
        "aria-busy": work.waiting > 0 && !isDialogOpen(),
      },
      box(
        "controls",
        h("nav", { class: "tabs", "aria-label": "Parts of the work" }, tabs),
        h("div", { class: "panel", key: current }, ...notices(work), ...TABS[current][1](proofs)),
      ),
      previewPanel(proofs),
    ),
  ];
}
