//! The printed words: some languages built in, and any word replaced by an edition.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use super::theme::Theme;
use crate::draft::look;
use crate::error::{Place, Problem, Problems, quoted};
use crate::value::{Fields, Value};

type Table = BTreeMap<String, String>;

macro_rules! languages {
    ($($code:literal),*) => {
        &[$(($code, include_str!(concat!("../../templates/words/", $code, ".toml")))),*]
    };
}

/// The built-in languages, English first. A new one is a file in `templates/words`, and its code here.
static LANGUAGES: &[(&str, &str)] = languages!("en", "de", "fr", "es");
const CLASSIC_FILE: &str = include_str!("../../templates/classic/words.toml");

/// Each of those is parsed when it is first needed.
static PARSED: [OnceLock<Table>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
static CLASSIC: LazyLock<Table> = LazyLock::new(|| parse(CLASSIC_FILE));

fn parse(file: &str) -> Table {
    toml::from_str(file).expect("the built-in words are valid")
}

/// The codes of the built-in languages.
pub fn languages() -> Vec<&'static str> {
    LANGUAGES.iter().map(|(code, _)| *code).collect()
}

/// The file of a theme's built-in words, if it has any in this language.
pub fn file(theme: Theme, language: &str) -> Option<&'static str> {
    if theme == Theme::CLASSIC {
        return (language == "en").then_some(CLASSIC_FILE);
    }
    LANGUAGES.iter().find(|(code, _)| *code == language).map(|(_, file)| *file)
}

/// A built-in word, in English if the language has none of its own.
pub fn built_in(key: &str, language: &str) -> String {
    table(Theme::PLAIN, language)[key].clone()
}

/// The word of a key in a built-in language, if some text is that word in any of them.
pub fn in_language(key: &str, text: &str, language: &str) -> Option<&'static str> {
    let word = |language| table(Theme::PLAIN, language)[key].as_str();
    let is_built_in = LANGUAGES.iter().any(|(code, _)| *code == language);
    (is_built_in && LANGUAGES.iter().any(|(code, _)| word(code) == text)).then(|| word(language))
}

/// A theme's words in a language, or else in English.
fn table(theme: Theme, language: &str) -> &'static Table {
    if theme == Theme::CLASSIC {
        return &CLASSIC;
    }
    let position = LANGUAGES.iter().position(|(code, _)| *code == language).unwrap_or(0);
    PARSED[position].get_or_init(|| parse(LANGUAGES[position].1))
}

fn english(theme: Theme) -> &'static Table {
    table(theme, "en")
}

/// Every key that an edition may replace, with its English text.
pub fn known() -> BTreeMap<&'static str, &'static str> {
    CLASSIC.iter().chain(english(Theme::PLAIN)).map(|(key, text)| (key.as_str(), text.as_str())).collect()
}

/// The words that an edition replaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Table);

impl Words {
    /// Every word of a theme: the edition's where it has one, else the language's, else the English one.
    /// A key with the theme's name in front, such as `cafe-reference-title`, stands in for the bare key.
    pub fn all(&self, theme: Theme, language: &str) -> Table {
        let prefix = format!("{theme}-");
        let mut all = Table::new();
        for layer in [table(theme, language), &self.0] {
            all.extend(layer.clone());
            for (key, text) in layer {
                all.extend(key.strip_prefix(&prefix).map(|bare| (bare.to_owned(), text.clone())));
            }
        }
        all
    }

    /// The keys of the replaced words that a theme never prints.
    pub fn unknown_to(&self, theme: Theme) -> Vec<&str> {
        // The playable page has the same words in every theme.
        let is_used = |key: &&String| english(theme).contains_key(*key) || key.starts_with("web-");
        self.0.keys().filter(|key| !is_used(key)).map(String::as_str).collect()
    }

    /// Whether enough words are in a right-to-left script. A kit or a booklet alone uses about half as many
    /// words as the classic pages have, so a quarter of those shows a real translation. A worksheet has far
    /// fewer, and there the sentence that states the aim shows it.
    pub fn are_right_to_left(&self) -> bool {
        let translated = self.0.values().filter(|word| look::has_right_to_left_letter(word));
        4 * translated.count() >= CLASSIC.len()
            || self.0.get("pencil-aim-off").is_some_and(|aim| look::has_right_to_left_letter(aim))
    }
}

/// Reads a table of words.
pub fn read(table: &Value, place: &Place, problems: &mut Problems) -> Words {
    let known = known();
    let Some(fields) = Fields::open(table, place, &Vec::from_iter(known.keys().copied()), problems) else {
        return Words::default();
    };
    let replaced = known.into_iter().filter_map(|(key, english)| {
        Some((key.into(), fields.read(key, problems, |value| with_same_blanks(value.text()?, english))?))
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::files::{Disk, Files};

    fn blanks(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect()
    }

    #[test]
    fn every_file_of_words_is_built_in() {
        let on_disk = Disk.list(Path::new("templates/words"), &["toml"]).unwrap();
        let codes = on_disk.iter().map(|path| path.file_stem().unwrap().to_str().unwrap());
        assert_eq!(BTreeSet::from_iter(codes), BTreeSet::from_iter(languages()));
    }

    #[test]
    fn each_language_has_every_word_with_its_blanks() {
        for (code, file) in LANGUAGES {
            let words = parse(file);
            assert_eq!(Vec::from_iter(words.keys()), Vec::from_iter(english(Theme::PLAIN).keys()), "{code}");
            for (key, text) in english(Theme::PLAIN) {
                assert_eq!(blanks(&words[key]), blanks(text), "{code}: {key}");
            }
        }
    }

    #[test]
    fn a_released_key_keeps_its_blanks() {
        let shared = CLASSIC.iter().filter(|(key, _)| english(Theme::PLAIN).contains_key(*key));
        assert!(shared.clone().count() > 100);
        for (key, released) in shared {
            assert_eq!(blanks(&english(Theme::PLAIN)[key]), blanks(released), "{key}");
        }
    }

    #[test]
    fn an_edition_wins_over_its_theme_and_a_theme_over_its_language() {
        let cafe = Theme::read(&Value::Text("Café".into())).unwrap();
        let title = |words: &Words, theme| words.all(theme, "en")["reference-title"].clone();
        assert_eq!(title(&Words::default(), Theme::PLAIN), "Switch reference");
        assert_eq!(title(&Words::default(), cafe), "Fuse box");
        assert_eq!(title(&Words([("reference-title".into(), "Wires".into())].into()), cafe), "Wires");
    }
}
