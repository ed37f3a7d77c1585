//! What an edition says about itself.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::look::{self, Colour};
use super::words::Words;

/// The form that an edition takes on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// A kit with rules, board and challenge cards.
    #[default]
    Cards,
    /// A pocket booklet of presets.
    Booklet,
}

impl Layout {
    /// Every layout, by the name that files use.
    pub const NAMES: [(&str, Layout); 2] = [("cards", Self::Cards), ("booklet", Self::Booklet)];
}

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
}

impl Text {
    /// Every text, by its key.
    pub const KEYS: [(&str, Text); 9] = [
        ("subtitle", Self::Subtitle),
        ("tagline", Self::Tagline),
        ("credit", Self::Credit),
        ("edition", Self::Edition),
        ("intro", Self::Intro),
        ("notice", Self::Notice),
        ("card_text", Self::OnEachCard),
        ("set", Self::Set),
        ("language", Self::Language),
    ];
}

/// What an edition says about itself. None of it is a game fact.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The name of the game.
    pub title: String,
    /// The texts that are given.
    pub texts: BTreeMap<Text, String>,
    /// Cards or booklet.
    pub layout: Layout,
    /// The one colour.
    pub accent: Colour,
    /// An image for the first page.
    pub logo: Option<PathBuf>,
    /// Replaced words.
    pub words: Words,
}

impl About {
    /// One of its texts, if that is given.
    pub fn text(&self, text: Text) -> Option<&str> {
        self.texts.get(&text).map(String::as_str)
    }

    /// Whether its pages are read from the right. That waits until the words are translated, since
    /// English set that way has its full stops in front.
    pub fn runs_right_to_left(&self) -> bool {
        self.text(Text::Language).is_some_and(|language| look::RIGHT_TO_LEFT.contains(&language))
            && self.words.are_right_to_left()
    }
}
