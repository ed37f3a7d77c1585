//! Generated cards, in place of an edition's own or after them.

use std::path::PathBuf;

use super::keys::put;
use super::manuscript::{Manuscript, card_in, drop_unused_sections};
use super::recipe::Recipe;
use super::riddle::has_letters;
use super::tables::{self, parsed};
use crate::draft::{Boards, Draft};
use crate::error::Error;
use crate::generate::{Deck, Request, Wording, Writer};
use crate::solve::Solvers;
use crate::verify::Quiet;

impl Manuscript {
    /// An edition for each sheet of a recipe, with all of this one but its cards.
    pub fn with_new_cards(
        &self,
        recipe: &Recipe,
        solvers: &Solvers,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Self>, Error> {
        let mut request = recipe.request_for_all(self.draft())?;
        request.practice = self.draft().cards.iter().any(|card| card.face.practice);
        request.keep_clear_of_avoided(&self.draft().game, solvers)?;
        request.leave_room_for_examples(self.draft().game.about.product);
        let decks = recipe.deal(request.clone(), solvers, notes)?;

        let mut head = self.document_with_cards()?;
        let preface = tables::comments_above(card_in(&mut head, 0));
        head.remove("card");
        if let Some(spelling) = &request.spelling {
            tables::set(&mut head, "spells", spelling.text.as_str().into());
        } else if has_letters(self.draft()) {
            self.remove_question(&mut head);
        }
        let mut empty = Draft::new(self.draft().game.clone(), Vec::new());
        if !recipe.keeps_boards() {
            tables::remove(&mut head, "boards");
            self.declare(&mut head, None, &request.boards[0]);
            empty.game.boards = Boards::only(request.boards[0].clone());
        }

        let mut editions = Vec::new();
        for (deck, number) in decks.iter().zip(1..) {
            let set = (recipe.sheets > 1).then(|| format!("{number:02}"));
            put(&mut head, "set", &set.as_deref().into());
            let prefix = set.as_ref().map(|code| format!("S{code}-"));
            let cards = self.written(&empty, &request, deck, Wording { prefix, ..Wording::default() })?;
            let mut document =
                parsed(&format!("{}\n\n{preface}{}", head.to_string().trim_end(), cards.trim_start()));
            let chapters = deck.chapters(self.draft().game.about.language());
            if chapters.is_empty() {
                self.share_among_sections(&mut document, recipe.models(self.draft()));
            } else {
                self.write_chapters(&mut document, &chapters);
            }
            drop_unused_sections(&mut document);
            editions.push(self.rewritten_as(&self.path_of_set(set.as_deref()), document)?);
        }
        Ok(editions)
    }

    /// The edition with a recipe's cards at its end. None is a twin of a card that it has.
    pub fn with_more_cards(
        &self,
        recipe: &Recipe,
        solvers: &Solvers,
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let draft = self.draft();
        let mut request = recipe.request_for_more(draft)?;
        request.keep_clear_of_avoided(&draft.game, solvers)?;
        request.keep_clear_of(&draft.clone().check_with(solvers, &Quiet));
        let decks = recipe.deal(request.clone(), solvers, notes)?;
        let last = &draft.cards[draft.cards.len() - 1].face;
        let prefix = last.id.trim_end_matches(|c: char| c.is_ascii_digit());
        let wording = Wording {
            prefix: (!prefix.is_empty()).then(|| prefix.into()),
            section: last.section.clone(),
            ..Wording::default()
        };
        let cards = self.written(draft, &request, &decks[0], wording)?;
        self.rewritten(format!("{}\n{cards}", self.document_with_cards()?.to_string().trim_end()))
    }

    /// The text of a deck's cards, after that of any board that an edition lacks.
    fn written(
        &self,
        earlier: &Draft,
        request: &Request,
        deck: &Deck,
        wording: Wording,
    ) -> Result<String, Error> {
        let boards: Vec<_> = request.boards.iter().map(|board| ("board".to_owned(), board.clone())).collect();
        Ok(Writer { wording: &wording, boards: &boards, folder: self.folder() }.addition(earlier, deck)?)
    }

    /// The file of a class set, or else this edition's own.
    pub(super) fn path_of_set(&self, code: Option<&str>) -> PathBuf {
        code.map_or(self.path().into(), |code| self.folder().join(format!("set-{code}.toml")))
    }
}
