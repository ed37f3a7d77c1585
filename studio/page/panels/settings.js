// The settings that are folded away. Each layout shows only those that it prints.
import { fold } from "../parts/basics.js";
import {
  colourField,
  fileField,
  keyField,
  listField,
  numberField,
  textField,
  tickField,
} from "../parts/fields.js";
import { isForPencil, optionsOf } from "../parts/names.js";
import { FONTS } from "../work/files.js";

/**
 * @import {Child, Tag} from "../parts/view.js"
 * @import {Work} from "../work/work.js"
 * @typedef {[key: string, label: string, layouts: string, lines?: number]} Row
 */

const ALL = "cards booklet worksheet book";

/** @type {Row[]} */
const TEXTS = [
  ["subtitle", "Subtitle", ALL],
  ["tagline", "Catchphrase", "cards booklet book"],
  ["credit", "Made by", "cards booklet worksheet"],
  ["edition", "Edition or date", "cards booklet book"],
  ["copyright", "Copyright line", "book"],
  ["isbn", "ISBN", "book"],
  ["blurb", "Text on the back cover", "book", 5],
  ["intro", "Opening paragraph", "cards booklet book", 3],
  ["notice", "Small print", "cards booklet book", 2],
];

/** @type {Row[]} */
const PICTURES = [
  ["cover", "Picture on the front", "cards booklet book"],
  ["back", "Picture on the back", "cards book"],
  ["logo", "Logo", ALL],
];

/** @type {Row[]} */
const OPTIONAL_PAGES = [
  ["example", "Leave out the worked example", ALL],
  ["tips", "Leave out the tips", ALL],
  ["hints", "Leave the hints out of the answers", ALL],
  ["move-log", "Leave out the log", "cards"],
];

/** Only a colour picker needs a colour where the edition has none. */
const SOME_COLOUR = "#1f5f8b";
/** The engine's limits. */
const [MOST_IN_RULES, MOST_PER_PAGE] = [50, 36];

/** @type {(work: Work, rows: Row[]) => Row[]} */
const printed = (work, rows) =>
  rows.filter(([, , layouts]) => layouts.split(" ").includes(work.desk.values.layout));

/** @type {(work: Work, section: {name: string, text: ?string}, index: number) => Child} */
function sectionFields(work, { name, text }, index) {
  const [naming, describing] = [`section-${index}`, `section-${index}-text`];
  const label = `${work.desk.values.layout === "cards" ? "Group" : "Chapter"} ${index + 1}`;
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
    textField(
      { work, name: describing, label: `${label}: opening words`, value: text, set: describe },
      { lines: 2 },
    ),
  ];
}

/** @type {(work: Work) => Tag} */
export function wordsFold(work) {
  const texts = printed(work, TEXTS).map(([key, label, , lines]) =>
    textField(keyField(work, key, label), { lines, waitsForTheEnd: key === "isbn" }),
  );
  const sections = work.desk.sections.map((section, index) => sectionFields(work, section, index));
  return fold("Words", texts, ...sections);
}

/** @type {(work: Work, key: string, label: string, help?: string, accept?: string) => Tag} */
const keyFile = (work, key, label, help, accept) =>
  fileField(
    keyField(work, key, label, help),
    (value) => ({ of: "key", path: key.split("."), value }),
    accept,
  );

/** @type {(work: Work) => Tag} */
export const picturesFold = (work) =>
  fold(
    "Pictures and fonts",
    colourField(keyField(work, "accent", "A colour of your own"), SOME_COLOUR),
    printed(work, PICTURES).map(([key, label]) => keyFile(work, key, label)),
    keyFile(
      work,
      "print.font",
      "Extra font",
      "Needed only for letters other than Latin, Greek and Cyrillic.",
      FONTS,
    ),
  );

/** @type {(work: Work) => Tag} */
export const rulesFold = (work) =>
  fold(
    "Rules of the game",
    numberField(keyField(work, "rules.extra_presses", "Presses past PAR that still score"), 0, MOST_IN_RULES),
    numberField(keyField(work, "rules.cards_per_game", "Cards in one game"), 1, MOST_IN_RULES, "Up to 3"),
    textField(
      keyField(work, "rules.text", "Your own rules", "They are printed in place of the usual ones."),
      { lines: 4 },
    ),
  );

/** @type {(work: Work, row: Row) => Tag} */
function omissionField(work, [page, label]) {
  const name = `omit.${page}`;
  /** @type {() => string[]} */
  const omitted = () => work.desk.values["print.omit"];
  /** @type {(isLeftOut: boolean) => Promise<boolean>} */
  const set = (isLeftOut) =>
    work.change(name, () => {
      const pages = [...omitted().filter((other) => other !== page), ...(isLeftOut ? [page] : [])];
      return { of: "key", path: ["print", "omit"], value: pages.length > 0 ? pages : null };
    });
  return tickField({ work, name, label, value: omitted().includes(page), set });
}

/** @type {(work: Work) => Tag} */
export function printingFold(work) {
  const { desk } = work;
  /** @type {(key: string, label: string, usual: string) => Tag} */
  function list(key, label, usual) {
    return listField(
      { ...keyField(work, key, label), value: desk.values[key] ?? usual },
      optionsOf(desk, key),
    );
  }
  const perPage = {
    ...keyField(work, "print.per_page", "Puzzles on a page"),
    value: Number(desk.values["print.per_page"]) || null,
  };
  return fold(
    "Printing",
    desk.values.layout === "cards" && [
      list("print.card", "Card size", "poker"),
      list("print.backs", "Card backs", "none"),
    ],
    desk.values.layout === "book" && [
      list("print.answers", "Answers", "back"),
      list("print.stock", "Paper of the book", "white"),
    ],
    isForPencil(desk) && numberField(perPage, 1, MOST_PER_PAGE, "As many as fit"),
    list("print.images", "Also a picture of each puzzle", "none"),
    tickField(keyField(work, "print.mono", "Black and white")),
    tickField(keyField(work, "print.low_ink", "Save ink")),
    tickField(keyField(work, "print.large_print", "Large print")),
    printed(work, OPTIONAL_PAGES).map((row) => omissionField(work, row)),
  );
}
