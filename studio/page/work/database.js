// The browser's database, which may be closed or cleared under the page at any time.

/** Tabs tell each other here when they have written. */
const channel = new BroadcastChannel("lampwright-studio");
/** @type {?Promise<IDBDatabase>} */
let connection = null;
let onChange = () => {};

/**
 * Calls a listener whenever the database may have been changed by anyone but this tab.
 * @type {(listener: () => void) => void}
 */
export function watchDatabase(listener) {
  onChange = listener;
  channel.onmessage = listener;
  // A tab that was asleep has heard nothing.
  addEventListener("focus", listener);
  addEventListener("visibilitychange", () => document.hidden || listener());
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("lampwright-studio", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("works", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
    onChange();
  };
  return database;
}

/**
 * @template T
 * @typedef {(works: IDBObjectStore, files: IDBObjectStore) => Promise<T>} Act
 */

/** @type {<T>(act: Act<T>) => Promise<T>} */
async function inTransaction(act) {
  const transaction = (await (connection ??= open())).transaction(["works", "files"], "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([
    act(transaction.objectStore("works"), transaction.objectStore("files")),
    ended,
  ]);
  return result;
}

/**
 * Does all of something or none of it. It fails wherever the browser keeps nothing, or is full.
 * @type {<T>(act: Act<T>) => Promise<T>}
 */
export const atOnce = (act) =>
  inTransaction(act).catch(() => {
    // A browser may drop a connection without a word, so a new one gets a second try.
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
    return inTransaction(act);
  });

/**
 * The same for a change, of which other tabs are told.
 * @type {<T>(act: Act<T>) => Promise<T>}
 */
export async function writeAtOnce(act) {
  const result = await atOnce(act);
  channel.postMessage("written");
  return result;
}

let hasAskedToPersist = false;

/** Asks the browser never to clear the database unbidden. Some put that question to the author, so it is asked once. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));
