// What a person is in the middle of survives when the page is drawn again.
import assert from "node:assert/strict";
import {
  assertWorks,
  begin,
  button,
  click,
  field,
  goHome,
  inEditor,
  kept,
  lamp,
  oneCard,
  open,
  select,
  settled,
  tab,
  type,
  visit,
} from "./visit.js";

const hasFocus = (target) => target.evaluate((node) => node === document.activeElement);

/** Draws the page again with nothing changed, and gives the elements that were written to all the same. */
const redraw = (page) =>
  page.evaluate(async () => {
    const view = await import("./parts/view.js");
    const written = [];
    const observer = new MutationObserver((changes) => written.push(...changes));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    view.redraw();
    await new Promise((resolve) => setTimeout(resolve));
    observer.disconnect();
    return written.map(({ target }) => target.localName);
  });

visit("the focus and the caret stay when a notice appears above the field", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Title", "Harbour");
  await kept(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await inEditor(other);
  await type(other, "Title", "Pier");
  await kept(other);
  await field(page, "Title").press("Home");
  await page.keyboard.type("Old");
  await page.getByText("Both versions are kept").waitFor();
  await settled(page);
  await page.keyboard.type(" ");
  assert.equal(await field(page, "Title").inputValue(), "Old Harbour");
});

visit("a button keeps the focus when it brings up a field beside it", async (page) => {
  await open(page, oneCard(2));
  await tab(page, "Board");
  await select(page, "Shape", "My own drawing or picture");
  await button(page, "Add a lamp").press("Enter");
  await field(page, "Name of this lamp").waitFor();
  assert.ok(await hasFocus(button(page, "Add a lamp")));
});

visit("a click counts although the page is drawn while the button is down", async (page) => {
  await open(page, oneCard(3));
  await tab(page, "Puzzles");
  await lamp(page, "C3").hover();
  await page.mouse.down();
  await redraw(page);
  await page.mouse.up();
  await page.locator(".lamp.on", { hasText: "C3" }).waitFor();
});

visit("a new name is typed after the old one, survives a drawing, and stays text", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Title", "Harbour");
  await kept(page);
  await goHome(page);
  await click(page, "Rename Harbour");
  await page.keyboard.type("<b>");
  await redraw(page);
  await page.keyboard.press("Enter");
  await click(page, "Rename <b>");
  await page.keyboard.type("Pier");
  await page.keyboard.press("Enter");
  await assertWorks(page, ["<b>Pier"]);
});

visit("a drawing that changes nothing writes nothing, so an open list is left alone", async (page) => {
  await begin(page, "A puzzle book");
  for (const name of ["Basics", "Puzzles", "Board", "Download"]) {
    await tab(page, name);
    assert.deepEqual(await redraw(page), [], name);
  }
});

visit("the picture under the lamps can't be dragged away", async (page) => {
  await begin(page, "Skerry Lights");
  await tab(page, "Board");
  assert.equal(await page.locator(".ground img").getAttribute("draggable"), "false");
});
