// The real pages, beside the controls.
import { button, counted, noteList, troubleList } from "../parts/basics.js";
import { openDialog } from "../parts/dialog.js";
import { documentNamed } from "../parts/names.js";
import { box, h, redraw } from "../parts/view.js";
import { goTo } from "../work/address.js";
import { downloadDocument } from "../work/downloads.js";

/**
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Proofs} from "../work/proofs.js"
 */

/** @type {(proofs: Proofs) => Tag} */
function documentList(proofs) {
  const pdfs = proofs.documents.filter(
    ({ name, is_usual }) => name.endsWith(".pdf") && (is_usual || name === proofs.chosen),
  );
  const options = pdfs.map(({ name }) => h("option", { value: name }, documentNamed(name)[0]));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => proofs.turnTo(target.value);
  return h(
    "select",
    { "aria-label": "Document to preview", value: proofs.document?.name ?? "", onchange },
    options,
  );
}

/** @type {(proofs: Proofs) => Child} */
function pager(proofs) {
  const { picture, document } = proofs;
  if (proofs.isOfOnePuzzle || !picture || !document) return null;
  const page = Math.min(proofs.page, picture.pages - 1);
  /** @type {(to: number) => void} */
  const turn = (to) => proofs.turnTo(document.name, to);
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => turn(Number(target.value));
  const options = Array.from({ length: picture.pages }, (_, index) =>
    h("option", { value: String(index) }, `Page ${index + 1} of ${picture.pages}`),
  );
  return [
    button("Previous page", () => turn(page - 1), {
      kind: "bare",
      sign: "left",
      isOff: page === 0,
      "data-repeats": true,
    }),
    h("select", { "aria-label": "Page", value: String(page), onchange }, options),
    button("Next page", () => turn(page + 1), {
      kind: "bare",
      sign: "right",
      isOff: page + 1 >= picture.pages,
      "data-repeats": true,
    }),
  ];
}

/**
 * Says which puzzles stand in the way, and leads to the first.
 * @type {(proofs: Proofs) => Child}
 */
export function obstacleNote({ obstacles, work, isOfOnePuzzle }) {
  if (isOfOnePuzzle) return h("p", {}, "This puzzle can’t be printed as it is.");
  const mend = () => goTo({ tab: "puzzles", card: work.desk.cards.indexOf(obstacles[0]) });
  return [
    h(
      "p",
      {},
      `Nothing is printed until every puzzle is proved, and ${counted(obstacles.length, "needs", "need")} mending.`,
    ),
    button(`Go to puzzle ${obstacles[0].label}`, mend),
  ];
}

/** @type {(proofs: Proofs) => Child} */
function inPlaceOfThePage(proofs) {
  function uncover() {
    proofs.showsAnswers = true;
    redraw();
  }
  if (proofs.obstacles.length > 0) return obstacleNote(proofs);
  if (proofs.isCovered)
    return [
      h("p", {}, "These pages have the answers."),
      button("Show the answers", uncover, { sign: "key" }),
    ];
  if (!proofs.isFresh || !proofs.troubles) return h("p", {}, "Setting the pages…");
  const why = troubleList(proofs.troubles) ?? h("p", {}, "The preview was cancelled.");
  return [why, button("Try again", () => proofs.tryAgain())];
}

/** @type {(proofs: Proofs) => string} */
function describe({ isOfOnePuzzle, work, document, picture }) {
  if (isOfOnePuzzle) return `Puzzle ${work.desk.cards[work.position].label}, as it is printed`;
  return `${documentNamed(document?.name ?? "")[0]}, page ${(picture?.page ?? 0) + 1}`;
}

/** @type {(proofs: Proofs) => Tag} */
function pageView(proofs) {
  const picture = proofs.isCovered ? null : proofs.picture;
  if (!picture) return box("stand-in", inPlaceOfThePage(proofs));
  return h("img", { class: "paper", src: picture.address, alt: describe(proofs) });
}

/**
 * Shows the page over all else: as a whole, or close enough to be read on any screen.
 * @type {(proofs: Proofs, isClose: boolean) => void}
 */
function enlarge(proofs, isClose) {
  function toggle() {
    isClose = !isClose;
    redraw();
  }
  const body = () => [
    h(
      "div",
      { class: isClose ? "enlarged" : "table", tabindex: 0, "aria-busy": !proofs.isFresh },
      pageView(proofs),
    ),
    box(
      "row pager",
      box("row", pager(proofs)),
      button(isClose ? "Whole page" : "Closer", toggle, { kind: "quiet", sign: "zoom" }),
    ),
  ];
  openDialog({
    title: proofs.isOfOnePuzzle ? describe(proofs) : documentNamed(proofs.document?.name ?? "")[0],
    kind: "large",
    body,
  });
}

/** A preview that is narrower than this is only a thumbnail. */
const LEAST_PREVIEW_PX = 200;

/**
 * Turns the preview to a document, and brings it up if it is small or out of sight, as on a phone.
 * @type {(proofs: Proofs, name: string) => void}
 */
export function showPreview(proofs, name) {
  proofs.turnTo(name);
  const place = document.querySelector(".preview .table")?.getBoundingClientRect();
  if (place && (place.width < LEAST_PREVIEW_PX || place.top > innerHeight)) enlarge(proofs, false);
}

/** @type {(proofs: Proofs) => Tag} */
export function previewPanel(proofs) {
  const { work, document, isOfOnePuzzle } = proofs;
  const picture = proofs.isCovered ? null : proofs.picture;
  const download = () => document && downloadDocument(work, "preview", document.name);
  const tools = isOfOnePuzzle
    ? [
        h("span", { class: "caption" }, describe(proofs)),
        button("Download…", () => goTo({ tab: "download" }), { sign: "download" }),
      ]
    : [
        document ? documentList(proofs) : h("span", {}),
        button("Download PDF", download, {
          kind: "main",
          sign: "download",
          isOff: !document || proofs.obstacles.length > 0,
        }),
      ];
  return h(
    "section",
    { class: "preview", "aria-label": "Preview", "aria-busy": !proofs.isFresh },
    box("row tools", tools),
    troubleList(work.troubles.get("preview")),
    h(
      "div",
      { class: picture ? "table" : "table empty", onclick: picture && (() => enlarge(proofs, false)) },
      pageView(proofs),
    ),
    noteList(picture?.notes ?? work.notes.get("preview")),
    box(
      "row pager",
      box("row", pager(proofs)),
      picture && button("Enlarge", () => enlarge(proofs, true), { kind: "quiet", sign: "zoom" }),
    ),
  );
}
