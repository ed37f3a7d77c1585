// What the browser keeps. People have these records stored, so `docs/web.md` describes them, and they never change.
import { newId } from "./chance.js";

/**
 * @import {EditionFile, Files} from "../engine/types.js"
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} revision Tells whether another tab has written since this one read.
 * @property {number} changed The time, in milliseconds.
 * @property {boolean} isUntouched Whether it is still just as its example was.
 * @property {string} title
 * @property {string} layout
 * @property {EditionFile[]} editions
 * @property {string} filesId
 * @property {?{board: string, difficulty: string, holes: number}} recipe
 * @property {boolean} isHandmade
 */

/** An example that was only looked at is kept this long, which is enough for a reload. */
const UNTOUCHED_LIFE_MS = 7 * 24 * 60 * 60 * 1000;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {?Promise<IDBDatabase>} */
let database = null;

async function open() {
  const request = indexedDB.open("lampwright-studio", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("works", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  return resultOf(request);
}

/**
 * Does all of something or none of it. It fails wherever the browser keeps nothing, or is full.
 * @type {<T>(act: (works: IDBObjectStore, files: IDBObjectStore) => Promise<T>) => Promise<T>}
 */
async function atOnce(act) {
  const transaction = (await (database ??= open())).transaction(["works", "files"], "readwrite");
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
 * Stores a piece of work, and returns its record. If another tab has changed it, this becomes a copy.
 * @type {(work: Kept, files: Files) => Promise<Kept>}
 */
export const keep = (work, files) =>
  atOnce(async (works, fileStore) => {
    /** @type {Kept | undefined} */
    const old = await resultOf(works.get(work.id));
    const isOvertaken = old && old.revision !== work.revision;
    const record = { ...work, id: isOvertaken ? newId() : work.id, revision: newId() };
    // Pictures are large and seldom change, so they are written only when they do.
    if (isOvertaken || old?.filesId !== work.filesId) fileStore.put(files, record.id);
    works.put(record);
    return record;
  });

/** @type {(id: string) => Promise<?{kept: Kept, files: Files}>} */
export const fetchKept = (id) =>
  atOnce(async (works, files) => {
    const kept = await resultOf(works.get(id));
    return kept ? { kept, files: (await resultOf(files.get(id))) ?? {} } : null;
  });

/** @type {(id: string) => Promise<void>} */
export const discard = (id) =>
  atOnce(async (works, files) => {
    works.delete(id);
    files.delete(id);
  });

/**
 * The author's own work, the latest first.
 * @type {() => Promise<Kept[]>}
 */
export const allKept = () =>
  atOnce(async (works, files) => {
    /** @type {Kept[]} */
    const all = await resultOf(works.getAll());
    for (const { id } of all.filter(
      (work) => work.isUntouched && Date.now() - work.changed > UNTOUCHED_LIFE_MS,
    )) {
      works.delete(id);
      files.delete(id);
    }
    return all.filter((work) => !work.isUntouched).sort((a, b) => b.changed - a.changed);
  });
