// Adding a picture or a font to a piece of work.
import { chooseFiles, readFiles, slug } from "./files.js";

/**
 * @import {Edit} from "../engine/types.js"
 * @import {Work} from "./work.js"
 */

/**
 * Lets the author choose a file, and makes the edit that names it.
 * @type {(work: Work, field: string, accept: string, edit: (name: string) => Edit) => Promise<void>}
 */
export async function attach(work, field, accept, edit) {
  const [file] = await chooseFiles(accept);
  let content = "";
  const isRead = await work.attempt(field, async () => {
    content = (await readFiles([file], work.version.files))[file.name];
  });
  if (!isRead) return;
  const folder = work.version.editions[0].path.replace(/[^/]*$/, "");
  const [, stem, ending] = file.name.match(/^(.*?)(\.[a-z0-9]+)?$/i) ?? [];
  let name = slug(stem) + (ending ?? "");
  for (let number = 2; folder + name in work.version.files; number++)
    name = `${slug(stem)}-${number}${ending ?? ""}`;
  await work.change(field, edit(name), { files: { [folder + name]: content } });
}
