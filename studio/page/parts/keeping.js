// What the page says of where the work is kept. It says “Kept” only while that is so.
import { button, troubleList } from "./basics.js";
import { versionName } from "./versions.js";
import { box, h } from "./view.js";

/**
 * @import {Work} from "../work/work.js"
 * @import {Child} from "./view.js"
 */

/** @type {(work: Work) => string} */
function state(work) {
  const { state, label } = work.keeper;
  if (state === "refused" || state === "gone") return "Not kept";
  if (work.unsent.size > 0) return "Not kept yet";
  if (work.isUnderWay) return "Keeping…";
  if (state === "overtaken") return "Changed in another tab";
  if (work.refusals.length > 0) return "Kept, but for a refused text";
  return label.isUntouched ? "Not changed yet" : "Kept in this browser";
}

/** @type {(work: Work) => string} */
export const keepingInWords = (work) =>
  state(work) + (work.saved === work.version ? " · Saved to your downloads" : "");

/** @type {(text: string, ...actions: Child[]) => Child} */
const notice = (text, ...actions) => box("note row head", h("p", { role: "status" }, text), ...actions);

/** @type {(work: Work) => Child[]} */
export function keepingNotices(work) {
  const { state, label } = work.keeper;
  const refusal = {
    cause: "This browser won’t keep your work",
    fix: "Use “Save to a file” before you close or reload this page",
  };
  return [
    state === "refused" && troubleList([refusal]),
    state === "gone" &&
      notice(
        "This work is no longer in the browser. It was deleted in another tab, or the browser’s data was cleared.",
        button("Keep it again", () => work.keep()),
      ),
    state === "overtaken" &&
      notice(
        "This work has been changed in another tab. A change here makes a copy, so that both are kept.",
        button("Show the newer version", () => location.reload()),
      ),
    label.download &&
      notice(
        `${versionName(label)}. A change makes a copy of it.`,
        h("a", { class: "button", href: `#work=${label.download.of}` }, "Back to your work"),
      ),
    work.keeper.notice !== "" && notice(work.keeper.notice),
  ];
}
