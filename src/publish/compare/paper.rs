//! What the published paper shows besides its cards, held against today's.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::pair::Pair;
use crate::draft::Face;
use crate::publish::record::Record;
use crate::value::CardId;
use crate::verify::leaks::{Exposure, LEAST_SECRET_PAR, Scope, Secrets};

impl<'a> Pair<'a> {
    /// Each new scored card whose answer the published paper shows, by position, with what shows it.
    pub(super) fn solved_by_paper(self) -> BTreeMap<usize, String> {
        let new_puzzles = self.new_puzzles();
        if new_puzzles.is_empty() {
            return BTreeMap::new();
        }
        // The examples of a worksheet or a book have boards of their own.
        let shares_a_board =
            self.sole_boards().is_some() && !self.then().draft().game.about.product.is_for_pencil();
        let secrets = Secrets::new(
            new_puzzles.into_iter().map(|(index, face)| (&face.board, (index, &face.puzzle))),
            if shares_a_board { Scope::EveryBoard } else { Scope::Anywhere },
        );
        let mut solved = BTreeMap::new();
        for printed in self.record.printed() {
            for card in self.solved_by(&printed.exposure, &secrets) {
                solved.entry(card).or_insert_with(|| printed.noun.clone());
            }
        }
        solved
    }

    /// The scored cards that are new or have another puzzle, by position.
    fn new_puzzles(self) -> Vec<(usize, &'a Face)> {
        let published = self.then().positions();
        let is_mixed = self.sole_boards().is_none();
        let mut puzzles = Vec::new();
        for (index, card) in self.now.draft().cards.iter().enumerate() {
            let before = published.get(&card.face.id);
            let is_new = before.is_none_or(|&old| {
                let old = &self.then().draft().cards[old].face;
                old.puzzle != card.face.puzzle || is_mixed && old.board != card.face.board
            });
            if is_new && !card.face.practice {
                puzzles.push((index, &card.face));
            }
        }
        puzzles
    }

    /// A card of PAR 1 has no secret, unless its very key is all that is shown.
    fn solved_by(self, shown: &Exposure, secrets: &Secrets) -> Vec<usize> {
        let least = LEAST_SECRET_PAR.min(shown.presses.len());
        let mut cards = secrets.solved_by(shown);
        cards.retain(|&card| self.now.minimum(card).is_none_or(|par| par >= least));
        cards
    }

    /// What to say if a booklet printed now would have other ready-rolled puzzles than the published one.
    pub(super) fn rolled_change(self) -> Option<String> {
        if self.drafts().iter().any(|draft| !draft.game.about.product.has_presets()) {
            return None;
        }
        let [before, after] = [self.record, &Record::open(self.now)].map(rolled_patterns);
        let ids = before.keys().chain(after.keys());
        let first = ids.filter(|&id| before.get(id) != after.get(id)).map(CardId::to_string).min()?;
        Some(format!(
            "the ready-rolled puzzles differ from the published ones, from {first} on, so a guide \
             printed now fits only booklets printed now"
        ))
    }
}

/// The lamps of each ready-rolled puzzle, by its id. If a record leaves two guesses, the first counts.
fn rolled_patterns(record: &Record) -> FxHashMap<CardId, Vec<usize>> {
    let rows = record.shown.iter().rev();
    rows.filter_map(|row| Some((row.role.id.clone()?, row.puzzle.start.steps().collect()))).collect()
}
