//! What an edition says about itself.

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

/// What an edition says about itself. None of it is a game fact.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The name of the game.
    pub title: String,
    /// Those of [`About::TEXTS`] that are given.
    pub texts: Vec<(&'static str, String)>,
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
    /// The keys that hold an optional text.
    pub const TEXTS: [&str; 9] =
        ["subtitle", "tagline", "credit", "edition", "intro", "notice", "card_text", "set", "language"];

    /// One of [`About::TEXTS`].
    pub fn text(&self, key: &str) -> Option<&str> {
        self.texts.iter().find(|(name, _)| *name == key).map(|(_, text)| text.as_str())
    }

    /// Whether its pages are read from the right. That waits until the words are translated, since
    /// English set that way has its full stops in front.
    pub fn runs_right_to_left(&self) -> bool {
        self.text("language").is_some_and(|language| look::RIGHT_TO_LEFT.contains(&language))
            && self.words.are_right_to_left()
    }
}
