// The versions of a piece of work that were downloaded, and so may be on paper.
import { discard, versionsOf } from "../work/kept-works.js";
import { listKept, listing } from "../work/listing.js";
import { button, counted, hint } from "./basics.js";
import { confirmed } from "./dialog.js";
import { dateOf } from "./names.js";
import { h } from "./view.js";

/**
 * @import {Kept} from "../work/kept-works.js"
 * @import {Child, Tag} from "./view.js"
 */

/** @type {(version: Pick<Kept, "download" | "changed">) => string} */
export const versionName = ({ download, changed }) =>
  `Version ${download?.number}, downloaded ${dateOf(changed)}`;

/** @param {Kept} version */
async function forget(version) {
  const warning = "You could then no longer get its pages or its answers here, and that can’t be undone.";
  if (!(await confirmed(`Delete version ${version.download?.number}?`, warning, "Delete it"))) return;
  await discard(version.id);
  await listKept();
}

/** @type {(version: Kept) => Tag} */
function versionItem(version) {
  const { id, title, editions, download } = version;
  const size = editions.length > 1 ? `${editions.length} sheets` : counted(download?.puzzles ?? 0, "puzzle");
  return h(
    "li",
    { class: "row head", key: id },
    h(
      "a",
      { href: `#work=${id}&tab=download`, class: "about" },
      h("span", {}, versionName(version)),
      hint(`${title} · ${size}`),
    ),
    button("Delete", () => forget(version), {
      kind: "quiet",
      "aria-label": `Delete version ${download?.number}`,
    }),
  );
}

/** @type {(id: string) => Child} */
export function versionList(id) {
  const versions = versionsOf(listing.records, id);
  return versions.length > 0 && h("ul", { class: "versions" }, versions.map(versionItem));
}
