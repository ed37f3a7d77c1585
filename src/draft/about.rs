//! What an edition says about itself.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::look::{self, Look};
use super::product::Product;
use super::translation::Translation;
use crate::settings::Theme;
use crate::settings::words::{self, Words};
use crate::value::name_of;

/// The key of the word that titles generated switchboards.
pub const SWITCHBOARDS_TITLE: &str = "generated-switchboards";

/// An optional text of an edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Text {
    /// What kind of game it is.
    Subtitle,
    /// The hook, in one line.
    Tagline,
    /// Who made it.
    Credit,
    /// Which edition this is.
    Edition,
    /// The paragraph that opens the rules.
    Intro,
    /// Small print at the end of the rules.
    Notice,
    /// A line for each card that has no text of its own.
    OnEachCard,
    /// A class set's code, printed on every card.
    Set,
    /// The ISO 639 code of the printed words.
    Language,
    /// Whose name stands on a book.
    Author,
    /// The line of a book's imprint that says whose it is.
    Copyright,
    /// A book's number, whose check digit is right.
    Isbn,
    /// What a book's back cover says, in Markdown.
    Blurb,
    /// The question whose answer the letters of the ringed switches spell.
    Riddle,
    /// That answer. It is a claim for the keys to bear out, and no view has it.
    Spells,
}

impl Text {
    /// Every text, by its key.
    pub const KEYS: [(&str, Text); 15] = [
        ("subtitle", Self::Subtitle),
        ("tagline", Self::Tagline),
        ("credit", Self::Credit),
        ("edition", Self::Edition),
        ("intro", Self::Intro),
        ("notice", Self::Notice),
        ("card_text", Self::OnEachCard),
        ("set", Self::Set),
        ("language", Self::Language),
        ("author", Self::Author),
        ("copyright", Self::Copyright),
        ("isbn", Self::Isbn),
        ("blurb", Self::Blurb),
        ("riddle", Self::Riddle),
        ("spells", Self::Spells),
    ];
}

/// A page that the author adds to the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnPage {
    /// Its heading.
    pub title: String,
    /// Markdown.
    pub text: String,
    /// Art above the text.
    pub image: Option<PathBuf>,
}

/// What an edition says about itself. None of it is a game fact.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The name of the game.
    pub title: String,
    /// The texts that are given.
    pub texts: BTreeMap<Text, String>,
    /// Its form on paper.
    pub product: Product,
    /// Its theme, colours, art and fonts.
    pub look: Look,
    /// The author's rules of play in Markdown, in place of the built-in ones.
    pub own_rules: Option<String>,
    /// The author's further pages.
    pub pages: Vec<OwnPage>,
    /// Replaced words.
    pub words: Words,
    /// Its texts in other languages, by their codes.
    pub translations: BTreeMap<String, Translation>,
}

impl About {
    /// One of its texts, if that is given, in the language that it is printed in.
    pub fn text(&self, text: Text) -> Option<&str> {
        self.translated_key(name_of(text, &Text::KEYS)).unwrap_or(self.texts.get(&text).map(String::as_str))
    }

    /// Its title in that language. A worksheet or a book that has only the usual title gets that language's.
    pub fn printed_title(&self) -> &str {
        let mut title = self.translated_key("title").flatten();
        if title.is_none() && self.product.is_for_pencil() {
            let usual = [self.product.usual_title(), SWITCHBOARDS_TITLE];
            title = usual.into_iter().find_map(|key| words::in_language(key, &self.title, self.language()));
        }
        title.unwrap_or(&self.title)
    }

    /// Any other text of the author's in that language. So are the chapters that a generated book still has.
    pub fn translated(&self, text: &str) -> String {
        let usual =
            || words::chapter_in_language(text, self.language()).filter(|_| self.product.is_paperback());
        self.translation()
            .and_then(|translation| translation.of(text))
            .unwrap_or_else(|| usual().unwrap_or(text).into())
    }

    /// The code of that language.
    pub fn language(&self) -> &str {
        self.texts.get(&Text::Language).map_or("en", String::as_str)
    }

    /// The theme that it is printed in.
    pub fn theme(&self) -> Theme {
        self.look.theme.unwrap_or(Theme::PLAIN)
    }

    /// Every word that it prints.
    pub fn all_words(&self) -> BTreeMap<String, String> {
        self.words.all(self.theme(), self.language())
    }

    /// Whether its pages are read from the right. That waits until the words are translated, since
    /// English set that way has its full stops in front.
    pub fn runs_right_to_left(&self) -> bool {
        look::RIGHT_TO_LEFT.contains(&self.language()) && self.words.are_right_to_left()
    }

    fn translation(&self) -> Option<&Translation> {
        self.translations.get(self.language())
    }

    fn translated_key(&self, key: &str) -> Option<Option<&str>> {
        self.translation()?.texts.get(key).map(Option::as_deref)
    }
}
