// What the browser keeps. People have these keys stored, so `docs/web.md` lists them, and they never change.
import { view } from "./data.js";

/**
 * @typedef {object} Store
 * @property {(name: string) => any} read Null if there is nothing. It may be damaged, so check its shape.
 * @property {(name: string, value: unknown) => void} write Null takes it away.
 * @property {() => boolean} hasFailed Whether the browser has refused anything.
 * @property {() => boolean} isOvertaken Whether another tab has changed anything that this one has used.
 * @property {() => void} watchAfresh Forgets what it has used.
 */

/**
 * Where the browser blocks its storage, or that is full, things last for the visit.
 * @type {(open: () => Storage, prefix: string) => Store}
 */
function storeIn(open, prefix) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  /** @type {Map<string, ?string>} What this tab last read or wrote under each name. */
  const seen = new Map();

  /** @type {(name: string) => ?string} */
  function stored(name) {
    try {
      return open().getItem(prefix + name) ?? null;
    } catch {
      return null;
    }
  }

  return {
    read(name) {
      const text = stored(name);
      if (!seen.has(name)) seen.set(name, text);
      try {
        return JSON.parse(refused.get(name) ?? text ?? "null");
      } catch {
        return null;
      }
    },
    write(name, value) {
      try {
        if (value === null) open().removeItem(prefix + name);
        else open().setItem(prefix + name, JSON.stringify(value));
        refused.delete(name);
      } catch {
        refused.set(name, JSON.stringify(value));
      }
      seen.set(name, stored(name));
    },
    hasFailed: () => refused.size > 0,
    isOvertaken: () => [...seen].some(([name, text]) => stored(name) !== text),
    watchAfresh: () => seen.clear(),
  };
}

/** Results, and all play that is under way. */
export const lasting = storeIn(() => localStorage, `lampwright-2:${view.store}:`);

/** The place in a list, which matters only to this tab. */
export const passing = storeIn(() => sessionStorage, `lampwright-2:${view.store}:`);

/** The best results under the older keys, which have the printed codes. They are only read. */
export const firstBests = storeIn(() => localStorage, `lampwright:${view.store}:`);
