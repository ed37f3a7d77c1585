// What axe-core finds on a page.
import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails on any fault, and if contrast went unchecked. The options are those of `axe.run`. */
export async function assertAccessible(page, where, options = {}) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate((given) => window.axe.run(given), options);
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(faults, [], where);
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
}
