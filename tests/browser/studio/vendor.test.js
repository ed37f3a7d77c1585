// The page has its own copy of Preact, so that building the program needs no Node.js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "../pages.js";

for (const [copy, original] of [
  ["studio/page/vendor/preact.js", "tests/browser/node_modules/preact/dist/preact.mjs"],
  ["studio/page/vendor/preact-LICENSE.txt", "tests/browser/node_modules/preact/LICENSE"],
]) {
  test(`${copy} is the file of the pinned package`, () => {
    const isSame = readFileSync(inRepository(copy)).equals(readFileSync(inRepository(original)));
    assert.ok(isSame, `copy ${original} to ${copy}`);
  });
}
