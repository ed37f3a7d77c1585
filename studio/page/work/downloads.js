// Having the engine make a file, and handing it over.
import { deskLane, pressLane } from "../engine/lanes.js";
import { bytesOf, handOver } from "./files.js";
import { stemOf } from "./keeper.js";
import { listKept } from "./listing.js";

/**
 * @import {Download} from "../engine/types.js"
 * @import {Work} from "./work.js"
 */

/** @type {Set<string>} The fields whose files are being made. Another click on one would only give it twice. */
const underWay = new Set();

/**
 * Each waits for the changes that are on their way, so that it has what was last typed. What is downloaded may
 * be printed, so its version is kept.
 * @type {(work: Work, field: string, make: (about: Work["about"]) => Promise<Download>) => Promise<void>}
 */
async function download(work, field, make) {
  if (underWay.has(field)) return;
  underWay.add(field);
  await work.queue;
  const { about, desk, keeper } = work;
  const done = work.attempt(field, async () => {
    const { name, content, notes = [] } = await make(about);
    if (keeper.label.isUntouched || keeper.isOutdated) work.keep();
    handOver(`${await keeper.keepDownloaded(about.project, desk)}-${name}`, bytesOf(content));
    work.notes.set(field, notes);
    listKept();
  });
  await done.finally(() => underWay.delete(field));
}

/** @type {(work: Work, field: string, document: string) => Promise<void>} */
export const downloadDocument = (work, field, document) =>
  download(work, field, (about) => pressLane.ask("document", { document }, about, "Making the pages"));

/** @type {(work: Work) => Promise<void>} */
export const downloadEverything = (work) =>
  download(work, "everything", (about) => pressLane.ask("everything", {}, about, "Making the pages"));

/** @type {(work: Work) => Promise<void>} */
export const downloadRecord = (work) =>
  download(work, "record", (about) => pressLane.ask("record", {}, about, "Proving the puzzles"));

/**
 * An edition that stands alone is saved without the engine, and so even when that has failed.
 * @type {(work: Work) => Promise<boolean>}
 */
export const saveWork = (work) =>
  work.inTurn("work", async () => {
    const { editions, files } = work.version;
    await work.keeper.queue;
    const stem = stemOf(work.keeper.label);
    if (editions.length === 1 && Object.keys(files).length === 0) {
      handOver(`${stem}.toml`, editions[0].text);
    } else {
      const archive = await deskLane.ask("save", {}, work.about, "Packing the files");
      handOver(`${stem}.zip`, bytesOf(archive.content));
    }
    work.saved = work.version;
  });
