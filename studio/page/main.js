// Which screen is shown, and what is listened for everywhere.
import { deskLane, troublesOf } from "./engine/lanes.js";
import { revealChosenTile } from "./panels/puzzles.js";
import { dropSecondClick } from "./parts/clicks.js";
import { closeDialog, dialogView, isDialogOpen } from "./parts/dialog.js";
import { progressView } from "./parts/progress.js";
import { endTyping } from "./parts/typing.js";
import { focusOn, h, mount, redraw } from "./parts/view.js";
import { editorScreen } from "./screens/editor.js";
import { homeScreen } from "./screens/home.js";
import { chooseAndOpen, openFiles } from "./screens/opening.js";
import { goTo, place } from "./work/address.js";
import { newId } from "./work/chance.js";
import { watchDatabase } from "./work/database.js";
import { listKept } from "./work/listing.js";
import { mayLeave } from "./work/losses.js";
import { Proofs } from "./work/proofs.js";
import { Work } from "./work/work.js";

/**
 * @import {Opened, Trouble} from "./engine/types.js"
 * @import {Example} from "./screens/home.js"
 */

/** Where printers take US Letter. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)$/;

/** @type {?Proofs} The work that was open last. It stays, so that Back finds it even where nothing is kept. */
let latest = null;
/** @type {Trouble[]} */
let troubles = [];
let isOpening = false;

const shown = () => (!isOpening && latest?.work.id === place().work ? latest : null);

/** @type {(find: () => Promise<?Work>) => Promise<void>} */
async function enter(find) {
  if (isOpening) return;
  [isOpening, troubles] = [true, []];
  try {
    const work = await find();
    if (!work) {
      troubles = [{ cause: "That work is not in this browser", fix: "If you saved it to a file, open that" }];
    } else if (work !== latest?.work && (!latest || (await mayLeave(latest.work)))) {
      latest = new Proofs(work);
      if (place().work !== work.id) goTo({ work: work.id, tab: "basics", sheet: 0, card: 0 }, true);
    }
  } catch (error) {
    troubles = troublesOf(error);
  }
  isOpening = false;
  if (!shown()) goTo({ work: "" });
  focusOn("h1");
}

/**
 * A piece of work as the browser has it now. This tab's own serves only if nobody has changed or deleted it since.
 * @type {(id: string, sheet: number) => Promise<?Work>}
 */
async function current(id, sheet) {
  await latest?.work.queue;
  await latest?.work.keeper.check();
  if (latest?.work.keeper.isOutdated) latest = null;
  return latest?.work.id === id ? latest.work : Work.resume(id, sheet);
}

async function lookAtWhatIsKept() {
  await latest?.work.keeper.check();
  if (!place().work && latest?.work.keeper.isOutdated) latest = null;
  await listKept();
}

/** @type {(opened: Opened) => Promise<Opened>} */
async function onLocalPaper(opened) {
  if (!LETTER_REGIONS.test(navigator.language)) return opened;
  const project = { ...opened, filesId: newId() };
  const details = { edit: { of: /** @type {const} */ ("key"), path: ["print", "paper"], value: "letter" } };
  return { ...opened, editions: (await deskLane.ask("edit", details, { project }, "Opening")).editions };
}

/** @param {Example} example */
function beginExample(example) {
  const recipe = example.board ? { board: example.board, difficulty: "rising", holes: 0 } : null;
  enter(async () => {
    const opened = await deskLane.ask("example", { name: example.name }, {}, "Opening");
    return Work.begin(example.name === "book" ? opened : await onLocalPaper(opened), recipe, true);
  });
}

/**
 * An edition file has its own say on its paper, and a table has none.
 * @type {(opened: Opened, isTable: boolean) => Promise<void>}
 */
const beginOpened = (opened, isTable) =>
  enter(async () => Work.begin(isTable ? await onLocalPaper(opened) : opened, null, false));

function view() {
  const proofs = shown();
  document.title = [proofs?.work.desk.values.title, "lampwright studio"].filter(Boolean).join(" · ");
  /** @type {import("./parts/view.js").Child[]} */
  let screen = [null, h("main", { class: "home" }, h("h1", {}, "Opening your work…"))];
  if (proofs) screen = editorScreen(proofs);
  else if (!place().work) screen = homeScreen(beginExample, () => chooseAndOpen(beginOpened), troubles);
  // Nothing behind a dialog can be reached, so Cancel must be within it.
  return [...screen, !isDialogOpen() && progressView(), dialogView(progressView())];
}

function follow() {
  const { work, sheet } = place();
  endTyping();
  closeDialog();
  if (work) enter(() => current(work, sheet));
  Promise.resolve(latest?.work.queue).then(lookAtWhatIsKept);
  redraw();
}

addEventListener("hashchange", () => {
  follow();
  focusOn("h1");
});

addEventListener("keydown", (event) => {
  const isInText =
    event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInText || isDialogOpen()) return;
  event.preventDefault();
  shown()?.work.step(key === "y" || event.shiftKey ? "redo" : "undo");
});

// A browser would leave the page for a dropped file.
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  event.preventDefault();
  if (files.length > 0 && !shown()) openFiles(files, beginOpened);
});

addEventListener("click", dropSecondClick, true);

// A phone ends a hidden page without any question.
addEventListener("visibilitychange", () => document.hidden && endTyping());
addEventListener("beforeunload", (event) => {
  endTyping();
  if (latest?.work.isUnderWay || latest?.work.isOnlyHere) event.preventDefault();
});

watchDatabase(lookAtWhatIsKept);
mount(/** @type {Element} */ (document.getElementById("studio")), view, () => {
  shown()?.refresh();
  revealChosenTile();
});
follow();
