// A double tap or a held key is one action. Its rest must not land on whatever the first part brought up.

/** The longest gap between the two halves of a double click, as operating systems set it by default. */
const DOUBLE_TAP_MS = 500;
/** A finger lands within about this distance of its last tap. */
const SAME_PLACE_PX = 32;

let shieldEnds = 0;
let lastClick = { x: 0, y: 0 };

/** To be called whenever something new appears under the pointer or the focus. */
export function raiseShield() {
  shieldEnds = performance.now() + DOUBLE_TAP_MS;
}

/** @type {(event: MouseEvent) => void} */
function screenClick(event) {
  const isByKey = event.detail === 0;
  const isSamePlace = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < SAME_PLACE_PX;
  if (event.isTrusted && event.timeStamp < shieldEnds && (isByKey || isSamePlace)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  shieldEnds = 0;
  lastClick = { x: event.clientX, y: event.clientY };
}

/** @type {(event: KeyboardEvent) => void} */
function screenKey(event) {
  if (event.key !== "Enter" && event.key !== " ") shieldEnds = 0;
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

addEventListener("click", screenClick, true);
addEventListener("keydown", screenKey, true);
