// Drawing the page from its state. Only what differs is changed, so the focus, a caret and a click in progress
// all stay. Text only ever goes in as text nodes, so no title can become markup.

/**
 * @typedef {Record<string, any>} Props Attributes; listeners such as `onclick`; `style` as custom properties;
 *   `value` and `checked`; a `key` that tells it from another in its place; and `shown`, to hear when it is made.
 * @typedef {{tag: string, props: Props, children: Part[]}} Tag
 * @typedef {Tag | string} Part
 * @typedef {Part | number | null | false | undefined} Piece
 * @typedef {Piece | readonly unknown[]} Child A list holds more children.
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * A child that is left out keeps its place, so that those after it are not made anew when it comes.
 * @type {(tag: string, props?: Props, ...children: Child[]) => Tag}
 */
export function h(tag, props = {}, ...children) {
  const pieces = /** @type {Piece[]} */ (children.flat(Infinity));
  return {
    tag,
    props,
    children: pieces.map((piece) => (typeof piece === "number" ? String(piece) : piece || "")),
  };
}

/** @type {(kind: string, ...children: Child[]) => Tag} */
export const box = (kind, ...children) => h("div", { class: kind }, ...children);

/** @type {WeakMap<Node, Part>} */
const drawnAs = new WeakMap();

/** @type {(parent: Element, part: Part) => Node} */
function create(parent, part) {
  if (typeof part === "string") return document.createTextNode("");
  const isSvg = part.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, part.tag) : document.createElement(part.tag);
}

/** @type {(old: Part | undefined, part: Part) => boolean} */
function isSameKind(old, part) {
  if (typeof old !== "object" || typeof part !== "object") return typeof old === typeof part;
  return old.tag === part.tag && old.props.key === part.props.key;
}

/** @type {(node: any, name: string, value: any, old: any) => void} */
function setProp(node, name, value, old) {
  if (name === "key" || name === "shown") return;
  if (name.startsWith("on")) {
    node[name] = value ?? null;
  } else if (name === "value" || name === "checked") {
    if (value !== undefined && String(node[name]) !== String(value)) node[name] = value;
  } else if (name === "style") {
    for (const [property, length] of Object.entries(value ?? {}))
      node.style.setProperty(`--${property}`, length);
  } else if (value === old) {
    return;
  } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value);
  }
}

/** @type {(node: Node, part: Part) => void} */
function update(node, part) {
  const old = drawnAs.get(node);
  drawnAs.set(node, part);
  if (typeof part === "string") {
    if (old !== part) node.textContent = part;
    return;
  }
  // A list's value can be set only once it has its options.
  fill(/** @type {Element} */ (node), part.children);
  const oldProps = typeof old === "object" ? old.props : {};
  for (const name of Object.keys({ ...oldProps, ...part.props }))
    setProp(node, name, part.props[name], oldProps[name]);
  if (!old && part.props.shown) queueMicrotask(() => part.props.shown(node));
}

/** @type {(parent: Element, parts: Part[]) => void} */
function fill(parent, parts) {
  const nodes = [...parent.childNodes].filter((node) => drawnAs.has(node));
  for (const [index, part] of parts.entries()) {
    const old = nodes[index];
    const node = old && isSameKind(drawnAs.get(old), part) ? old : create(parent, part);
    update(node, part);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
  for (const node of nodes.slice(parts.length)) node.remove();
}

let draw = () => {};
let isDue = false;

/** Has the page drawn again, once for all changes that are made together. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** @type {(root: Element, view: () => Child[], afterwards: () => void) => void} */
export function mount(root, view, afterwards) {
  draw = () => {
    fill(root, h("div", {}, ...view()).children);
    afterwards();
  };
  redraw();
}

/**
 * Moves the focus to something that the next drawing will have.
 * @type {(selector: string) => void}
 */
export function focusOn(selector) {
  redraw();
  queueMicrotask(() => /** @type {?HTMLElement} */ (document.querySelector(selector))?.focus());
}
