//! Each published card, beside the card that has its id now.

use rustc_hash::FxHashMap;

use super::boards::{board_change, is_drawn_otherwise};
use super::pair::Pair;
use crate::draft::Face;
use crate::verify::{Report, judge_key};

/// What has become of a published card, each change in words for the author.
#[derive(Default)]
pub(super) struct CardChanges {
    /// Where it stands today, unless it is gone.
    pub position: Option<usize>,
    /// Its own board, where cards have several.
    pub board: Option<String>,
    /// Its START, TARGET, PAR, rule or letters.
    pub face: Option<String>,
    /// Why its published key no longer holds.
    pub key: Option<String>,
    /// That it is now for practice, or no longer is.
    pub practice: Option<String>,
    /// Whether its published picture of the board would now mislead.
    pub is_redrawn: bool,
}

impl Pair<'_> {
    pub(super) fn published_cards(self) -> Vec<CardChanges> {
        let ([then, now], positions) = (self.drafts(), self.now.positions());
        let is_mixed = self.sole_boards().is_none();
        // Many cards share a board, so each pair of boards is compared once.
        let mut boards = FxHashMap::default();
        let mut changes_of = |old_index: usize| {
            let old = &then.cards[old_index].face;
            let Some(&index) = positions.get(&old.id) else { return CardChanges::default() };
            let (was, is) = (&old.board, &now.cards[index].face.board);
            let (board, is_redrawn) = boards
                .entry((was, is))
                .or_insert_with(|| (board_change(was, is), is_drawn_otherwise(was, is)));
            CardChanges {
                position: Some(index),
                board: board.clone().filter(|_| is_mixed),
                face: self.face_change(old_index, index),
                key: self.broken_key(old_index, index),
                practice: self.practice_change(old_index, index),
                is_redrawn: *is_redrawn,
            }
        };
        (0..then.cards.len()).map(&mut changes_of).collect()
    }

    /// The positions of the cards whose ids were not published.
    pub(super) fn added_cards(self) -> Vec<usize> {
        let (published, cards) = (self.then().positions(), &self.now.draft().cards);
        (0..cards.len()).filter(|&index| !published.contains_key(&cards[index].face.id)).collect()
    }

    fn face_change(self, old_index: usize, index: usize) -> Option<String> {
        // The old PAR is the one that was printed, true or not; the new one is the one that would be.
        let printed_par = stated_par(self.then(), old_index).or(self.then().minimum(old_index));
        let new_par = self.now.minimum(index).or(stated_par(self.now, index));
        let before = facts(self.then(), old_index, printed_par);
        let after = facts(self.now, index, new_par);
        let mut changes = Vec::new();
        for ((name, was), (_, is)) in before.into_iter().zip(after) {
            if was != is {
                changes.push(format!("{name} was {was} and is now {is}"));
            }
        }
        (!changes.is_empty()).then(|| changes.join("; "))
    }

    fn broken_key(self, old_index: usize, index: usize) -> Option<String> {
        let face = &self.now.draft().cards[index].face;
        let mut key = Vec::new();
        for name in self.then().draft().cards[old_index].face.board.names(self.then().key(old_index)?) {
            let Some(switch) = face.board.switch_named(name) else {
                return Some(format!("the published key presses {name}, which is gone"));
            };
            key.push(switch);
        }
        let (_, fault) = judge_key(&face.board, &face.puzzle, &key, self.now.minimum(index))?;
        Some(format!("the published key {fault}"))
    }

    fn practice_change(self, old_index: usize, index: usize) -> Option<String> {
        let was_practice = self.then().draft().cards[old_index].face.practice;
        let message = match (was_practice, self.now.draft().cards[index].face.practice) {
            (true, false) => "it is now scored, but the published rules print its solution",
            (false, true) => "it is now for practice, but it was published as a scored card",
            _ => return None,
        };
        Some(message.into())
    }
}

fn stated_par(report: &Report, index: usize) -> Option<usize> {
    report.draft().cards[index].par.map(|par| par.0)
}

/// What a card's face says about its puzzle, by name.
fn facts(report: &Report, index: usize, par: Option<usize>) -> [(&'static str, String); 5] {
    let card = &report.draft().cards[index];
    let Face { puzzle, board, letters, .. } = &card.face;
    let no_par = if card.impossible { "none, as it is impossible" } else { "unknown" };
    [
        ("START", board.describe(&puzzle.start)),
        ("TARGET", board.describe(&puzzle.target)),
        ("PAR", par.map_or(no_par.into(), |par| par.to_string())),
        ("its rule", puzzle.rule.label().into()),
        ("its lettering", letters.clone().unwrap_or_else(|| "none".into())),
    ]
}
