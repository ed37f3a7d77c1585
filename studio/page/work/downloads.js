// Having the engine make a file, and handing it over.
import { deskLane, pressLane } from "../engine/lanes.js";
import { bytesOf, handOver, slug } from "./files.js";

/**
 * @import {Download} from "../engine/types.js"
 * @import {Work} from "./work.js"
 */

/** @type {(work: Work, file: Download) => void} */
export function give(work, { name, content }) {
  handOver(`${slug(work.desk.values.title)}-${name}`, bytesOf(content));
}

/**
 * Each waits for the changes that are on their way, so that it has what was last typed.
 * @type {(work: Work, field: string, make: () => Promise<Download>) => Promise<boolean>}
 */
async function download(work, field, make) {
  await work.queue;
  return work.attempt(field, async () => give(work, await make()));
}

/** @type {(work: Work, field: string, document: string) => Promise<boolean>} */
export const downloadDocument = (work, field, document) =>
  download(work, field, () => pressLane.ask("document", { document }, work.about, "Making the pages"));

/** @type {(work: Work) => Promise<boolean>} */
export const downloadEverything = (work) =>
  download(work, "everything", () => pressLane.ask("everything", {}, work.about, "Making the pages"));

/** @type {(work: Work) => Promise<boolean>} */
export const downloadRecord = (work) =>
  download(work, "record", () => pressLane.ask("record", {}, work.about, "Proving the puzzles"));

/**
 * An edition that stands alone is saved without the engine, and so even when that has failed.
 * @type {(work: Work) => Promise<boolean>}
 */
export const saveWork = (work) =>
  work.inTurn("work", async () => {
    const { editions, files } = work.version;
    const stem = slug(work.desk.values.title);
    if (editions.length === 1 && Object.keys(files).length === 0) {
      handOver(`${stem}.toml`, editions[0].text);
    } else {
      handOver(
        `${stem}.zip`,
        bytesOf((await deskLane.ask("save", {}, work.about, "Packing the files")).content),
      );
    }
    work.saved = work.version;
  });
