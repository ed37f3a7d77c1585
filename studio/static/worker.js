// Runs one engine. `engine.js` is written by the build.
// @ts-expect-error It is not among the sources.
import start, { Engine } from "./engine.js";

/** @type {?Promise<{answer: (request: string) => string}>} */
let engine = null;

addEventListener("message", async ({ data: { module, request } }) => {
  try {
    engine ??= start({ module_or_path: module }).then(() => new Engine());
    postMessage((await engine)?.answer(request));
  } catch (error) {
    postMessage(JSON.stringify({ failure: String(error) }));
  }
});
