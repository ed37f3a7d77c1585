// What the browser keeps, and that the page says no more of it than is true.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  answer,
  assertWorks,
  begin,
  blockDatabase,
  button,
  click,
  codesOf,
  download,
  field,
  give,
  goHome,
  inEditor,
  keeping,
  kept,
  oneCard,
  tab,
  textOf,
  type,
  visit,
} from "./visit.js";

async function beginOwn(page, title) {
  await begin(page, "Worksheets");
  await type(page, "Title", title);
  await kept(page);
}

async function secondTab(page, url) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** Whether the browser would ask before it leaves the page. */
const asksToStay = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

visit("a downloaded class set and its key can be had after new puzzles and a reload", async (page) => {
  await begin(page, "Worksheets");
  await type(page, "Different sheets", "2");
  const printed = await download(page, "Download PDF");
  await click(page, "New puzzles");
  const newer = await download(page, "Download PDF");
  assert.deepEqual(
    [printed, newer].map((path) => basename(path)),
    ["switch-off-the-lamps-worksheets.pdf", "switch-off-the-lamps-v2-worksheets.pdf"],
  );
  await page.reload();
  await tab(page, "Download");
  await page.getByRole("link", { name: /^Version 1, downloaded \d+ \w+ \d{4}.*2 sheets/ }).click();
  await page.getByText("A change makes a copy").waitFor();
  const again = await download(page, "Download: Worksheets");
  assert.ok(readFileSync(again).equals(readFileSync(printed)));
  const key = textOf(await download(page, "Download: Answers"));
  assert.ok(
    codesOf(printed)
      .flat()
      .every((code) => key.includes(code)),
  );

  await tab(page, "Basics");
  await click(page, "New puzzles");
  await page.getByText("working on a copy").waitFor();
  await goHome(page);
  await page.getByText("Switch off the lamps (2)").waitFor();
  assert.equal(await page.locator(".versions a").count(), 2);
});

visit("a deleted version leaves its pictures to the others, and its number to none", async (page) => {
  await begin(page, "Skerry Lights");
  await download(page, "Download PDF");
  await type(page, "Title", "Our Isles");
  const second = await download(page, "Download PDF");
  await type(page, "Title", "Their Isles");
  await download(page, "Download PDF");
  await tab(page, "Download");
  await click(page, "Delete version 3", "Delete it", "Undo", "Redo");
  assert.match(await download(page, "Download PDF"), /-v4-/);
  await click(page, "Undo", "Delete version 4", "Delete it");
  await goHome(page);
  await click(page, "Delete version 1", "Delete it");
  await button(page, "Delete version 1").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Version 2" }).click();
  assert.ok(readFileSync(await download(page, "Download: Play kit")).equals(readFileSync(second)));
  await goHome(page);
  await click(page, "Delete Our Isles");
  assert.match(await answer(page, "Delete it"), /with 1 version that you downloaded/);
  await page.locator(".documents").waitFor({ state: "detached" });
  const files = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return done(
      (await done(indexedDB.open("lampwright-studio"))).transaction("files").objectStore("files").count(),
    );
  });
  assert.equal(files, 0);
});

visit("works are copied and named, and their files tell them apart", async (page) => {
  await beginOwn(page, "Friday");
  await goHome(page);
  await click(page, "Make a copy of Friday");
  await page.getByRole("link", { name: "Friday (2)" }).click();
  await inEditor(page);
  assert.equal(basename(await download(page, "Save to a file")), "friday-2.toml");
  await goHome(page);
  await click(page, "Rename Friday (2)");
  await field(page, "Name").fill("Class 4/b");
  await click(page, "Rename it");
  await page.getByRole("link", { name: "Class 4/b" }).click();
  await inEditor(page);
  const pdf = await download(page, "Download PDF");
  assert.deepEqual([basename(pdf), textOf(pdf).includes("Class")], ["class-4-b-worksheets.pdf", false]);
  await goHome(page);
  await assertWorks(page, ["Class 4/b", "Friday"]);
});

visit("a change is not called kept while it is typed, or while the engine works on it", async (page) => {
  await beginOwn(page, "Friday");
  assert.equal(await asksToStay(page), false);
  const { promise: held, release } = hold();
  await page.route("**/engines/*", (route) => held.then(() => route.continue()));
  await field(page, "Title").fill("Monday");
  assert.match(await keeping(page), /^(Not kept yet|Keeping…)/);
  await field(page, "Title").blur();
  assert.deepEqual([(await keeping(page)).split(" · ")[0], await asksToStay(page)], ["Keeping…", true]);
  release();
  await kept(page);
  await page.reload();
  await inEditor(page);
  assert.equal(await field(page, "Title").inputValue(), "Monday");
});

function hold() {
  let release;
  return { promise: new Promise((resolve) => (release = resolve)), release: () => release() };
}

visit("Back does not bring up a deleted work as if it were kept", async (page) => {
  await beginOwn(page, "Friday");
  await goHome(page);
  await click(page, "Delete Friday", "Delete it");
  await page.locator(".documents").waitFor({ state: "detached" });
  await page.goBack();
  await page.getByText("That work is not in this browser").waitFor();
  assert.equal(await asksToStay(page), false);
});

visit(
  "a work that another tab has deleted is not called kept, and can be kept again",
  async (page, server) => {
    await beginOwn(page, "Friday");
    const other = await secondTab(page, server.url);
    await click(other, "Delete Friday", "Delete it");
    await page.getByText("no longer in the browser").waitFor();
    assert.deepEqual([(await keeping(page)).split(" · ")[0], await asksToStay(page)], ["Not kept", true]);
    await click(page, "Keep it again");
    await other.getByRole("link", { name: "Friday" }).waitFor();
  },
);

visit(
  "after the site's data is cleared, the page says so, and keeps the next change",
  async (page, server) => {
    await begin(page, "Skerry Lights");
    await type(page, "Title", "Before");
    await kept(page);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", {
      origin: new URL(server.url).origin,
      storageTypes: "all",
    });
    await page.getByText("no longer in the browser").waitFor();
    await type(page, "Title", "After");
    await kept(page);
    await page.reload();
    await inEditor(page);
    assert.equal(await field(page, "Title").inputValue(), "After");
    assert.equal(await page.getByText("which is not here").count(), 0);
  },
);

visit(
  "the browser is asked to keep work for good, and the page says if it won't",
  async (page) => {
    await begin(page, "Worksheets");
    assert.equal(await page.evaluate(() => window.timesAsked), 0);
    await type(page, "Title", "Friday");
    assert.equal(await page.evaluate(() => window.timesAsked), 1);
    await goHome(page);
    await page.getByText("Safari does after a week").waitFor();
  },
  {
    prepare: () => {
      window.timesAsked = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++window.timesAsked < 0;
    },
  },
);

visit("a work that a second tab has changed opens as it is now", async (page) => {
  await beginOwn(page, "Old");
  const other = await secondTab(page, page.url());
  await inEditor(other);
  await goHome(page);
  await type(other, "Title", "New");
  await page.getByRole("link", { name: "New" }).click();
  await inEditor(page);
  assert.equal(await field(page, "Title").inputValue(), "New");
  await type(other, "Title", "Newer");
  await click(page, "Show the newer version");
  await page.getByRole("heading", { name: "Newer" }).waitFor();
});

visit(
  "work that the browser refused is replaced by other work only after a question",
  async (page) => {
    await begin(page, "Worksheets");
    await type(page, "Title", "Friday");
    await goHome(page);
    await page.locator(".example", { hasText: "A card game" }).click();
    assert.match(await answer(page, "No, leave it"), /Lose “Friday”/);
    await page.goBack();
    await inEditor(page);
    assert.equal(await field(page, "Title").inputValue(), "Friday");
  },
  { prepare: blockDatabase },
);

visit("at another port, the first screen says where the kept work is", async (page) => {
  await page.getByText(/not at its usual address.*127\.0\.0\.1:5267/).waitFor();
});

visit("the input that asks for a file is in the page", async (page) => {
  const asked = page.waitForEvent("filechooser");
  await button(page, "Open a file…").click();
  assert.ok(await (await asked).element().evaluate((input) => input.isConnected));
  await give(page, "Open a file…", oneCard(3));
  await inEditor(page);
});
