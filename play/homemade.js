// The keychain's puzzles that are on no card: random ones, and those that people make.
import { backLink, keptUnder } from "./alone.js";
import { LiveBoard } from "./board.js";
import { view } from "./data.js";
import { ask } from "./dialog.js";
import { box, button, enable, paragraph, show } from "./dom.js";
import { icon } from "./icons.js";
import { KEYCHAIN_LAMPS, bitsOf, lampsOfBits, patternAddress, patternPuzzle } from "./pattern.js";
import { Play } from "./play.js";
import { showRules } from "./rules.js";
import { askForCode, shareButton, sharePattern } from "./sharing.js";
import { lasting } from "./storage.js";
import { figure, statusLine, table } from "./table.js";
import { boardAt, justLit, toggled } from "./wiring.js";
import { counted, sentences, word } from "./words.js";

/**
 * @import {Pattern} from "./pattern.js"
 * @import {Switch} from "./wiring.js"
 */

/** @type {() => Set<number>} */
function rollLamps() {
  const lamps = new Set(KEYCHAIN_LAMPS.filter(() => Math.random() < 0.5));
  if (lamps.size === 0) return rollLamps();
  lasting.write("random", bitsOf(lamps));
  lasting.write("attempt:random", null);
  return lamps;
}

/**
 * The same random puzzle stays until the player asks for another.
 * @type {(back: string) => void}
 */
export function playRandom(back) {
  const pattern = { lamps: lampsOfBits(lasting.read("random")) ?? rollLamps(), litOnly: false };
  function rollAgain() {
    rollLamps();
    playRandom(back);
  }
  function askToRollAgain() {
    if (play.isUnderWay)
      ask(word("web-ask-another"), word("web-cost-puzzle"), [word("web-another"), rollAgain]);
    else rollAgain();
  }
  const play = new Play(patternPuzzle(word("web-random-title"), pattern), {
    ...keptUnder("random"),
    back: backLink(back),
    extra: shareButton(pattern),
    next: button(word("web-another"), askToRollAgain, "", icon("dice")),
    canSkip: true,
  });
  play.open();
}

/** @type {(pattern: Pattern, back: string) => void} */
export function playPattern(pattern, back) {
  const setting = {
    ...keptUnder(patternAddress(pattern)),
    back: backLink(back),
    extra: shareButton(pattern),
  };
  new Play(patternPuzzle(word("web-shared"), pattern), setting).open();
}

/** @type {(one: Switch) => number[]} */
const ownLamp = ({ seat }) => (seat === null ? [] : [seat]);

/** @type {(back: string) => void} */
export function makeYourOwn(back) {
  /** @type {Set<number>} */
  let lamps = lampsOfBits(lasting.read("sketch")) ?? new Set();
  const board = new LiveBoard(boardAt(0), null, { onSwitch: flip, reachOf: ownLamp });
  const status = statusLine();
  const figures = box("figures");
  const needLamps = [
    button(word("web-clear"), askToClear, "", icon("cross")),
    button(word("web-share"), () => sharePattern({ lamps, litOnly: false }), "", icon("share")),
    button(word("web-play-restricted"), () => playAs(true), "", icon("play")),
    button(word("web-play"), () => playAs(false), "main", icon("play")),
  ];

  function askToClear() {
    ask(word("web-ask-clear"), word("web-cost-puzzle"), [word("web-clear"), () => change(new Set())]);
  }

  /** @type {(litOnly: boolean) => void} */
  function playAs(litOnly) {
    location.hash = patternAddress({ lamps, litOnly });
  }

  /** @type {(tapped: Switch) => void} */
  function flip(tapped) {
    change(toggled(lamps, ownLamp(tapped)));
    board.flash(tapped);
  }

  /** @type {(changed: Set<number>) => void} */
  function change(changed) {
    lamps = changed;
    lasting.write("sketch", bitsOf(lamps));
    draw();
  }

  function draw() {
    const [free, lit] = [false, true].map((litOnly) => patternPuzzle("", { lamps, litOnly }).par);
    board.draw({ lamps: justLit(lamps) });
    for (const action of needLamps) enable(action, lamps.size > 0);
    figures.replaceChildren(
      box(
        "numbers",
        figure(word("par"), String(free ?? "–")),
        figure(word("restricted"), String(lit ?? "–")),
      ),
    );
    status.textContent = sentences(
      lamps.size === 0 && sentences(word("web-empty"), word("web-own-text")),
      lamps.size > 0 && free !== null && word("web-minimum", { presses: counted("presses", free) }),
      lamps.size > 0 && lit !== null && word("web-minimum-restricted", { presses: counted("presses", lit) }),
      !view.hints_wanted && word("web-no-hints"),
    );
  }

  const screen = table({
    title: word("own-title"),
    tags: "",
    back: backLink(back),
    onRules: showRules,
    stage: board.node,
    figures,
    status,
    actions: [button(word("web-open"), askForCode, "", icon("open")), ...needLamps],
    notes: [paragraph(word("web-own-text"))],
  });
  show(screen);
  board.start();
  draw();
}
