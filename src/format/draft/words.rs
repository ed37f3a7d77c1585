//! The printed words: English built in, and any of them replaced by an edition.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::look;
use crate::error::{Place, Problem, Problems, quoted};
use crate::format::value::{Fields, Value};

/// The English words, as a file to copy and translate.
pub const ENGLISH: &str = include_str!("../../../templates/classic/words.toml");

static BUILT_IN: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| toml::from_str(ENGLISH).expect("the built-in words are valid"));

/// The words that an edition replaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub BTreeMap<String, String>);

impl Words {
    /// Every word: the edition's where it has one, else the English one.
    pub fn all(&self) -> BTreeMap<String, String> {
        BUILT_IN.iter().chain(&self.0).map(|(key, text)| (key.clone(), text.clone())).collect()
    }

    /// Whether enough words are in a right-to-left script. A kit or a booklet alone uses about half of
    /// all words, so a quarter of them shows a real translation.
    pub fn are_right_to_left(&self) -> bool {
        let translated = self.0.values().filter(|word| look::has_right_to_left_letter(word));
        4 * translated.count() >= BUILT_IN.len()
    }
}

/// Reads a table of words.
pub fn read(table: &Value, place: &Place, problems: &mut Problems) -> Words {
    let known: Vec<_> = BUILT_IN.keys().map(String::as_str).collect();
    let Some(fields) = Fields::open(table, place, &known, problems) else {
        return Words::default();
    };
    let replaced = BUILT_IN.iter().filter_map(|(key, english)| {
        Some((key.clone(), fields.read(key, problems, |value| with_same_blanks(value.text()?, english))?))
    });
    Words(replaced.collect())
}

/// A replacement may leave a blank out, but one that nothing fills would be printed as it stands.
fn with_same_blanks(text: String, english: &str) -> Result<String, Problem> {
    let blanks =
        text.match_indices('{').filter_map(|(at, _)| text[at..].find('}').map(|end| &text[at..=at + end]));
    match blanks.into_iter().find(|blank| !english.contains(blank)) {
        Some(blank) => Err(Problem::new(
            format!("nothing fills the blank {}", quoted(blank)),
            format!("keep to the blanks of \"{english}\""),
        )),
        None => Ok(text),
    }
}
