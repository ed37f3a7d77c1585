// A board that can be played: it shows a position, and answers to pointers and keys.
import { addCursor, arrowOf } from "./cursor.js";
import { box, element, screenSignal, span } from "./dom.js";
import { keepFitted } from "./fit.js";
import { icon } from "./icons.js";
import { isOneLine, lampNode, lampsNode, switchNode } from "./lamps.js";
import { described, picture } from "./picture.js";
import { listenForLabels } from "./typing.js";
import { hasMoreStates } from "./wiring.js";
import { word } from "./words.js";

/**
 * @import {Mark} from "./attempt.js"
 * @import {Hint} from "./hints.js"
 * @import {Board, Lamps, Switch} from "./wiring.js"
 *
 * @typedef {object} Scene
 * @property {Lamps} lamps
 * @property {Map<Switch, number>} [thrown] The switches whose presses have not come full circle.
 * @property {Map<Switch, Mark>} [marks]
 * @property {Switch[]} [strokes] The rings whose lamps get a stroke.
 * @property {Map<Switch, number>} [order] The numbers of a solution.
 * @property {?Hint} [hint]
 * @property {boolean} [isOver]
 * @property {boolean} [isMarking] Whether the lamps show what the rings would do.
 *
 * @typedef {object} Handlers
 * @property {(tapped: Switch) => void} onSwitch
 * @property {(lamp: number) => void} [onLamp] For a lamp that is no button.
 * @property {(one: Switch) => number[]} [reachOf] The lamps that a tap would change.
 */

/** @type {(node: Element | null | undefined, kind: string) => void} */
export function animate(node, kind) {
  if (!node) return;
  node.classList.remove("pressed", "flipped", "refused");
  // Measuring makes the browser notice that the class was gone, so that the animation starts again.
  node.getBoundingClientRect();
  node.classList.add(kind);
}

/**
 * An arrow key leads to a board from the screen's heading, where the focus begins.
 * @type {(focus: () => void) => void}
 */
export function catchArrows(focus) {
  /** @type {(event: KeyboardEvent) => void} */
  function onKey(event) {
    if (!arrowOf(event) || !(event.target instanceof Element) || !event.target.matches("body, h1")) return;
    event.preventDefault();
    focus();
  }
  addEventListener("keydown", onKey, { signal: screenSignal() });
}

/**
 * Lays a stamp on a stage, or takes it off.
 * @type {(stage: HTMLElement, text: ?string) => void}
 */
export function stampOn(stage, text) {
  stage.querySelector(".stamp")?.remove();
  stage.classList.toggle("won", text !== null);
  if (text !== null) stage.append(element("div", { class: "stamp", "aria-hidden": "true" }, text));
}

export class LiveBoard {
  /**
   * @param {Board} board
   * @param {?Lamps} target A TARGET that needs a picture.
   * @param {Handlers} handlers
   */
  constructor(board, target, handlers) {
    this.board = board;
    this.target = target;
    this.handlers = handlers;
    /** @type {Map<number, HTMLElement>} */
    this.lamps = new Map();
    /** @type {Map<Switch, HTMLElement>} */
    this.controls = new Map();
    this.addLamps();
    this.addControls();
    this.grid = lampsNode(board.base, [...this.lamps.values()]);
    this.plate = box(board.base.wrap ? "plate wraps" : "plate", this.grid);
    this.field = box("field", this.targetNode(), this.plate);
    this.node = box(isOneLine(board.base) ? "stage has-line" : "stage", this.field);
    this.addRoles();
  }

  addLamps() {
    const { base, lamps, switches, isPressedOnLamps } = this.board;
    const seats = new Set(switches.map(({ seat }) => seat));
    for (const lamp of lamps) {
      const isButton = isPressedOnLamps && seats.has(lamp);
      const node = lampNode(base, lamp, isButton);
      if (!isButton) node.addEventListener("click", () => this.handlers.onLamp?.(lamp));
      this.lamps.set(lamp, node);
    }
  }

  addControls() {
    for (const one of this.board.switches) {
      const onLamp = this.board.isPressedOnLamps && one.seat !== null && this.lamps.get(one.seat);
      const control = onLamp || switchNode(this.board, one);
      control.classList.toggle("jammed", one.isJammed);
      control.addEventListener("click", () => this.handlers.onSwitch(one));
      control.addEventListener("pointerenter", () => this.showReach(one));
      control.addEventListener("pointerleave", () => this.showReach(null));
      // A tap also gives the focus, but must not leave its lamps marked.
      control.addEventListener("focus", () => control.matches(":focus-visible") && this.showReach(one));
      control.addEventListener("blur", () => this.showReach(null));
      this.controls.set(one, control);
    }
    addCursor([...this.controls.values()], this.board.isPressedOnLamps && this.board.base.wrap);
  }

  addRoles() {
    if (this.board.isPressedOnLamps) {
      this.grid.setAttribute("role", "toolbar");
      this.grid.setAttribute("aria-label", word("web-switches"));
      return;
    }
    this.grid.setAttribute("role", "img");
    const panel = { class: "panel", role: "toolbar", "aria-label": word("web-switches") };
    this.node.append(element("div", panel, ...this.controls.values()));
  }

  targetNode() {
    if (!this.target) return null;
    if (!isOneLine(this.board.base)) {
      const drawn = picture(this.board, this.target, word("target"));
      drawn.style.cssText = this.grid.style.cssText;
      return box("target", span("eyebrow", word("target")), drawn);
    }
    for (const [lamp, node] of this.lamps) {
      node.append(span(this.target.has(lamp) ? "goal on" : "goal", icon("tick")));
    }
    this.grid.append(span("eyebrow", word("target")));
    return element("p", { class: "unseen" }, described(this.board, this.target, word("target")));
  }

  /** To be called once its screen is shown. */
  start() {
    keepFitted(this.field, this.board.base, this.target !== null && !isOneLine(this.board.base));
    listenForLabels(this.board.switches, (one) => this.controls.get(one)?.focus(), this.handlers.onSwitch);
    catchArrows(() => this.focus());
  }

  focus() {
    [...this.controls.values()].find(({ tabIndex }) => tabIndex === 0)?.focus();
  }

  /** @param {?Switch} one */
  showReach(one) {
    const reached = one && !one.isJammed ? (this.handlers.reachOf?.(one) ?? one.flips) : [];
    for (const [lamp, node] of this.lamps) node.classList.toggle("reached", reached.includes(lamp));
  }

  /** @param {Scene} scene */
  draw(scene) {
    for (const [lamp, node] of this.lamps) this.drawLamp(lamp, node, scene);
    for (const [one, control] of this.controls) this.drawControl(one, control, scene);
    this.node.classList.toggle("over", Boolean(scene.isOver));
    this.node.classList.toggle("marking", Boolean(scene.isMarking));
    if (!this.board.isPressedOnLamps) {
      this.grid.setAttribute("aria-label", described(this.board, scene.lamps, word("web-now")));
    }
    const pointedAt = scene.hint?.pointsAt && this.controls.get(scene.hint.pointsAt);
    const lookedAt = scene.hint?.lamps && this.lamps.get(scene.hint.lamps[0]);
    (pointedAt ?? lookedAt)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {number} lamp
   * @param {HTMLElement} node
   * @param {Scene} scene
   */
  drawLamp(lamp, node, { lamps, strokes = [], hint }) {
    node.classList.toggle("on", lamps.has(lamp));
    node.querySelector(".state")?.setAttribute("data-state", String(lamps.get(lamp) ?? ""));
    node.classList.toggle("met", lamps.has(lamp) === this.target?.has(lamp));
    node.classList.toggle("looked-at", Boolean(hint?.lamps?.includes(lamp)));
    const drawn = strokes.filter(({ flips }) => flips.includes(lamp)).map(() => element("i"));
    node.querySelector(".strokes")?.replaceChildren(...drawn);
  }

  /**
   * @param {Switch} one
   * @param {HTMLElement} control
   * @param {Scene} scene
   */
  drawControl(one, control, scene) {
    const mark = scene.marks?.get(one);
    const number = scene.order?.get(one);
    const isThrown = Boolean(scene.thrown?.has(one));
    control.classList.toggle("thrown", isThrown);
    control.classList.toggle("ringed", mark === "ring");
    control.classList.toggle("hinted", scene.hint?.pointsAt === one);
    // The ripple of a press and the arrow of a hint are drawn by one part.
    if (scene.hint?.pointsAt === one) control.classList.remove("pressed");
    control.classList.toggle("numbered", number !== undefined);
    control.setAttribute("aria-disabled", String(one.isJammed || Boolean(scene.isOver)));
    control.setAttribute("aria-label", this.spoken(one, control, scene));

    /** @type {Node | string} */
    let badge = "";
    if (one.isJammed) badge = icon("lock");
    else if (number !== undefined) badge = element("span", { "data-number": number });
    else if (isThrown && scene.marks) badge = element("i", { class: "dot" });
    else if (mark === "cross") badge = icon("cross");
    control.querySelector(".badge")?.replaceChildren(badge);
  }

  /**
   * It begins with what is written on the switch, since people who steer by voice say that.
   * @param {Switch} one
   * @param {HTMLElement} control
   * @param {Scene} scene
   */
  spoken(one, control, { lamps, marks }) {
    const written = control.querySelectorAll(".bulb, .caption, .letter, .name, .wires");
    const parts = [...written].map(({ textContent }) => textContent);
    if (one.seat !== null) parts.push(word(lamps.has(one.seat) ? "on" : "off"));
    if (one.seat !== null && lamps.has(one.seat) && hasMoreStates(this.board.base))
      parts.push(String(lamps.get(one.seat)));
    if (one.isJammed) parts.push(word("jammed"));
    if (marks?.has(one)) parts.push(word(`web-mark-${marks.get(one)}`));
    return parts.join(", ");
  }

  /**
   * The answer to a press: a ripple from the switch, and a pulse on each lamp that it flips.
   * @param {Switch} one
   */
  flash(one) {
    for (const lamp of this.handlers.reachOf?.(one) ?? one.flips) animate(this.lamps.get(lamp), "flipped");
    animate(this.controls.get(one), "pressed");
  }

  /** @param {Switch} one */
  refuse(one) {
    animate(this.controls.get(one), "refused");
  }

  /** @param {?string} text */
  stamp(text) {
    stampOn(this.node, text);
  }
}
