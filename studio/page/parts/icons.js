// Small drawings for buttons. They only repeat what their buttons say.
import { h } from "./view.js";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M5 4h11l3 3v13H5zm3 0v5h7V4M8 20v-6h8v6",
  play: "M8 5v14l11-7z",
  dice: "M5 5h14v14H5zm4 4h.01M15 15h.01M12 12h.01",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  plus: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM5 15V5h10",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  key: "M12 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h9v4m-4-4v3",
  lock: "M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3",
  zoom: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15 15l5 5M8 10.5h5M10.5 8v5",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
