// The ways to play a booklet: its presets, and on the keychain also random and home-made puzzles.
import { attempt } from "./attempt.js";
import { lampButtons } from "./board.js";
import { counted, dark, flipped, same, view, word } from "./data.js";
import { button, element, link, show } from "./dom.js";
import { addressOf, cardFace } from "./game.js";
import { minimum } from "./hints.js";

/**
 * @import {Card, Lamps, Puzzle} from "./data.js"
 * @typedef {{name: string, cards: Card[], open: () => void}} Mode
 */

/** @type {(title: string, start: Lamps, litOnly: boolean) => Puzzle} */
export const homeMade = (title, start, litOnly) => ({
  title,
  start,
  target: dark,
  litOnly,
  par: minimum(start, { target: dark, litOnly }),
  most: null,
  card: null,
});

/** @type {(litOnly: boolean) => Mode[]} */
function presetModes(litOnly) {
  const cards = view.cards.filter((card) => card.lit_only === litOnly);
  const nameOf = (/** @type {Card} */ card) =>
    card.section ?? word(litOnly ? "restricted" : "booklet-presets");
  return [...new Set(cards.map(nameOf))].map((name) => {
    const chosen = cards.filter((card) => nameOf(card) === name);
    const tile = (/** @type {Card} */ card) =>
      element("li", {}, element("a", { class: "tile", href: addressOf(card) }, ...cardFace(card)));
    const note = word(litOnly ? "booklet-restricted" : "booklet-rising");
    return {
      name,
      cards: chosen,
      open: () => show(name, element("p", {}, note), element("ul", { class: "tiles" }, ...chosen.map(tile))),
    };
  });
}

// Every pattern on the keychain can be solved, so any lamps will do.
function randomPuzzle() {
  const start = dark.map(() => Math.random() < 0.5);
  if (same(start, dark)) return randomPuzzle();
  return attempt(homeMade(word("web-random-title"), start, false), {
    back: button(word("web-another"), randomPuzzle),
  });
}

let sketch = dark;

function makeYourOwn() {
  const controls = lampButtons((lamp) => draw(flipped(sketch, [lamp])));
  const status = element("p", { role: "status", class: "status" });
  const address = element("input", { readonly: "" });
  const [play, playLit] = [link(word("web-play"), "", "main"), link(word("web-play-restricted"), "")];
  const share = element("label", { class: "share" }, word("web-link"), address);
  address.addEventListener("focus", () => address.select());

  /** @type {(lamps: Lamps) => void} */
  function draw(lamps) {
    sketch = lamps;
    controls.draw(lamps);
    const [free, lit] = [false, true].map((litOnly) => minimum(lamps, { target: dark, litOnly }));
    const sentence = (/** @type {string} */ key, /** @type {?number} */ count) =>
      count === null ? "" : word(key, { presses: counted("presses", count) });
    const empty = same(lamps, dark);
    status.textContent = empty
      ? word("web-empty")
      : `${sentence("web-minimum", free)} ${sentence("web-minimum-restricted", lit)}`.trim() ||
        word("web-no-hints");
    play.href = `#puzzle=${lamps.map(Number).join("")}`;
    playLit.href = `${play.hash}&lit`;
    address.value = play.href;
    play.hidden = playLit.hidden = share.hidden = empty;
  }

  const actions = element(
    "p",
    { class: "actions" },
    play,
    playLit,
    button(word("web-clear"), () => draw(dark)),
  );
  const desk = element("div", { class: "desk" }, status, actions, share);
  show(
    word("own-title"),
    element("p", {}, word("web-own-text")),
    element("div", { class: "table" }, element("div", { class: "play" }, controls.node), desk),
  );
  draw(sketch);
}

/** @type {(name: string, open: () => void) => Mode[]} */
const onKeychain = (name, open) => (view.keychain ? [{ name, cards: [], open }] : []);

export const modes = [
  ...presetModes(false),
  ...onKeychain(word("web-random"), () => void randomPuzzle()),
  ...presetModes(true),
  ...onKeychain(word("own-title"), makeYourOwn),
];
