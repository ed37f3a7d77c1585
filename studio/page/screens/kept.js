// The first screen's list of the work that the browser keeps.
import { USUAL_ORIGIN } from "../engine/host.js";
import { button, counted, hint } from "../parts/basics.js";
import { closeDialog, confirmed, openDialog, openForm } from "../parts/dialog.js";
import { dateOf, nameOf } from "../parts/names.js";
import { versionList } from "../parts/versions.js";
import { box, h } from "../parts/view.js";
import { copy, discard, fullName, isListed, rename, versionsOf } from "../work/kept-works.js";
import { listKept, listing } from "../work/listing.js";

/**
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Kept} from "../work/kept-works.js"
 */

/** Enough for a class and a date. */
const LONGEST_NAME = 60;

/** @type {(change: Promise<void>) => Promise<void>} */
async function relisted(change) {
  const body = () => h("p", {}, "It may be full. Delete some work that you no longer need, and try again.");
  await change.catch(() => openDialog({ title: "This browser won’t keep that", body }));
  await listKept();
}

/** @param {Kept} work */
async function forget(work) {
  const versions = versionsOf(listing.records, work.id).length;
  const also = versions > 0 ? `, with ${counted(versions, "version")} that you downloaded` : "";
  const warning = `It will be gone from this browser${also}, and that can’t be undone. Files that you saved stay.`;
  if (await confirmed(`Delete “${fullName(work)}”?`, warning, "Delete it")) await relisted(discard(work.id));
}

/** @param {Kept} work */
function askForName({ id, name, title }) {
  /**
   * A `value` would undo the typing at each drawing, and a `defaultValue` would leave the caret at the start.
   * @param {?HTMLInputElement} node
   */
  function fillIn(node) {
    if (node) node.value = name ?? "";
  }
  const input = h("input", {
    type: "text",
    name: "name",
    placeholder: title,
    maxlength: LONGEST_NAME,
    autofocus: true,
    ref: fillIn,
  });
  const fields = () => [
    h("label", { class: "field wide" }, "Name", input),
    box("field wide", hint("It names this work here, and its files. The pages keep their title.")),
  ];
  openForm("Rename", "Rename it", fields, (form) => {
    closeDialog();
    relisted(rename(id, String(form.get("name")).trim()));
  });
}

/** @type {(work: Kept) => Tag} */
function keptItem(work) {
  const name = fullName(work);
  const sheets = work.editions.length > 1 && `${work.editions.length} sheets`;
  const facts = [work.name && work.title, nameOf("layout", work.layout), sheets, dateOf(work.changed)];
  /** @type {(label: string, spoken: string, act: () => unknown) => Tag} */
  const action = (label, spoken, act) =>
    button(label, act, { kind: "quiet", "aria-label": `${spoken} ${name}` });
  return h(
    "li",
    { key: work.id },
    box(
      "row head",
      h(
        "a",
        { href: `#work=${work.id}`, class: "about" },
        h("strong", { dir: "auto" }, name),
        hint(facts.filter(Boolean).join(" · ")),
      ),
      box(
        "row",
        action("Make a copy", "Make a copy of", () => relisted(copy(work.id))),
        action("Rename", "Rename", () => askForName(work)),
        action("Delete", "Delete", () => forget(work)),
      ),
    ),
    versionList(work.id),
  );
}

/** @type {() => Child} */
export function keptSection() {
  const works = listing.records.filter(isListed);
  const frailty =
    "This browser may clear kept work by itself: Safari does after a week without a visit. Use “Save to a file” for what matters.";
  return (
    works.length > 0 &&
    h(
      "section",
      {},
      h("h2", {}, "Carry on with your work"),
      h("ul", { class: "documents" }, works.map(keptItem)),
      !listing.isPersistent && hint(frailty),
    )
  );
}

/** @type {() => Child} */
export const otherAddressNote = () =>
  location.origin !== USUAL_ORIGIN &&
  box(
    "note",
    h(
      "p",
      {},
      `This studio is at ${location.host}, and not at its usual address. A browser keeps work by the address, so what you made at `,
      h("a", { href: USUAL_ORIGIN }, new URL(USUAL_ORIGIN).host),
      " is not listed here, and what you make here will not be listed there. “Save to a file” takes it along.",
    ),
  );
