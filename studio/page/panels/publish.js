// Records of what was printed, and errata for what has changed since.
import { pressLane } from "../engine/lanes.js";
import { button, hint, noteList, sentence, troubleList } from "../parts/basics.js";
import { box, h } from "../parts/view.js";
import { downloadRecord } from "../work/downloads.js";
import { bytesOf, chooseFiles, handOver, readFiles, slug } from "../work/files.js";
import { stemOf } from "../work/keeper.js";

/**
 * @import {Comparison, Erratum} from "../engine/types.js"
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Version, Work} from "../work/work.js"
 */

/** @type {WeakMap<Version, Comparison>} A comparison holds only for the version that it was made of. */
const comparisons = new WeakMap();

/** @param {Work} work */
async function compare(work) {
  const files = await chooseFiles(".toml,.zip");
  await work.queue;
  const { about } = work;
  comparisons.delete(about.project);
  await work.attempt("compare", async () => {
    const chosen = await readFiles(files);
    comparisons.set(about.project, await pressLane.ask("compare", { chosen }, about, "Comparing"));
  });
}

/** @type {(work: Work, file: Erratum) => Tag} */
function erratum(work, { name, sheet, content, has_answers }) {
  const label = has_answers ? "Download the corrected answers" : "Download the slip for the players";
  const fileName = [stemOf(work.keeper.label), sheet && slug(`sheet ${sheet}`), name]
    .filter(Boolean)
    .join("-");
  return button(sheet ? `${label} (sheet ${sheet})` : label, () => handOver(fileName, bytesOf(content)), {
    sign: "download",
    kind: has_answers ? "" : "main",
  });
}

/** @type {(comparison: Comparison) => string} */
function headline({ errata, troubles }) {
  if (troubles.length > 0) return "No slip can put all of this right.";
  if (errata.length > 0) return "The printed copies need corrections.";
  return "What you printed still holds. No corrections are needed.";
}

/** @type {(work: Work, comparison: Comparison) => Child[]} */
function outcome(work, comparison) {
  const { changes, errata, troubles, notes } = comparison;
  const withAnswers = errata.filter(({ has_answers }) => has_answers);
  return [
    h("p", {}, h("strong", {}, headline(comparison))),
    changes.length > 0 &&
      h(
        "ul",
        { class: "changes" },
        changes.map((change) => h("li", {}, sentence(change))),
      ),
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
