// The small line drawings on buttons, each in a square of 24.
import { shape } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  rules: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.2-1.7 2.6M12 18.5v.1",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  restart: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
  hint: "M9.5 17h5M10.5 20.5h3M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  key: "M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4M17 12v3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  cross: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  open: "M12 3v12M8 11l4 4 4-4M5 14v6h14v-6",
  play: "M8 5v14l11-7z",
};

/** @type {(name: keyof typeof ICONS) => SVGElement} */
export const icon = (name) =>
  shape(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );
