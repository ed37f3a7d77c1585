// Typing what stands on a switch presses it.
import { screenSignal } from "./dom.js";

/** How long the next character of a label may take, as the 2 of 12. Until then, 1 is not yet pressed. */
const NEXT_CHARACTER_MS = 900;

/** @type {(event: KeyboardEvent) => boolean} */
function isTyping(event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isCharacter = [...event.key].length === 1 && event.key !== " ";
  return isCharacter && !isShortcut && !event.repeat && !document.querySelector("dialog[open]");
}

/**
 * Listens for as long as the screen that was shown last stays.
 * @type {<One extends {label: string}>(switches: One[], focus: (one: One) => void, tap: (one: One) => void) => void}
 */
export function listenForLabels(switches, focus, tap) {
  const signal = screenSignal();
  let typed = "";
  let timer = 0;

  /** @type {(text: string) => typeof switches} */
  const beginningWith = (text) => switches.filter(({ label }) => label.toLowerCase().startsWith(text));
  const typedSwitch = () => switches.find(({ label }) => label.toLowerCase() === typed);

  function drop() {
    clearTimeout(timer);
    typed = "";
  }

  function finishLabel() {
    const found = typedSwitch();
    drop();
    if (found) tap(found);
  }

  /** @type {(character: string) => void} */
  function add(character) {
    clearTimeout(timer);
    if (beginningWith(typed + character).length === 0) finishLabel();
    typed += character;
    const found = typedSwitch();
    if (!found) return;
    focus(found);
    if (beginningWith(typed).length === 1) finishLabel();
    else timer = setTimeout(finishLabel, NEXT_CHARACTER_MS);
  }

  /** @type {(event: KeyboardEvent) => void} */
  function onKey(event) {
    if (isTyping(event)) {
      event.preventDefault();
      add(event.key.toLowerCase());
    } else if (event.key !== "Shift" && !event.repeat) {
      // Enter presses the switch that has the focus by itself.
      drop();
    }
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("pointerdown", drop, { signal });
  signal.addEventListener("abort", drop);
}
