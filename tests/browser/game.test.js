// A card game, from the picks to the score.
import assert from "node:assert/strict";
import { CLOSING, SKERRY, cardsOf, run } from "./pages.js";
import {
  button,
  choose,
  click,
  control,
  count,
  follow,
  followHints,
  heading,
  leave,
  lit,
  log,
  open,
  press,
  scene,
  startGame,
  status,
  takeHint,
} from "./scene.js";

const cards = cardsOf(CLOSING);
const dialogText = (page) => page.locator("dialog").innerText();

scene("a whole game at PAR makes 6 points, and has no Undo", CLOSING, async (page) => {
  assert.equal(await page.getByLabel("Pick LC00").count(), 0, "the practice card scores nothing");
  await startGame(page, ["LC01", "LC04", "LC07"]);
  for (const id of ["LC01", "LC04", "LC07"]) {
    assert.equal(await button(page, "Undo").isVisible(), false);
    await press(page, cards[id].key);
    assert.deepEqual(await log(page), cards[id].key);
    assert.equal(await status(page), `Solved in ${cards[id].minimum} presses, at PAR. It is worth 2 points.`);
    await choose(page, "Next");
  }
  assert.equal(await heading(page), "Your score: 6 out of 6");
  await follow(page, "Play again");
  assert.equal(await page.locator(".result.met").count(), 3);
});

scene("hints finish a card that began with two wrong presses", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await press(page, "AC");
  await followHints(page);
  assert.deepEqual((await log(page)).sort(), [..."AABCCFG"], "that is two presses past the limit");
  assert.match(await status(page), /^Solved in 7 presses\..* It is worth 0 points\.$/);
  await choose(page, "Next");
  assert.equal(await heading(page), "Closing panel 2");
});

scene("after the limit the solution can be seen and played, for no points", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await press(page, "AAAAAA");
  assert.deepEqual(
    [await status(page), await count(page)],
    ["That was the last press allowed. It is worth 0 points.", 5],
  );
  await choose(page, "Solution", "Show it");
  const shown = /is (.*)\. Follow/.exec(await status(page))[1].split(", ");
  assert.deepEqual([...shown].sort(), cards.LC01.key);
  for (const [index, name] of shown.entries()) {
    assert.equal(
      await control(page, name).locator("[data-number]").getAttribute("data-number"),
      String(index + 1),
    );
    await press(page, [name]);
  }
  assert.match(await status(page), /^Solved in 3 presses/);
  await choose(page, "Next", "Give up", "Give up", "Next", "Give up", "Give up", "Next");
  assert.equal(await heading(page), "Your score: 0 out of 6");
});

scene("Hint, Restart and Give up say what they cost, and can be called off", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await choose(page, "Free hint");
  assert.equal(await status(page), "Start at lamp 1. Only one switch can flip it.");
  await press(page, "B");
  for (const name of ["Hint", "Restart", "Give up"]) {
    await choose(page, name);
    assert.match(await dialogText(page), /This card will then score nothing/, name);
    await choose(page, "Cancel");
  }
  await choose(page, "Hint", "Repeat the free hint");
  assert.match(await status(page), /^Start at lamp 1/);
  await press(page, "FG");
  assert.match(await status(page), /It is worth 2 points/);
});

const linesOfSummary = (page) =>
  page
    .locator(".outcomes > li")
    .evaluateAll((lines) =>
      lines.map((line) => [
        line.querySelector(".log")?.textContent ?? "",
        line.lastChild.textContent,
        line.querySelector("strong").textContent,
      ]),
    );

scene("the end of a game has each card's log, and why it scored as it did", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  for (const presses of ["GFB", "AABFG", "DDDDDD"]) {
    await press(page, presses);
    await choose(page, "Next");
  }
  assert.equal(await heading(page), "Your score: 3 out of 6");
  assert.deepEqual(await linesOfSummary(page), [
    ["GFB", "Solved at PAR.", "2 points"],
    ["AABFG", "Solved over PAR, but within the limit.", "1 point"],
    ["DDDDDD", "Not solved within the limit.", "0 points"],
  ]);
  const scored = JSON.parse(run("score", ...CLOSING, "LC02", "A A B F G", "--format", "json"));
  assert.equal(scored.points, 1, "the program agrees");

  await follow(page, "Play again");
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await takeHint(page);
  await press(page, "FBG");
  await choose(page, "Next");
  await press(page, "A");
  await choose(page, "Restart", "Restart");
  await press(page, "BFG");
  await choose(page, "Next");
  await press(page, "E");
  await choose(page, "Give up", "Give up", "Next");
  assert.deepEqual(await linesOfSummary(page), [
    ["FBG", "A hint cost the points.", "0 points"],
    ["BFG", "A restart cost the points.", "0 points"],
    ["E", "You gave up.", "0 points"],
  ]);
});

scene("a game survives a reload and Back, until it is quit", CLOSING, async (page, file) => {
  await startGame(page, ["LC04", "LC01", "LC07"]);
  await press(page, cards.LC04.key);
  await page.reload();
  assert.match(await status(page), /It is worth 2 points/);
  await choose(page, "Next");
  await press(page, "AB");
  const position = async () => [await heading(page), await lit(page), await log(page)];
  const left = await position();
  await page.reload();
  assert.deepEqual(await position(), left);
  await leave(page, () => page.goBack());
  assert.match(await page.locator(".dock").innerText(), /A game is under way\. Card 2 of 3/);
  await follow(page, "Continue");
  assert.deepEqual(await position(), left);

  await takeHint(page);
  await page.reload();
  await press(page, "AFG");
  assert.match(await status(page), /It is worth 0 points/, "a reload does not wash a hint away");
  await choose(page, "Quit");
  await leave(page, () => choose(page, "Quit"));
  await open(page, file, "game");
  assert.equal(await page.locator("h2").textContent(), "Pick 3 cards for a game");
});

scene("picking says what is missing, and what is too much", CLOSING, async (page) => {
  const said = () => page.getByRole("status").textContent();
  await click(page, page.getByLabel("Pick LC01"));
  await choose(page, "Start the game");
  assert.equal(await said(), "Pick 2 more first.");
  for (const id of ["LC02", "LC03", "LC04"]) await click(page, page.getByLabel(`Pick ${id}`));
  assert.equal(await said(), "That would be one too many. Take a card out first.");
  assert.equal(await page.getByLabel("Pick LC04").isChecked(), false);
  await choose(page, "Pick for me");
  const pars = (await said()).match(/LC\d+/g).map((id) => cards[id].minimum);
  assert.deepEqual(pars, [3, 4, 5], "a good evening");
  await leave(page, () => choose(page, "Start the game"));
  assert.match(await page.locator(".heading").innerText(), /Card 1 of 3/);
});

scene("the practice card stands in one row with the first cards to pick", SKERRY, async (page) => {
  const topOf = async (tile) => (await page.locator(".tile").nth(tile).boundingBox()).y;
  assert.match(await page.locator(".tile").first().textContent(), /Practice/);
  assert.equal(await topOf(0), await topOf(1));
});
