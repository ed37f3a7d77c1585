// The settings that are folded away. Each layout shows only those that it prints.
import { fold } from "../parts/basics.js";
import { colourField, fileField, keyField, listField, tickField } from "../parts/fields.js";
import { isForPencil, nameOf, optionsOf } from "../parts/names.js";
import { numberField, paragraphField, proseField, textField } from "../parts/typing.js";
import { FONTS } from "../work/files.js";
import { chapterFields } from "./chapters.js";

/**
 * @import {Option} from "../parts/fields.js"
 * @import {Tag} from "../parts/view.js"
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
  ["par", "Hide the PARs", "worksheet book"],
  ["name", "Leave out the lines for a name and a date", "worksheet"],
];

/** @type {Option[]} */
const SHEET_SIZES = [
  ["", "The whole paper"],
  ["a5", "A5"],
  ["a6", "A6"],
  ["100x180mm", "100 × 180 mm, for a newsletter"],
];

/** Only a colour picker needs a colour where the edition has none. */
const SOME_COLOUR = "#1f5f8b";
/** The engine's limits. */
const [MOST_IN_RULES, MOST_PER_PAGE] = [50, 36];

/** @type {(work: Work, rows: Row[]) => Row[]} */
const printed = (work, rows) =>
  rows.filter(([, , layouts]) => layouts.split(" ").includes(work.desk.values.layout));

/** @type {(work: Work, row: Row) => Tag} */
function wordsField(work, [key, label, , lines]) {
  const field = keyField(work, key, label);
  if (!lines) return textField(field, { waitsForTheEnd: key === "isbn" });
  return key === "blurb" ? proseField(field, lines) : paragraphField(field, lines);
}

/** @type {(work: Work) => Tag} */
export const wordsFold = (work) =>
  fold(
    "Words",
    printed(work, TEXTS).map((row) => wordsField(work, row)),
    ...chapterFields(work),
  );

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
    proseField(
      keyField(work, "rules.text", "Your own rules", "They are printed in place of the usual ones."),
      4,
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

/**
 * The usual size is none in the file, so that it follows large print.
 * @type {(work: Work) => Tag}
 */
function cardSizeField(work) {
  const { desk } = work;
  const field = keyField(work, "print.card", "Card size");
  const sizes = optionsOf(desk, "print.card");
  if (desk.values["print.large_print"]) {
    const others = sizes.filter(([size]) => size !== "poker" || field.value === "poker");
    return listField({ ...field, value: field.value ?? "" }, [["", "Large, for large print"], ...others]);
  }
  /** @type {(size: ?string) => Promise<unknown>} */
  const set = (size) => field.set(size === "poker" ? "" : size, false);
  return listField({ ...field, value: field.value ?? "poker", set }, sizes);
}

/**
 * A choice among some of the values of a key, of which the first is the usual one. A value that is meant for
 * another layout counts as that.
 * @type {(work: Work, key: string, label: string, values: string[], help?: string) => Tag}
 */
function someOf(work, key, label, values, help) {
  const field = keyField(work, key, label, help);
  /** @type {Option[]} */
  const options = values.map((value) => [value, value === "" ? "In your key alone" : nameOf(key, value)]);
  return listField({ ...field, value: values.includes(field.value) ? field.value : values[0] }, options);
}

/** @type {(work: Work) => Tag} */
export function printingFold(work) {
  const { desk } = work;
  const { layout } = desk.values;
  /** @type {(key: string, label: string, usual: string) => Tag} */
  function list(key, label, usual) {
    return listField(
      { ...keyField(work, key, label), value: desk.values[key] ?? usual },
      optionsOf(desk, key),
    );
  }
  const printers = desk.choices[`printers of ${layout}`];
  const perPage = {
    ...keyField(work, "print.per_page", "Puzzles on a page"),
    value: Number(desk.values["print.per_page"]) || null,
  };
  return fold(
    "Printing",
    printers &&
      someOf(
        work,
        "print.printer",
        "Printer on demand",
        printers,
        "The files under “Download” then follow its rules.",
      ),
    layout === "cards" && [
      cardSizeField(work),
      list("print.backs", "Card backs", "none"),
      tickField(keyField(work, "print.box", "Also a box for the cards")),
    ],
    layout === "book" && [
      someOf(work, "print.answers", "Answers", ["back", "separate"]),
      list("print.stock", "Paper of the book", "white"),
      textField(keyField(work, "print.spine", "Spine in mm", "Only if another printer gives you one."), {
        waitsForTheEnd: true,
      }),
    ],
    layout === "worksheet" && [
      someOf(work, "print.answers", "Answers", ["", "foot", "next"]),
      listField(keyField(work, "print.trim", "Size of a sheet"), SHEET_SIZES),
    ],
    isForPencil(desk) && numberField(perPage, 1, MOST_PER_PAGE, "As many as fit"),
    list(
      "print.images",
      layout === "worksheet" ? "Also a picture of each page and puzzle" : "Also a picture of each puzzle",
      "none",
    ),
    tickField(keyField(work, "print.mono", "Black and white")),
    tickField(keyField(work, "print.low_ink", "Save ink")),
    tickField(keyField(work, "print.large_print", "Large print")),
    printed(work, OPTIONAL_PAGES).map((row) => omissionField(work, row)),
  );
}
