// A double click is one action. Its second half must not do that again, or hit whatever the first brought up.

/** What people click several times in a row on purpose, and what a double click has a meaning for. */
const REPEATABLE = ".lamp, .switch, [data-repeats], input, textarea, select, label";

/** @param {MouseEvent} event */
export function dropSecondClick(event) {
  if (event.detail < 2 || !(event.target instanceof Element) || event.target.closest(REPEATABLE)) return;
  event.preventDefault();
  event.stopPropagation();
}
