// The chapters of a book or a booklet, which in a card game are groups.
import { button, capital, troubleList } from "../parts/basics.js";
import { closeDialog, openForm } from "../parts/dialog.js";
import { chapterWord } from "../parts/names.js";
import { paragraphField, textField } from "../parts/typing.js";
import { box, h } from "../parts/view.js";

/**
 * @import {Child} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 */

const ADDING = "new-section";

/** @type {(work: Work, section: {name: string, text: ?string}, index: number) => Child} */
function sectionFields(work, { name, text }, index) {
  const [naming, describing] = [`section.${index}.name`, `section.${index}.text`];
  const label = `${capital(chapterWord(work.desk))} ${index + 1}`;
  // Its name may have changed by the time that an edit has its turn.
  const current = () => work.desk.sections[index].name;
  /** @type {(value: ?string) => Promise<boolean>} */
  const rename = (value) => work.change(naming, () => ({ of: "section", old: current(), new: value ?? "" }));
  /** @type {(value: ?string, isTyping: boolean) => Promise<boolean>} */
  const describe = (value, isTyping) =>
    work.change(
      describing,
      () => ({ of: "key", path: ["sections", current(), "text"], value: value || null }),
      { isTyping },
    );
  return [
    textField(
      { work, name: naming, label: `${label}: name`, value: name, set: rename },
      { waitsForTheEnd: true },
    ),
    paragraphField(
      { work, name: describing, label: `${label}: opening words`, value: text, set: describe },
      2,
    ),
  ];
}

/**
 * The puzzles at which no chapter begins yet.
 * @type {(work: Work) => number[]}
 */
function possibleStarts({ desk: { cards } }) {
  const isFree = (/** @type {number} */ at) =>
    !cards[at].section || cards[at].section === cards[at - 1]?.section;
  return [...cards.keys()].filter((at) => !cards[at].practice && isFree(at));
}

/** @param {Work} work */
function askForChapter(work) {
  const { cards, sections } = work.desk;
  const starts = possibleStarts(work);
  const ofTheLast = starts.filter((at) => cards[at].section === sections.at(-1)?.name);
  // The first takes all puzzles, and any other the second half of the last.
  const usual = sections.length === 0 ? starts[0] : ofTheLast[Math.floor(ofTheLast.length / 2)];
  const options = starts.map((at) =>
    h("option", { value: String(at), selected: at === usual }, `Puzzle ${cards[at].label}`),
  );
  const fields = () => [
    h(
      "label",
      { class: "field" },
      "Its name",
      h("input", { type: "text", name: "name", required: true, autofocus: true }),
    ),
    h("label", { class: "field" }, "It begins at", h("select", { name: "card" }, options)),
    box("field wide", troubleList(work.troubles.get(ADDING))),
  ];
  /** @param {FormData} form */
  async function submit(form) {
    const [name, card] = [String(form.get("name")), Number(form.get("card"))];
    if (await work.change(ADDING, { of: "new-section", name, card })) closeDialog();
  }
  work.forget(ADDING);
  openForm(`Add a ${chapterWord(work.desk)}`, "Add it", fields, submit);
}

/** @type {(work: Work) => Child[]} */
export function chapterFields(work) {
  const { desk } = work;
  const add = button(`Add a ${chapterWord(desk)}…`, () => askForChapter(work), {
    sign: "plus",
    isOff: possibleStarts(work).length === 0,
  });
  return [
    desk.sections.map((section, index) => sectionFields(work, section, index)),
    desk.values.layout !== "worksheet" && box("field wide row", add),
  ];
}
