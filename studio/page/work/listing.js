// What the browser had when the page last looked, for the lists that show it.
import { redraw } from "../parts/view.js";
import { isPersistent } from "./database.js";
import { allKept } from "./kept-works.js";

export const listing = {
  /** @type {import("./kept-works.js").Kept[]} */
  records: [],
  isPersistent: true,
};

/** A browser that keeps nothing has nothing to list. */
export async function listKept() {
  listing.isPersistent = await isPersistent();
  listing.records = await allKept().catch(() => []);
  redraw();
}
