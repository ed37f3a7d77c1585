//! A JSON Schema for edition files, built from the lists of keys that the loader uses.
//!
//! The loader forgives much, such as `paper = "A4"` or `start = 2`, and an editor must not mark as wrong
//! what loads. So each kind of value here takes every form that its reader in `value.rs` does.

use serde_json::{Map, Value, json};

use crate::draft::{Product, Purpose, Topic};
use crate::limits;
use crate::puzzle::{Pattern, USUAL_STATES};
use crate::read::board::{self, FIGURES, LAMP_KEYS};
use crate::read::card;
use crate::read::table::names::all_keys;
use crate::read::toml::{PAGE_KEYS, SECTION_KEYS, SHOWN_KEYS, TRANSLATED_KEYS, edition, top_keys};
use crate::settings::print::{self, PARTS};
use crate::settings::table::{Form, SETTINGS};
use crate::settings::{GONE_THEME, THEMES, words};
use crate::value::{NO, YES, names_of};

/// The schema, for editors that complete and check TOML.
pub fn schema() -> Value {
    let mut schema = table(&top_keys(), top_key);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A lampwright edition".into();
    schema["required"] = json!(["format", "title"]);
    schema
}

fn table(keys: &[&str], describe: fn(&str) -> (Value, &'static str)) -> Value {
    let property = |key: &&str| {
        let (mut property, description) = describe(key);
        property["description"] = description.into();
        (key.to_string(), property)
    };
    json!({ "type": "object", "additionalProperties": false, "properties": keys.iter().map(property).collect::<Map<_, _>>() })
}

/// A table whose keys the author chooses.
fn by_name(entry: Value) -> Value {
    json!({ "type": "object", "additionalProperties": entry })
}

/// A list of tables, or one alone.
fn tables(mut table: Value, required: &[&str]) -> Value {
    table["required"] = json!(required);
    json!({ "anyOf": [{ "type": "array", "items": table }, table] })
}

fn of(kind: &str) -> Value {
    json!({ "type": kind.split(' ').collect::<Vec<_>>() })
}

/// Text, which may be a bare number.
fn any_text() -> Value {
    of("string integer")
}

/// A list, or its items as text, or one item alone.
fn list() -> Value {
    of("array string integer")
}

/// A whole number, or text such as "3 presses".
fn count(least: usize, most: usize) -> Value {
    json!({ "type": ["integer", "string"], "minimum": least, "maximum": most })
}

fn flag() -> Value {
    let spelled = in_any_spelling(YES.into_iter().chain(NO), "");
    json!({ "anyOf": [{ "type": "boolean" }, { "enum": [0, 1] }, spelled] })
}

/// One of some choices. Editors offer the names as listed, and accept them in any letter case.
fn one_of(names: &[&str], ending: &str) -> Value {
    json!({ "anyOf": [{ "enum": names }, in_any_spelling(names.iter().copied(), ending)] })
}

fn names<T>(choices: &[(&'static str, T)]) -> Value {
    one_of(&names_of(choices), "")
}

/// Text that is one of these words, and then perhaps what the pattern `ending` matches. A schema's
/// patterns have no switch for letter case.
fn in_any_spelling<'a>(words: impl Iterator<Item = &'a str>, ending: &str) -> Value {
    let words: Vec<String> = words.map(|word| word.chars().map(spellings).collect()).collect();
    json!({ "type": "string", "pattern": format!(r"^\s*({}){ending}\s*$", words.join("|")) })
}

fn spellings(sign: char) -> String {
    match sign {
        '-' => r"([-_]|\s+)".into(),
        _ => format!("[{sign}{}]", sign.to_ascii_uppercase()),
    }
}

fn top_key(key: &str) -> (Value, &'static str) {
    let text = |description| (any_text(), description);
    match key {
        "format" => (count(1, 1), "The version of this file format."),
        "title" => text("The name of the game."),
        "subtitle" => text("What kind of game it is."),
        "tagline" => text("The hook, in one line."),
        "credit" => text("Who made it."),
        "edition" => text("Which edition this is."),
        "intro" => text("The paragraph that opens the rules."),
        "notice" => text("Small print at the end of the rules."),
        "card_text" => text("A line for each card that has no text of its own."),
        "set" => text("A class set's code, printed on every card."),
        "language" => text("The ISO 639 code of the printed words."),
        "author" => text("Whose name stands on a book."),
        "copyright" => text("The line of a book's imprint that says whose it is."),
        "isbn" => text("A book's ISBN."),
        "blurb" => text("What a book's back cover says, in Markdown."),
        "riddle" => text("The question whose answer the letters of the ringed switches spell."),
        "spells" => {
            text("That answer, which `check` holds against the letters. Players see only its words' lengths.")
        }
        "layout" => (names(&Product::NAMES), "A kit of cards, a pocket booklet, a worksheet or a book."),
        "theme" => (one_of(&[&THEMES[..], &["café", GONE_THEME.0]].concat(), ""), "The look of every page."),
        "cover" => text("An image for the first page, or for the front of a book."),
        "back" => text("An image for the backs of the cards, or for the back of a book."),
        "heading_font" => (of("array string"), "The font for headings: a built-in one, or its files."),
        "body_font" => (of("array string"), "The font for all other text: its regular and its bold file."),
        "sections" => (by_name(table(&SECTION_KEYS, section_key)), "The look of each section, by its name."),
        "page" => (tables(table(&PAGE_KEYS, page_key), &["title"]), "Your own pages, after the rules."),
        "translations" => (
            by_name(table(&[&TRANSLATED_KEYS[..], &["phrases"]].concat(), translation_key)),
            "The edition's own texts in other languages, by their codes.",
        ),
        "accent" => text("The one colour, as #rrggbb."),
        "logo" => text("A PNG, JPEG or SVG file for the first page."),
        "words" => {
            let word =
                |key| json!({ "type": ["string", "integer"], "default": words::english(key).unwrap_or("") });
            let known: Map<_, _> = words::keys().into_iter().map(|key| (key.into(), word(key))).collect();
            (
                json!({ "type": ["string", "object"], "additionalProperties": false, "properties": known }),
                "Replaced words, or a file of them.",
            )
        }
        "retired" => (list(), "Ids that were published and may not be used again."),
        "avoid" => (list(), "Editions whose cards no new card may repeat, and no example may solve."),
        "made_with" => text("In a record, the version that wrote it."),
        "shown" => (
            tables(table(&SHOWN_KEYS, shown_key), &["kind", "start"]),
            "The solutions that are printed besides the cards' keys. Without this key, they are chosen.",
        ),
        "board" => (table(&board::KEYS, board_key), "The board of each card that names none."),
        "boards" => (by_name(table(&board::KEYS, board_key)), "More boards, by name."),
        "rules" => (table(&edition::RULE_KEYS, rule_key), "The numbers that the printed rules follow."),
        "print" => (print_table(), "The flags of `build`; a flag wins."),
        "card" => (tables(table(&card::KEYS, card_key), &["id", "start"]), "The cards."),
        "cards" => text("A spreadsheet or level pack that holds the cards."),
        "sheet" => text("The sheet of that workbook."),
        "column" => {
            (table(&Vec::from_iter(all_keys()), column_key), "Which column or field holds which key.")
        }
        "count_from" => (count(0, 1), "The number of the first cell, row and column in that level pack."),
        "ignore" => (list(), "The columns or fields that are not to be read."),
        _ => unreachable!("`{key}` has no description"),
    }
}

fn shown_key(key: &str) -> (Value, &'static str) {
    match key {
        "kind" => (names(&Purpose::NAMES), "What it is shown for."),
        "id" => (any_text(), "What a ready-rolled puzzle is called."),
        "topic" => (names(&Topic::NAMES), "What a lesson teaches."),
        "collated" => (flag(), "Whether it is shown only where this set is collated with its class."),
        "presses" => (list(), "Its presses, in the order shown."),
        _ => card_key(key),
    }
}

fn column_key(_: &str) -> (Value, &'static str) {
    (any_text(), "The header of the column, or the name of the field, that holds this key.")
}

fn section_key(key: &str) -> (Value, &'static str) {
    match key {
        "accent" => (any_text(), "The colour of its cards."),
        "image" => (of("string"), "The art of its cards that have none of their own."),
        "back" => (of("string"), "The art of their backs."),
        _ => (any_text(), "What the rules say about it."),
    }
}

fn page_key(key: &str) -> (Value, &'static str) {
    match key {
        "in_key" => {
            (flag(), "Whether it goes into the teacher's key of a worksheet, and not to the players.")
        }
        "title" => (any_text(), "Its heading."),
        "image" => (of("string"), "Art above the text."),
        _ => (any_text(), "Its text, in Markdown."),
    }
}

fn translation_key(key: &str) -> (Value, &'static str) {
    match key {
        "phrases" => (
            by_name(any_text()),
            "Titles, sections, card texts, own words and lines of own pages, by their wording.",
        ),
        "title" => top_key(key),
        _ => {
            let (text, about) = top_key(key);
            (json!({ "anyOf": [text, { "const": false }] }), about)
        }
    }
}

fn board_key(key: &str) -> (Value, &'static str) {
    let side = || count(1, limits::LAMPS);
    match key {
        "lamps" => {
            let lamp = json!({ "anyOf": [any_text(), table(&LAMP_KEYS, lamp_key)] });
            (
                json!({ "anyOf": [side(), { "type": "array", "items": lamp }] }),
                "A number of lamps, or a list of them.",
            )
        }
        "switches" => (by_name(list()), "Each switch with its lamps."),
        "links" => (
            json!({ "type": "array", "items": { "type": "array", "minItems": 2, "maxItems": 2 } }),
            "Pairs of lamps. A press flips a lamp and those linked to it.",
        ),
        "own_lamp" => (flag(), "Whether a press on linked lamps flips its own too."),
        "states" => {
            (count(USUAL_STATES, limits::STATES), "A lamp's states, with OFF. A press moves it up by one.")
        }
        "target" => (list(), "The TARGET of the cards that state none."),
        "picture" => (of("string"), "An image that the lamps stand on."),
        "rows" | "columns" => (side(), "A side of a grid."),
        "wrap" => (flag(), "Whether opposite edges meet."),
        "pattern" => (names(&Pattern::NAMES), "What a press on a grid flips."),
        "holes" => (list(), "The cells of a grid that hold no lamp."),
        "shape" => (names(FIGURES), "A regular figure."),
        "size" => (side(), "The size of the figure, such as a hexagon's side or a ring's lamps."),
        _ => unreachable!("`{key}` has no description"),
    }
}

fn lamp_key(key: &str) -> (Value, &'static str) {
    match key {
        "name" => (any_text(), "What players call the lamp."),
        _ => (of("number string"), "Its place from the top left; on a picture, in per cent."),
    }
}

fn rule_key(key: &str) -> (Value, &'static str) {
    match key {
        "extra_presses" => (count(0, limits::RULE_NUMBER), "Presses allowed past PAR, for one point."),
        "text" => (any_text(), "Your own rules of play, in Markdown."),
        _ => (count(1, limits::RULE_NUMBER), "Scored cards in one game."),
    }
}

fn card_key(key: &str) -> (Value, &'static str) {
    match key {
        "id" => (any_text(), "Short, and unique in any letter case."),
        "title" => (any_text(), "The card's name."),
        "section" => (any_text(), "The heading that it stands under."),
        "practice" => (flag(), "Whether the rules print its solution."),
        "impossible" => (flag(), "Whether it has no solution, and is printed on a worksheet all the same."),
        "lit_only" => (flag(), "Whether only a lamp that is ON may be pressed."),
        "toggle" => (flag(), "Whether presses go in turn to a lamp that is ON and to one that is OFF."),
        "board" => (any_text(), "A name under [boards], or a shorthand such as 4x4:wrap."),
        "holes" => (list(), "Further holes, for this card alone."),
        "jammed" => (list(), "The switches that can't be pressed on this card."),
        "switch_cells" => {
            (list(), "The cells that hold a switch and no lamp, unless `start` draws them as ?.")
        }
        "start" | "target" => (
            list(),
            "The lamps that are ON: a list, NONE, ALL or a picture, which has digits for more states.",
        ),
        "letters" => (list(), "On a switchboard, a letter for each switch, row by row."),
        "par" => (count(0, limits::PRESSES), "A claim to check; else the solver fills it in."),
        "key" => (list(), "A solution to check and print."),
        "text" => (any_text(), "Some lines of flavour."),
        "image" => (of("string"), "The card's art."),
        _ => unreachable!("`{key}` has no description"),
    }
}

fn print_table() -> Value {
    let mut table = table(&[], top_key);
    for setting in SETTINGS {
        let mut property = takes(setting.form);
        property["description"] = setting.help.into();
        table["properties"][setting.key] = property;
    }
    table
}

fn takes(form: Form) -> Value {
    match form {
        Form::Flag => flag(),
        Form::Choice(_, names) => one_of(&names(), ""),
        Form::Part => one_of(&names_of(&PARTS), r"(\.pdf)?"),
        Form::CardSize => json!({ "type": ["string", "array"], "examples": names_of(&print::CARDS) }),
        Form::Count(most) => count(1, most),
        Form::Folder => of("string"),
        Form::Length(_) => of("string number"),
        Form::List(_) => list(),
        Form::Files | Form::Offset => of("array string"),
    }
}
