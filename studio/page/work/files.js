// Files between the page and the author's computer.
import { Refusal } from "../engine/lanes.js";

/** @import {Files} from "../engine/types.js" */

/** The engine's limits, which are checked here too, so that a huge file is not read at all. */
const MOST_MIB_EACH = 32;
export const MOST_MIB = 64;
const MIB = 2 ** 20;
/** Long enough for any browser to have begun a download. */
const LINK_LIFE_MS = 60_000;

export const PICTURES = ".png,.jpg,.jpeg,.jfif,.gif,.webp,.svg";
export const FONTS = ".ttf,.otf,.ttc";

/**
 * Lets the author choose files. It never ends if they choose none.
 * @type {(accept: string, isMultiple?: boolean) => Promise<File[]>}
 */
export function chooseFiles(accept, isMultiple = false) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    multiple: isMultiple,
    hidden: true,
  });
  // On iOS, an input that is not in the page can be collected before it tells of the choice.
  document.querySelector("input[type=file]")?.remove();
  document.body.append(input);
  input.click();
  return new Promise((resolve) => input.addEventListener("change", () => resolve([...(input.files ?? [])])));
}

/** @type {(file: File) => Promise<string>} */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const fix = "If it is a folder, choose the files in it, or pack it as a ZIP archive.";
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Refusal([{ place: file.name, cause: "It could not be read", fix }]));
    reader.readAsDataURL(file);
  });
}

/** @type {(chosen: File[], held?: Files) => Promise<Files>} */
export async function readFiles(chosen, held = {}) {
  let total = Object.values(held).reduce((sum, content) => sum + (content.length * 3) / 4, 0);
  for (const { name, size } of chosen) {
    total += size;
    const isTooLarge = size > MOST_MIB_EACH * MIB && !name.toLowerCase().endsWith(".zip");
    if (isTooLarge || total > MOST_MIB * MIB) {
      const cause = `It is too large: a file may have ${MOST_MIB_EACH} MiB, and all together ${MOST_MIB} MiB`;
      throw new Refusal([{ place: name, cause, fix: "Use a smaller file." }]);
    }
  }
  return Object.fromEntries(await Promise.all(chosen.map(async (file) => [file.name, await inBase64(file)])));
}

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * The file has no media type, so that a browser saves it and never shows it as a page of the studio.
 * @type {(name: string, content: BlobPart) => void}
 */
export function handOver(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/**
 * Some text as part of a file's name on any system.
 * @type {(text: string) => string}
 */
export function slug(text) {
  const MOST_LETTERS = 40;
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzles"];
  return [...words.join("-")].slice(0, MOST_LETTERS).join("");
}
