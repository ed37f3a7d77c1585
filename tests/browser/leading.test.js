// What the screen shows misleads nobody, and each puzzle leads on to another.
import assert from "node:assert/strict";
import { BOOK, CLOSING, KEYCHAIN, SKERRY, cardsOf } from "./pages.js";
import { choose, control, follow, heading, open, press, scene, takeHint } from "./scene.js";

scene("a wrong press gets no tick", SKERRY, async (page, file) => {
  assert.ok(!cardsOf(SKERRY).SK03.key.includes("Eider"));
  await open(page, file, "card=SK03");
  await press(page, ["Eider"]);
  const badge = control(page, "Eider").locator(".badge");
  assert.deepEqual([await badge.isVisible(), await badge.locator(".icon-tick").count()], [true, 0]);
});

scene("a hint points at the lamp that was pressed last as at any other", SKERRY, async (page, file) => {
  await open(page, file, "card=SK03");
  await press(page, ["Eider"]);
  await takeHint(page);
  const arrow = await control(page, "Eider").evaluate(
    (lamp) => getComputedStyle(lamp, "::after").animationName,
  );
  assert.equal(arrow, "nod");
});

scene("a ring lies under its strokes", SKERRY, async (page, file) => {
  await open(page, file, "card=SK03");
  await choose(page, "Mark");
  await press(page, ["Eider"]);
  const [strokes, ring] = await control(page, "Eider")
    .locator(".strokes, .marker")
    .evaluateAll((parts) => parts.map((part) => Number(getComputedStyle(part).zIndex)));
  assert.ok(strokes > ring);
});

scene("a link keeps LIT ONLY when mail has escaped its & sign", KEYCHAIN, async (page, file) => {
  const link = "puzzle=1001101000111010&amp;lit";
  await open(page, file, link);
  assert.match(await page.locator(".heading").innerText(), /LIT ONLY/);
  await open(page, file, "mode=4");
  await choose(page, "Enter code");
  await page.getByRole("textbox").fill(`https://example.org/play.html#${link}`);
  await choose(page, "Play");
  await page.locator(".heading", { hasText: "LIT ONLY" }).waitFor();
});

scene("Next leads from a chapter's last puzzle to the next chapter", BOOK, async (page, file) => {
  const last = Object.values(cardsOf(BOOK))[23];
  await open(page, file, `card=${last.id}`);
  await press(page, last.key);
  await follow(page, "Next");
  assert.equal(await heading(page), "Puzzle 25");
  await follow(page, "Back");
  assert.equal(await page.locator("h2").textContent(), "The long corridor");
});

scene("the practice card leads on to the game", CLOSING, async (page, file) => {
  await open(page, file, "card=LC00");
  await press(page, cardsOf(CLOSING).LC00.key);
  await follow(page, "On to the game");
  assert.equal(await page.locator("h2").textContent(), "Pick 3 cards for a game");
});

scene("lamps on a map are large enough for a finger, and do not touch", SKERRY, async (page, file) => {
  await open(page, file, "card=SK03");
  const boxes = await page
    .locator(".lamps .lamp")
    .evaluateAll((lamps) => lamps.map((lamp) => lamp.getBoundingClientRect().toJSON()));
  for (const [index, { x, y, width }] of boxes.entries()) {
    assert.ok(width >= 48, `${width} px`);
    assert.ok(boxes.slice(0, index).every((other) => Math.hypot(x - other.x, y - other.y) > width));
  }
});
