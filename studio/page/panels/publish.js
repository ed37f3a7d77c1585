// Records of what was printed, and errata for what has changed since.
import { pressLane } from "../engine/lanes.js";
import { button, hint, noteList, sentence, troubleList } from "../parts/basics.js";
import { labelOf } from "../parts/names.js";
import { box, h } from "../parts/view.js";
import { downloadRecord, give } from "../work/downloads.js";
import { chooseFiles, readFiles } from "../work/files.js";

/**
 * @import {Comparison, Download, Remark} from "../engine/types.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Version, Work} from "../work/work.js"
 */

/** @type {WeakMap<Version, Comparison>} A comparison holds only for the version that it was made of. */
const comparisons = new WeakMap();

/** @param {Work} work */
async function compare(work) {
  const files = await chooseFiles(".toml,.zip");
  const { about } = work;
  comparisons.delete(about.project);
  await work.attempt("compare", async () => {
    const chosen = await readFiles(files);
    comparisons.set(about.project, await pressLane.ask("compare", { chosen }, about, "Comparing"));
  });
}

/**
 * The findings, under the names that the pages have. A changed puzzle has a changed answer, which needs no line.
 * @type {(work: Work, remarks: Remark[]) => Tag[]}
 */
function changes({ desk }, remarks) {
  const changed = remarks.filter(({ code }) => code === "published-card-changed").map(({ card }) => card);
  const told = remarks.filter(({ code, card }) => code !== "published-key-broken" || !changed.includes(card));
  return told.map(({ card: id, cause }) => {
    const card = desk.cards.find((other) => other.id === id);
    return h("li", {}, id && h("strong", {}, `Puzzle ${card ? labelOf(desk, card) : id}: `), sentence(cause));
  });
}

/** @type {(work: Work, file: Download) => Tag} */
function erratum(work, file) {
  const sheet = file.name.match(/^(.*)-errata/)?.[1];
  const label = file.has_answers ? "Download the corrected answers" : "Download the slip for the players";
  return button(sheet ? `${label} (${sheet})` : label, () => give(work, file), {
    sign: "download",
    kind: file.has_answers ? "" : "main",
  });
}

/** @type {(work: Work, comparison: Comparison) => Child[]} */
function outcome(work, { remarks, errata, troubles, notes }) {
  const isSound = errata.length === 0 && troubles.length === 0;
  const withAnswers = errata.filter(({ has_answers }) => has_answers);
  return [
    h(
      "p",
      {},
      h(
        "strong",
        {},
        isSound
          ? "What you printed still holds. No corrections are needed."
          : "The printed copies need corrections.",
      ),
    ),
    remarks.length > 0 && h("ul", { class: "changes" }, changes(work, remarks)),
    troubleList(troubles),
    noteList(notes),
    box(
      "row",
      errata.filter(({ has_answers }) => !has_answers).map((file) => erratum(work, file)),
    ),
    withAnswers.length > 0 &&
      box(
        "answers",
        h("h4", {}, "Answers: keep these apart"),
        box(
          "row",
          withAnswers.map((file) => erratum(work, file)),
        ),
      ),
  ];
}

/** @type {(work: Work) => Child[]} */
export function publishPanel(work) {
  const comparison = comparisons.get(work.version);
  return [
    h("h2", {}, "Once it is in print"),
    hint(
      "Paper can’t be changed. If you sell or hand out copies, a record lets you check later that they are still right.",
    ),
    box(
      "desk",
      h("h3", {}, "1. When you print, save a record"),
      h("p", {}, "It lists every puzzle with its answer, so keep it to yourself."),
      box(
        "row",
        button("Save a record", () => downloadRecord(work), { sign: "save" }),
      ),
      troubleList(work.troubles.get("record")),
    ),
    box(
      "desk",
      h("h3", {}, "2. After a change, compare"),
      h(
        "p",
        {},
        "Choose that record, to see what is now wrong in the printed copies, and to get a slip of corrections (errata) for their owners.",
      ),
      box(
        "row",
        button("Compare with a record…", () => compare(work), { sign: "open" }),
      ),
      troubleList(work.troubles.get("compare"), { hasPlaces: true }),
      h("div", { class: "stack", role: "status" }, ...(comparison ? outcome(work, comparison) : [])),
    ),
  ];
}
