//! The chapters that come with a book of switchboards. Their words tell of their puzzles, and so fit no others.

use toml_edit::DocumentMut;

use super::manuscript::{Manuscript, cards_in};
use super::tables::{self, table_in};
use crate::draft::Draft;
use crate::draft::look::SectionLook;
use crate::settings::words::chapter_in_language;

/// A section as an edition has it.
pub struct Chapter<'a> {
    /// What its cards call it.
    pub name: &'a str,
    /// Its opening words.
    pub text: Option<&'a str>,
    has_art: bool,
}

impl<'a> Chapter<'a> {
    /// All sections, in the order of their first cards.
    pub fn all(draft: &'a Draft) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for name in draft.cards.iter().filter_map(|card| card.face.section.as_deref()) {
            if all.iter().rev().all(|earlier| earlier.name != name) {
                let look = draft.game.about.look.sections.iter().find(|look| look.name == name);
                let has_art = look
                    .is_some_and(|look| look.accent.is_some() || look.image.is_some() || look.back.is_some());
                all.push(Self { name, text: look.and_then(|look| look.text.as_deref()), has_art });
            }
        }
        all
    }

    /// Whether it was generated, and the author has put nothing into it.
    pub fn is_untouched(&self) -> bool {
        self.usual_words().iter().all(Option::is_some) && !self.has_art
    }

    /// Whether its opening words are still those that were generated.
    pub(super) fn tells_of_its_puzzles(&self) -> bool {
        self.usual_words()[1].is_some()
    }

    /// Its name and its opening words in English, as far as they are still those that were generated.
    fn usual_words(&self) -> [Option<&'static str>; 2] {
        [Some(self.name), self.text].map(|words| chapter_in_language(words?, "en"))
    }

    fn is_the_authors_own(&self) -> bool {
        self.usual_words() == [None, None]
    }

    fn began_as(&self, dealt: &SectionLook) -> bool {
        let dealt = Chapter { name: &dealt.name, text: dealt.text.as_deref(), has_art: false };
        self.usual_words()
            .into_iter()
            .zip(dealt.usual_words())
            .any(|(own, other)| own.is_some() && own == other)
    }
}

impl Manuscript {
    /// Writes the chapters that some new cards were dealt. One that the edition has already stays as the author made
    /// it. If they have changed all of its words, it is known by its place.
    pub(super) fn write_chapters(&self, document: &mut DocumentMut, dealt: &[SectionLook]) {
        let old = Chapter::all(self.draft());
        let mut names = Vec::new();
        for (place, new) in dealt.iter().enumerate() {
            let in_its_place =
                old.get(place).filter(|own| old.len() == dealt.len() && own.is_the_authors_own());
            let kept = old.iter().find(|own| own.began_as(new)).or(in_its_place);
            if kept.is_none()
                && let Some(text) = &new.text
            {
                tables::set(table_in(table_in(document, "sections"), &new.name), "text", text.into());
                table_in(table_in(document, "sections"), &new.name).set_implicit(false);
            }
            names.push(kept.map_or(new.name.as_str(), |own| own.name));
        }
        for card in cards_in(document).iter_mut() {
            let section = card.get("section").and_then(|name| name.as_str());
            if let Some(place) = dealt.iter().position(|new| Some(new.name.as_str()) == section) {
                tables::set(card, "section", names[place].into());
            }
        }
    }
}
