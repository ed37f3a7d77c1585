//! Changes to an edition's sections, which in a book are its chapters.

use toml_edit::DocumentMut;

use super::cards::gone;
use super::chapters::Chapter;
use super::manuscript::{Manuscript, cards_in};
use super::tables::{self, table_in};
use crate::draft::Face;
use crate::error::{Error, Problem, quoted};

impl Manuscript {
    /// Gives all cards of a section, and its look, another name.
    pub fn rename_section(&self, old: &str, new: &str) -> Result<Self, Error> {
        self.check_section_name(new)?;
        let mut document = self.document_with_cards()?;
        for (table, card) in cards_in(&mut document).iter_mut().zip(&self.draft().cards) {
            if card.face.section.as_deref() == Some(old) {
                tables::set(table, "section", new.into());
            }
        }
        if document.contains_key("sections") {
            tables::rename(table_in(&mut document, "sections"), old, new);
        }
        self.rewritten(document)
    }

    /// Begins a new section at a card. It runs to where that card's old section ended.
    pub fn add_section(&self, name: &str, position: usize) -> Result<Self, Error> {
        self.check_section_name(name)?;
        let cards = &self.draft().cards;
        let old = &cards.get(position).ok_or_else(|| gone("puzzle"))?.face.section;
        if old.is_some() && cards[..position].iter().all(|card| card.face.section != *old) {
            let cause = format!("{} begins at that puzzle", quoted(old.as_deref().unwrap_or_default()));
            return Err(Problem::new(cause, "choose a later one").into());
        }
        let mut document = self.document_with_cards()?;
        let count = cards[position..].iter().take_while(|card| card.face.section == *old).count();
        for table in cards_in(&mut document).iter_mut().skip(position).take(count) {
            tables::set(table, "section", name.into());
        }
        // A table of its own lets it outlast new puzzles.
        table_in(table_in(&mut document, "sections"), name).set_implicit(false);
        self.rewritten(document)
    }

    fn check_section_name(&self, name: &str) -> Result<(), Problem> {
        if name.trim().is_empty() {
            return Err(Problem::new("the name is empty", "write a name"));
        }
        if self.draft().cards.iter().any(|card| card.face.section.as_deref() == Some(name.trim())) {
            return Err(Problem::new(format!("{} is taken", quoted(name)), "choose another name"));
        }
        Ok(())
    }

    /// Gives each chapter, and each other section that has a look, an even share of some new cards. A bare
    /// heading such as LIT ONLY tells of the old cards, and goes with them. So does a generated chapter, unless the
    /// new cards have `models`, whose sections they take.
    pub(super) fn share_among_sections(&self, document: &mut DocumentMut, models: Option<Vec<&Face>>) {
        let about = &self.draft().game.about;
        let has_look = |name: &str| about.look.sections.iter().any(|section| section.name == name);
        let mut chapters = Chapter::all(self.draft());
        chapters.retain(|chapter| about.product.is_paperback() || has_look(chapter.name));
        chapters.retain(|chapter| !chapter.tells_of_its_puzzles());
        let cards = cards_in(document).iter_mut();
        let scored: Vec<_> = cards.filter(|card| !card.contains_key("practice")).collect();
        let count = scored.len();
        for (index, card) in scored.into_iter().enumerate() {
            let name = match &models {
                Some(models) => models[index].section.as_deref(),
                None => chapters.get(index * chapters.len() / count).map(|chapter| chapter.name),
            };
            if let Some(name) = name {
                tables::set(card, "section", name.into());
            }
        }
    }
}
