// One attempt at one puzzle.
import { lampButtons, picture, switchButtons } from "./board.js";
import { afterPress, counted, dark, listOf, same, view, word } from "./data.js";
import { button, dotted, element, show } from "./dom.js";
import { minimum, wayOn } from "./hints.js";
import { record } from "./store.js";

/**
 * @import {Puzzle} from "./data.js"
 * @typedef {object} Setting
 * @property {HTMLElement} [back] Always on offer.
 * @property {HTMLElement} [next] On offer once the attempt is over.
 * @property {string} [place] Where the puzzle stands in a game.
 * @property {(points: number) => void} [onScore] Makes this a scored attempt, which ends for good.
 */

/** @type {(index: number) => string} */
const switchName = (index) => view.wiring[index][0];

/** @type {(name: string, value: Node | string) => HTMLElement} */
const figure = (name, value) => element("div", {}, element("dt", {}, name), element("dd", {}, value));

/** @type {(puzzle: Puzzle, setting: Setting) => void} */
export function attempt(puzzle, { back, next, place, onScore }) {
  /** @type {number[]} */
  let log = [];
  let [over, unscored] = [false, false];
  const lamps = () => log.reduce(afterPress, puzzle.start);
  const hasHints = minimum(puzzle.start, puzzle) !== null;

  const status = element("p", { role: "status", class: "status" });
  const count = element("span");
  const lines = element("ol", { class: "log", "aria-label": word("web-log") });
  const controls = (view.board.pattern ? lampButtons : switchButtons)(press);
  // In a card game a press stays in the log, so only a booklet has Undo.
  const undo = button(word("web-undo"), () => change(log.slice(0, -1), "web-undone"));
  const restart = button(word("web-restart"), () => {
    // The rules allow a scored card a restart only for no score.
    unscored = onScore ? unscored || log.length > 0 : false;
    change([], "web-restarted");
  });
  const hint = button(word("web-hint"), giveHint);
  const giveUp = button(word("web-give-up"), () => finish(word("web-gave-up"), false));

  /** @type {(...sentences: (string | false | undefined)[]) => void} */
  function say(...sentences) {
    status.textContent = sentences.filter(Boolean).join(" ");
  }

  function draw() {
    controls.draw(lamps());
    controls.buttons.forEach((cell) => cell.classList.remove("hinted", "refused"));
    controls.buttons.forEach((cell) => cell.setAttribute("aria-disabled", String(over)));
    count.textContent = String(log.length);
    const line = (/** @type {number} */ index) =>
      element(
        "li",
        { class: index + 1 === puzzle.par ? "par" : "" },
        index < log.length ? switchName(log[index]) : "",
      );
    lines.replaceChildren(...Array.from({ length: puzzle.most ?? log.length }, (_, index) => line(index)));
    status.classList.toggle("over", over);
    undo.disabled = log.length === 0 || over;
    hint.disabled = giveUp.disabled = over;
    restart.disabled = over && Boolean(onScore);
    if (next) next.hidden = !over;
  }

  /** @type {(presses: number[], key: string) => void} */
  function change(presses, key) {
    [log, over] = [presses, false];
    draw();
    const on = lamps().filter(Boolean).length;
    const list = on > 16 ? String(on) : listOf(lamps());
    say(
      word(key, { switch: log.length > 0 ? switchName(log[log.length - 1]) : "", list }),
      unscored && word("web-unscored"),
    );
  }

  /** @type {(index: number) => void} */
  function press(index) {
    if (over) return;
    if (puzzle.litOnly && !lamps()[index]) {
      draw();
      controls.buttons[index].classList.add("refused");
      return say(word("web-refused", { lamp: switchName(index) }));
    }
    change([...log, index], "web-pressed");
    const presses = counted("presses", log.length);
    if (same(lamps(), puzzle.target))
      finish(word(log.length === puzzle.par ? "web-solved-par" : "web-solved", { presses }), true);
    else if (log.length === puzzle.most) finish(word("web-out"), false);
  }

  function giveHint() {
    const way = wayOn(lamps(), puzzle);
    unscored = true;
    if (way.length === 0) return say(word("web-stuck"));
    controls.buttons[way[0]].classList.add("hinted");
    say(
      word("web-hinted", { switch: switchName(way[0]), presses: counted("presses", way.length) }),
      word("web-unscored"),
    );
  }

  /** @type {(how: string, solved: boolean) => void} */
  function finish(how, solved) {
    over = true;
    draw();
    const counts = solved && !unscored;
    const saved = !(counts && puzzle.card) || record(puzzle.card, log.length);
    const { par, extra, miss } = view.rules.points;
    const points = counts ? (log.length === puzzle.par ? par : extra) : miss;
    say(
      how,
      solved && unscored && word("web-unscored"),
      onScore && word("web-worth", { points: counted("points", points) }),
      !saved && word("web-unsaved"),
    );
    onScore?.(points);
    next?.focus();
  }

  const aim = same(puzzle.target, dark) && view.board.pattern;
  show(
    puzzle.title,
    element(
      "p",
      { class: "tags" },
      dotted(
        place,
        puzzle.card?.id,
        puzzle.litOnly && word("restricted"),
        aim && `${word("target")}: ${word("dark")}`,
      ),
    ),
    element(
      "div",
      { class: "table" },
      element(
        "div",
        { class: "play" },
        !aim && element("h3", {}, word("target")),
        !aim &&
          element(
            "div",
            { class: "scroller" },
            picture(puzzle.target, word("target"), view.board.pattern ? "" : "large"),
          ),
        controls.node,
      ),
      element(
        "div",
        { class: "desk" },
        element(
          "dl",
          {},
          puzzle.par !== null && figure(word("par"), String(puzzle.par)),
          figure(word("web-count"), count),
          puzzle.most !== null && figure(word("most"), String(puzzle.most)),
        ),
        status,
        element(
          "p",
          { class: "actions" },
          next ?? null,
          view.about.booklet && undo,
          restart,
          hasHints && hint,
          Boolean(onScore) && giveUp,
          back ?? null,
        ),
        lines,
        Boolean(puzzle.card?.text) && element("p", {}, puzzle.card?.text ?? ""),
        element(
          "p",
          { class: "small" },
          [
            puzzle.litOnly && word("booklet-restricted"),
            view.board.pattern && word(`pattern-${view.board.pattern}`),
            view.board.pattern && view.board.wrap && word("pattern-wrap"),
            word("web-keys"),
          ]
            .filter(Boolean)
            .join(" "),
        ),
        !hasHints &&
          element("p", { class: "small" }, word(view.hints_wanted ? "web-too-large" : "web-no-hints")),
      ),
    ),
  );
  draw();
  controls.buttons[0].focus({ preventScroll: true });
}
