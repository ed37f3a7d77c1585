// A board's buttons are one stop for the Tab key, with a cursor that the arrow keys move.

/** @typedef {{x: number, y: number}} Offset */

/** @type {Record<string, Offset | undefined>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
/** A step aside counts this many steps ahead, so that the cursor keeps to its column past a hole. */
const COST_OF_ASIDE = 3;
/** Buttons whose middles are this close are in one line. */
const IN_LINE_PX = 2;

/** @type {(node: HTMLElement) => Offset} */
const centreOf = (node) => ({
  x: node.offsetLeft + node.offsetWidth / 2,
  y: node.offsetTop + node.offsetHeight / 2,
});

/**
 * The nearest button in a direction. Where the edges wrap, the line goes on at its far end.
 * @type {(buttons: HTMLElement[], from: HTMLElement, arrow: Offset, wraps: boolean) => HTMLElement | undefined}
 */
function buttonTowards(buttons, from, arrow, wraps) {
  const origin = centreOf(from);
  const places = buttons.map((target) => {
    const { x, y } = centreOf(target);
    const ahead = (x - origin.x) * arrow.x + (y - origin.y) * arrow.y;
    const aside = Math.abs((x - origin.x) * arrow.y + (y - origin.y) * arrow.x);
    return { target, ahead, aside, cost: ahead + COST_OF_ASIDE * aside };
  });
  places.sort((a, b) => a.cost - b.cost);
  const open = wraps ? places.filter(({ aside }) => aside < IN_LINE_PX) : places;
  const next = open.find(({ ahead }) => ahead > IN_LINE_PX);
  return (next ?? (wraps ? open[0] : undefined))?.target;
}

/** @type {(event: KeyboardEvent) => Offset | undefined} */
export const arrowOf = (event) => (event.altKey || event.metaKey ? undefined : ARROWS[event.key]);

/**
 * Unless the edges wrap, left and right go through the buttons in order, so that none is out of reach.
 * @type {(buttons: HTMLElement[], wraps: boolean) => void}
 */
export function addCursor(buttons, wraps) {
  buttons.forEach((target, index) => {
    target.tabIndex = index === 0 ? 0 : -1;
    target.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === target ? 0 : -1;
    });
    target.addEventListener("keydown", (event) => {
      const arrow = arrowOf(event);
      if (!arrow) return;
      event.preventDefault();
      const isInOrder = arrow.y === 0 && !wraps;
      const next = isInOrder ? buttons[index + arrow.x] : buttonTowards(buttons, target, arrow, wraps);
      next?.focus();
    });
  });
}
