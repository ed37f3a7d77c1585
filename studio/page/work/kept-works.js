// The works that the browser keeps. People have these records stored, so `docs/web.md` describes them, and they
// never change.
import { newId } from "./chance.js";
import { atOnce, resultOf, writeAtOnce } from "./database.js";

/**
 * @import {EditionFile, Files} from "../engine/types.js"
 * @typedef {object} Kept A piece of work, or a version of one that was downloaded.
 * @property {string} id
 * @property {string} revision Tells whether another tab has written since this one read.
 * @property {number} changed The time, in milliseconds.
 * @property {boolean} isUntouched Whether it is still just as its example was.
 * @property {string} title
 * @property {string} layout
 * @property {EditionFile[]} editions
 * @property {string} filesId
 * @property {?{board: string, difficulty: string, holes: number, spell?: string}} recipe
 * @property {boolean} isHandmade
 * @property {string} [name] What the author calls it in place of its title. It is never printed.
 * @property {number} [number] Tells it from other works of its name, counting from 1.
 * @property {number} [downloads] How many versions it has had, so that a deleted one's number is not used again.
 * @property {{of: string, number: number, puzzles: number}} [download] Whose version it is, and which.
 */

/** An example that was only looked at is kept this long, which is enough for a reload. */
const UNTOUCHED_LIFE_MS = 7 * 24 * 60 * 60 * 1000;

/** @type {(work: Pick<Kept, "name" | "title">) => string} */
export const bareName = ({ name, title }) => name ?? title;

/** @type {(work: Pick<Kept, "name" | "title" | "number">) => string} */
export const fullName = (work) => bareName(work) + ((work.number ?? 1) > 1 ? ` (${work.number})` : "");

/** @type {(work: Kept) => boolean} */
export const isListed = (work) => !work.isUntouched && !work.download;

/** @type {(all: Kept[], id: string) => Kept[]} */
export const versionsOf = (all, id) => all.filter(({ download }) => download?.of === id);

/**
 * Versions share their pictures, which are large.
 * @type {(work: Kept) => string}
 */
const filesKey = (work) => (work.download ? `${work.download.of}/${work.filesId}` : work.id);

/**
 * A record with the lowest number that no other work of its name has.
 * @type {(work: Kept, all: Kept[]) => Kept}
 */
function numbered(work, all) {
  const namesakes = all.filter((other) => other.id !== work.id && bareName(other) === bareName(work));
  const taken = namesakes.filter(isListed).map((other) => other.number ?? 1);
  let number = 1;
  while (taken.includes(number)) number++;
  return { ...work, number };
}

/**
 * Stores a piece of work, and returns its record. It becomes a copy if another tab has changed it, or if it is a
 * downloaded version, since that must stay as it was printed.
 * @type {(work: Kept, files: Files) => Promise<Kept>}
 */
export const keep = (work, files) =>
  writeAtOnce(async (works, fileStore) => {
    /** @type {Kept | undefined} */
    const old = await resultOf(works.get(work.id));
    const isCopy = Boolean(work.download) || (old !== undefined && old.revision !== work.revision);
    const { name, number } = old ?? work;
    /** @type {Kept} */
    let record = {
      ...work,
      name,
      number,
      downloads: isCopy ? 0 : old?.downloads,
      download: undefined,
      id: isCopy ? newId() : work.id,
      revision: newId(),
    };
    if (isCopy || !old || !isListed(old) || bareName(old) !== bareName(record))
      record = numbered(record, await resultOf(works.getAll()));
    // Pictures seldom change, so they are written only when they do.
    if (isCopy || old?.filesId !== work.filesId) fileStore.put(files, record.id);
    works.put(record);
    return record;
  });

/**
 * Stores a version of a piece of work as it was downloaded, unless it has that already. Returns its record.
 * @type {(work: Kept, files: Files, puzzles: number) => Promise<Kept>}
 */
export const keepVersion = (work, files, puzzles) =>
  writeAtOnce(async (works, fileStore) => {
    /** @type {Kept[]} */
    const all = await resultOf(works.getAll());
    const [owner, versions] = [all.find(({ id }) => id === work.id), versionsOf(all, work.id)];
    if (!owner) throw new Error("the work is not kept");
    const contentOf = (/** @type {Kept} */ { editions, filesId }) => JSON.stringify([editions, filesId]);
    const same = versions.find((version) => contentOf(version) === contentOf(work));
    if (same) return same;
    const number = (owner.downloads ?? 0) + 1;
    works.put({ ...owner, downloads: number });
    const version = { ...work, id: newId(), download: { of: work.id, number, puzzles } };
    if (versions.every(({ filesId }) => filesId !== work.filesId)) fileStore.put(files, filesKey(version));
    works.put(version);
    return version;
  });

/** @type {(id: string) => Promise<Kept | undefined>} */
export const fetchRecord = (id) => atOnce((works) => resultOf(works.get(id)));

/** @type {(id: string) => Promise<?{kept: Kept, files: Files}>} */
export const fetchKept = (id) =>
  atOnce(async (works, files) => {
    const kept = await resultOf(works.get(id));
    return kept ? { kept, files: (await resultOf(files.get(filesKey(kept)))) ?? {} } : null;
  });

/** @type {(id: string) => Promise<void>} */
export async function copy(id) {
  const found = await fetchKept(id);
  if (found) await keep({ ...found.kept, id: newId(), changed: Date.now() }, found.files);
}

/**
 * An empty name gives a work its title back.
 * @type {(id: string, name: string) => Promise<void>}
 */
export const rename = (id, name) =>
  writeAtOnce(async (works) => {
    /** @type {Kept[]} */
    const all = await resultOf(works.getAll());
    const work = all.find((other) => other.id === id);
    if (!work) return;
    const renamed = numbered({ ...work, name: name || undefined }, all);
    works.put(renamed);
    for (const version of versionsOf(all, id))
      works.put({ ...version, name: renamed.name, number: renamed.number });
  });

/**
 * Deletes a piece of work with its versions, or one version.
 * @type {(id: string) => Promise<void>}
 */
export const discard = (id) =>
  writeAtOnce(async (works, files) => {
    /** @type {Kept[]} */
    const all = await resultOf(works.getAll());
    const gone = all.filter((work) => work.id === id || work.download?.of === id);
    const inUse = all.filter((work) => !gone.includes(work)).map(filesKey);
    for (const work of gone) {
      works.delete(work.id);
      if (!inUse.includes(filesKey(work))) files.delete(filesKey(work));
    }
  });

/**
 * All records, the latest first. Old examples are dropped on the way, and works without a number get one.
 * @type {() => Promise<Kept[]>}
 */
export const allKept = () =>
  atOnce(async (works, files) => {
    /** @type {Kept[]} */
    const stored = await resultOf(works.getAll());
    stored.sort((a, b) => a.changed - b.changed);
    const all = stored.filter((work) => work.download || (isListed(work) && work.number));
    for (const work of stored) {
      if (work.isUntouched && Date.now() - work.changed > UNTOUCHED_LIFE_MS) {
        works.delete(work.id);
        files.delete(work.id);
      } else if (isListed(work) && !work.number) {
        all.push(numbered(work, all));
        works.put(all[all.length - 1]);
      }
    }
    return all.sort((a, b) => b.changed - a.changed);
  });
