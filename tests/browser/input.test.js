// Fingers, pointers and keys.
import assert from "node:assert/strict";
import { BOARDS, CLOSING, KEYCHAIN, cardsOf, inRepository, written } from "./pages.js";
import {
  DESKTOP,
  PHONE_ON_ITS_SIDE,
  SMALL_PHONE,
  button,
  choose,
  click,
  control,
  count,
  focused,
  heading,
  labelsOf,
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

const presets = cardsOf(KEYCHAIN);

/** The page's clock stands still, so that two taps are a double tap however slow the machine is. */
function stopTheClock() {
  performance.now = () => 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.clock ?? 0 });
}

/** Taps twice, and the second time on whatever has come up. Tells what that is. */
async function doubleTap(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  // The middle of a wide button can lie over a gap between the next screen's buttons.
  const point = [x + width / 3, y + height / 2];
  await page.keyboard.press("Shift");
  await leave(page, () => page.touchscreen.tap(...point));
  const beneath = await page.evaluate(
    (at) => document.elementFromPoint(...at).closest("button")?.className,
    point,
  );
  await page.touchscreen.tap(...point);
  return { point, beneath };
}

scene(
  "a double tap on Start or Next is one action",
  CLOSING,
  async (page) => {
    const isUntouched = async () => (await page.locator("dialog, .hint").count()) + (await count(page)) === 0;
    for (const id of ["LC01", "LC02", "LC03"]) await click(page, page.getByLabel(`Pick ${id}`));
    // From the top of the list, Start lies at the foot of the screen, where the next one has its buttons.
    await page.evaluate(() => scrollTo(0, 0));
    assert.ok((await doubleTap(page, button(page, "Start the game"))).beneath);
    assert.ok(await isUntouched());
    await press(page, "BFG");
    assert.ok((await doubleTap(page, button(page, "Next"))).beneath);
    assert.ok(await isUntouched());
    assert.equal(await heading(page), "Closing panel 2");
  },
  { prepare: stopTheClock },
);

scene(
  "a double tap on a preset presses no lamp, but a later tap does",
  KEYCHAIN,
  async (page) => {
    const { point, beneath } = await doubleTap(page, page.locator("[data-place=P01]"));
    assert.match(beneath, /lamp/);
    assert.equal(await count(page), 0);
    await page.evaluate(() => (window.clock = 600));
    await page.touchscreen.tap(...point);
    assert.equal(await count(page), 1);
  },
  { prepare: stopTheClock },
);

scene("Enter that is held as a card ends goes no further", CLOSING, async (page) => {
  await startGame(page, ["LC01", "LC02", "LC03"]);
  await press(page, "BF");
  await control(page, "G").focus();
  await page.keyboard.down("Enter");
  await page.waitForTimeout(600);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.deepEqual([await heading(page), await focused(page)], ["Closing panel 1", "Next"]);
  await page.keyboard.press("Enter");
  assert.deepEqual([await heading(page), await count(page)], ["Closing panel 2", 0]);
});

for (const viewport of [SMALL_PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
  scene(
    `the focus is never under the Start bar, at ${viewport.width} x ${viewport.height}`,
    CLOSING,
    async (page) => {
      for (let stops = 0; (await focused(page)) !== "Try LC08"; stops++) {
        assert.ok(stops < 30);
        await page.keyboard.press("Tab");
        const [dock, focus] = [
          await page.locator(".dock").boundingBox(),
          await page.locator(":focus").boundingBox(),
        ];
        assert.ok(focus.y >= 0 && focus.y + focus.height <= dock.y, await focused(page));
      }
    },
    { viewport },
  );
}

scene("the focus stays after the last Undo, and does not look like a hint", KEYCHAIN, async (page, file) => {
  await open(page, file, "card=P10");
  const start = await lit(page);
  await press(page, ["A1"]);
  await button(page, "Undo").focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual([await lit(page), await count(page), await focused(page)], [start, 0, "Undo"]);

  await takeHint(page);
  await page.keyboard.press("Shift");
  await page.locator(".control:not(.hinted)").last().focus();
  const looks = (target) =>
    target.evaluate((node) => [
      getComputedStyle(node).outlineStyle,
      getComputedStyle(node, "::after").clipPath.slice(0, 7),
    ]);
  assert.deepEqual(await looks(page.locator(":focus")), ["solid", "none"]);
  assert.deepEqual(await looks(page.locator(".hinted")), ["none", "polygon"]);
});

scene("the focus goes to the board when its button goes away", KEYCHAIN, async (page, file) => {
  await open(page, file, "card=P10");
  await choose(page, "Solution", "Show it");
  assert.match(await focused(page), /^A1, /);
});

scene(
  "arrow keys play a LIT ONLY preset, moving only up and left round the torus",
  KEYCHAIN,
  async (page, file) => {
    await open(page, file, "card=L20");
    await page.keyboard.press("ArrowUp");
    for (const name of presets.L20.key) {
      for (const [place, arrow] of ["ArrowLeft", "ArrowUp"].entries()) {
        for (let step = 0; step < 4 && (await focused(page))[place] !== name[place]; step++)
          await page.keyboard.press(arrow);
      }
      await page.keyboard.press("Enter");
    }
    assert.equal(await status(page), `Solved in ${presets.L20.minimum} presses, at PAR.`);
  },
);

scene("arrow keys step over a hole, and stop at a flat edge", BOARDS, async (page, file) => {
  await open(page, file, "card=holes");
  const visited = [];
  for (const arrow of ["Down", "Left", "Up", "Down", "Right", "Up"]) {
    await page.keyboard.press(`Arrow${arrow}`);
    visited.push((await focused(page)).slice(0, 2));
  }
  assert.deepEqual(visited, ["A1", "A1", "A1", "A2", "C2", "C1"]);
});

scene(
  "a switch shows its lamps when pointed at or focused",
  CLOSING,
  async (page, file) => {
    await open(page, file, "card=LC01");
    await control(page, "C").hover();
    assert.deepEqual(await labelsOf(page, "reached"), ["2", "3", "5"]);
    await page.locator("h1").hover();
    assert.deepEqual(await labelsOf(page, "reached"), []);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await labelsOf(page, "reached"), ["6", "7"]);
    await page.locator(".lamp").nth(2).click();
    assert.match(await status(page), /^Lamp 3 is flipped by C, E and F\./);
  },
  { viewport: DESKTOP, hasTouch: false },
);

scene(
  "typing a letter presses its switch, but not under the rules or as a shortcut",
  CLOSING,
  async (page, file) => {
    await open(page, file, "card=LC01");
    await choose(page, "How to play");
    await page.keyboard.type("a");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+c");
    await page.keyboard.type("bxFg");
    assert.deepEqual([await log(page), await status(page)], [[..."BFG"], "Solved in 3 presses, at PAR."]);
  },
);

scene("typing names a lamp of a grid, a number, or a switch by its initial", BOARDS, async (page, file) => {
  await open(page, file, "card=five");
  await page.keyboard.type("b3ac2");
  assert.deepEqual(await log(page), ["B3", "C2"]);
  await open(page, file, "card=harbour");
  await page.keyboard.type("b");
  assert.deepEqual([await log(page), await lit(page)], [["B"], "S"]);
  await open(page, file, "card=hexagon");
  await page.keyboard.type("1271");
  await page.locator(".log li:nth-child(3):not(:empty)").waitFor();
  assert.deepEqual(await log(page), ["12", "7", "1"], "1 is pressed once no other digit follows");
});

scene("a press and a win have a visible answer", KEYCHAIN, async (page, file) => {
  const moving = () => page.evaluate(() => window.started.splice(0));
  await open(page, file, "card=P01");
  await page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", (event) => window.started.push(event.animationName));
  });
  await press(page, presets.P01.key.slice(0, 1));
  await page.waitForFunction(() => window.started.includes("pulse"));
  assert.ok((await moving()).includes("ripple"));
  await press(page, presets.P01.key.slice(1));
  await page.waitForFunction(() => window.started.includes("cheer"));
  assert.equal(await page.locator(".stamp").textContent(), "PAR!");
});

const IDLE_LAMP = written(
  "idle-lamp",
  `title = "Idle"
board = { lamps = 3, switches = { A = [1, 2], B = [2] } }
card = [{ id = "one", start = [1] }]`,
);

scene("a lamp that nothing flips says so", IDLE_LAMP, async (page, file) => {
  await open(page, file, "card=one");
  await page.locator(".lamp").nth(2).click();
  assert.equal(await status(page), "No switch flips lamp 3.");
});

scene(
  "a set is named without its leading zero",
  [inRepository("cards/class-set"), "--collate"],
  async (page) => {
    assert.equal(await page.getByRole("link", { name: "Set 7", exact: true }).count(), 1);
  },
);
