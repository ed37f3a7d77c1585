//! The texts that an author did not write follow the edition into another language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml_edit::{DocumentMut, Item, Table};

use super::tables;
use crate::draft::SWITCHBOARDS_TITLE;
use crate::settings::words;

/// The words that `generate` puts into an edition.
const GENERATED: [&str; 6] = [
    "generated-title",
    "generated-puzzles",
    SWITCHBOARDS_TITLE,
    "generated-card",
    "generated-preset",
    "practice",
];

/// One text, by the codes of its languages.
type Phrase = BTreeMap<String, String>;

/// The texts of the studio's examples.
static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let file: BTreeMap<String, Vec<Phrase>> =
        toml::from_str(include_str!("../../studio/examples/phrases.toml")).expect("it is tested");
    file.into_values().flatten().collect()
});

/// Translates the titles and chapters that `generate` gave, and the texts of the examples, where they are still unchanged.
pub(super) fn translate_usual_texts(document: &mut DocumentMut, from: &str, to: &str) {
    // Such an edition is translated when it is printed, and that goes by its texts as they stand.
    if document.contains_key("translations") {
        return;
    }
    let mut pairs: Vec<_> = GENERATED.map(|key| [from, to].map(|code| words::built_in(key, code))).into();
    for phrase in &*PHRASES {
        pairs.push([from, to].map(|code| phrase.get(code).unwrap_or(&phrase["en"]).clone()));
    }
    for (name, section) in document.get("sections").and_then(Item::as_table).into_iter().flatten() {
        for old in [Some(name), section.get("text").and_then(Item::as_str)].into_iter().flatten() {
            pairs.extend(words::chapter_in_language(old, to).map(|new| [old, new].map(String::from)));
        }
    }
    translate_table(document, &pairs);
    if let Some(cards) = document.get_mut("card").and_then(Item::as_array_of_tables_mut) {
        cards.iter_mut().for_each(|card| translate_table(card, &pairs));
    }
    if let Some(sections) = document.get_mut("sections").and_then(Item::as_table_mut) {
        for [old, new] in &pairs {
            tables::rename(sections, old, new);
        }
        for (_, section) in sections.iter_mut() {
            section.as_table_mut().into_iter().for_each(|table| translate_table(table, &pairs));
        }
    }
}

fn translate_table(table: &mut Table, pairs: &[[String; 2]]) {
    for key in ["title", "subtitle", "tagline", "intro", "blurb", "section", "text"] {
        if let Some(text) = table.get(key).and_then(Item::as_str).and_then(|text| translated(text, pairs)) {
            tables::set(table, key, text.into());
        }
    }
}

/// A phrase in the new language, with any number that follows it.
fn translated(text: &str, pairs: &[[String; 2]]) -> Option<String> {
    let phrase = text.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    let [_, new] = pairs.iter().find(|[old, _]| old == phrase)?;
    Some(format!("{new}{}", &text[phrase.len()..]))
}
