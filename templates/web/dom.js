// Building the page. Text only ever goes in as text nodes, so no title can become markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/** @type {(label: string, action: () => void, kind?: string) => HTMLButtonElement} */
export function button(label, action, kind = "") {
  const made = element("button", { type: "button", class: `action ${kind}` }, label);
  made.addEventListener("click", action);
  return made;
}

/** @type {(label: string, href: string, kind?: string) => HTMLAnchorElement} */
export const link = (label, href, kind = "") => element("a", { href, class: `action ${kind}` }, label);

/** @type {(...texts: (string | null | false | undefined)[]) => string} */
export const dotted = (...texts) => texts.filter(Boolean).join(" · ");

export const main = element("main");

/**
 * Replaces the screen, and moves the focus to its beginning for keyboards and screen readers.
 * @type {(title: string, ...children: Child[]) => void}
 */
export function show(title, ...children) {
  const isFirst = !main.hasChildNodes();
  const heading = element("h2", { tabindex: "-1" }, title);
  main.replaceChildren(element("section", {}, heading, ...children));
  if (!isFirst) heading.focus();
}
