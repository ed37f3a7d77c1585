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

    /// Those that are sentences, and not names or numbers.
    const WORDED: [Text; 8] = [
        Self::Subtitle,
        Self::Tagline,
        Self::Edition,
        Self::Intro,
        Self::Notice,
        Self::OnEachCard,
        Self::Blurb,
        Self::Riddle,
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
    /// Whether it is for the teacher, and goes into the key of a worksheet.
    pub in_key: bool,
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
    /// Whether it is printed in another language than its file names.
    pub has_other_language: bool,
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

    /// Any other text of the author's in that language.
    pub fn translated(&self, text: &str) -> String {
        self.phrase(text).unwrap_or_else(|| text.into())
    }

    /// The author's translation of a text, or else ours if `generate` wrote the text.
    fn phrase(&self, text: &str) -> Option<String> {
        let own = self.translation().and_then(|translation| translation.of(text));
        let chapter =
            || self.product.is_paperback().then(|| words::chapter_in_language(text, self.language()))?;
        let title =
            || self.has_other_language.then(|| words::card_title_in_language(text, self.language()))?;
        own.or_else(|| chapter().map(String::from)).or_else(title)
    }

    /// Markdown in that language, whole or else line by line.
    pub fn translated_prose(&self, text: &str) -> String {
        self.phrase(text)
            .unwrap_or_else(|| Vec::from_iter(text.lines().map(|line| self.translated(line))).join("\n"))
    }

    /// Those of its own texts, and of some more, that it prints untranslated though it is in another language.
    pub fn untranslated<'a>(&'a self, more: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        if !self.has_other_language && self.translation().is_none() {
            return Vec::new();
        }
        let by_key =
            Text::WORDED.iter().filter(|text| self.translated_key(name_of(**text, &Text::KEYS)).is_none());
        let sections = self.look.sections.iter().filter_map(|section| section.text.as_deref());
        let prose = self.own_rules.iter().chain(self.pages.iter().map(|page| &page.text));
        let lines = prose.filter(|text| self.phrase(text).is_none()).flat_map(|text| text.lines());
        let titles = self.pages.iter().map(|page| page.title.as_str());
        let phrases = more.chain(sections).chain(titles).chain(lines);
        let missing =
            phrases.filter(|text| text.chars().any(char::is_alphabetic) && self.phrase(text).is_none());
        by_key.filter_map(|text| self.texts.get(text).map(String::as_str)).chain(missing).collect()
    }

    /// The code of that language.
    pub fn language(&self) -> &str {
        self.texts.get(&Text::Language).map_or("en", String::as_str)
    }

    /// The theme that it is printed in.
    pub fn theme(&self) -> Theme {
        self.look.theme.unwrap_or(Theme::PLAIN)
    }

    /// Every word that it prints, in its theme and in some more variants.
    pub fn all_words(&self, variants: &[&str]) -> BTreeMap<String, String> {
        let own = self.words.0.iter().map(|(key, text)| (key.clone(), self.translated(text)));
        Words(own.collect()).all(&[&[self.theme().name()], variants].concat(), self.language())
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
