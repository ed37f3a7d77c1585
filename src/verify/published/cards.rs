//! Each published card, beside the card that has its id now.

use rustc_hash::FxHashSet;

use super::boards::board_change;
use super::comparison::{Comparison, UNDO_OR_MEND};
use crate::verify::claims::{judge_key, reuse};
use crate::verify::finding::{Code, Finding};
use crate::verify::report::Report;

impl Comparison<'_> {
    /// The findings on cards that were published, in their order.
    pub(super) fn published_cards(self) -> Vec<Finding> {
        let positions = self.now.positions();
        let is_mixed = self.sole_boards().is_none();
        let retired: FxHashSet<_> = self.now.draft.game.retired.iter().collect();
        let mut findings = Vec::new();
        for (old_index, card) in self.then.draft.cards.iter().enumerate() {
            let id = &card.face.id;
            if let Some(&index) = positions.get(id) {
                findings.extend(is_mixed.then(|| self.own_board_change(old_index, index)).flatten());
                findings.extend(self.card_changes(old_index, index));
            } else if !retired.contains(id) {
                let fix = "put it back, or list its id under `retired`";
                findings.push(Code::CARD_REMOVED.on(
                    &card.face.id,
                    &card.place,
                    "this published card is gone",
                    fix,
                ));
            }
        }
        findings
    }

    /// A finding for each card whose id was not published.
    pub(super) fn added_cards(self) -> Vec<Finding> {
        let published = self.then.positions();
        // An id that is still listed as retired has its finding already.
        let mut once_retired: FxHashSet<_> = self.then.draft.game.retired.iter().collect();
        for id in &self.now.draft.game.retired {
            once_retired.remove(id);
        }
        let mut findings = Vec::new();
        for card in &self.now.draft.cards {
            if published.contains_key(&card.face.id) {
                continue;
            }
            findings.push(reuse(card, &once_retired).unwrap_or_else(|| {
                Code::CARD_ADDED.on(&card.face.id, &card.place, "new since the published edition", "")
            }));
        }
        findings
    }

    fn own_board_change(self, old_index: usize, index: usize) -> Option<Finding> {
        let card = &self.now.draft.cards[index];
        let change = board_change(&self.then.draft.cards[old_index].face.board, &card.face.board)?;
        Some(Code::BOARD_CHANGED.on(&card.face.id, &card.place, change, UNDO_OR_MEND))
    }

    fn card_changes(self, old_index: usize, index: usize) -> Vec<Finding> {
        let card = &self.now.draft.cards[index];
        let mut findings = Vec::new();
        if let Some(change) = self.face_change(old_index, index) {
            findings.push(Code::CARD_CHANGED.on(&card.face.id, &card.place, change, UNDO_OR_MEND));
        }
        if let Some(fault) = self.broken_key(old_index, index) {
            findings.push(Code::KEY_BROKEN.on(&card.face.id, &card.place, fault, ""));
        }
        if let Some(change) = self.practice_change(old_index, index) {
            findings.push(Code::PRACTICE_CHANGED.on(&card.face.id, &card.place, change, ""));
        }
        findings
    }

    fn face_change(self, old_index: usize, index: usize) -> Option<String> {
        // The old PAR is the one that was printed, true or not; the new one is the one that would be.
        let printed_par = stated_par(self.then, old_index).or(self.then.minimum(old_index));
        let new_par = self.now.minimum(index).or(stated_par(self.now, index));
        let before = facts(self.then, old_index, printed_par);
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
        let face = &self.now.draft.cards[index].face;
        let mut key = Vec::new();
        for name in self.then.draft.cards[old_index].face.board.names(self.then.key(old_index)?) {
            let Some(switch) = face.board.switch_named(name) else {
                return Some(format!("the published key presses {name}, which is gone"));
            };
            key.push(switch);
        }
        let (_, fault) = judge_key(&face.board, &face.puzzle, &key, self.now.minimum(index))?;
        Some(format!("the published key {fault}"))
    }

    fn practice_change(self, old_index: usize, index: usize) -> Option<String> {
        let was_practice = self.then.draft.cards[old_index].face.practice;
        let message = match (was_practice, self.now.draft.cards[index].face.practice) {
            (true, false) => "it is now scored, but the published rules print its solution",
            (false, true) => "it is now for practice, but it was published as a scored card",
            _ => return None,
        };
        Some(message.into())
    }
}

fn stated_par(report: &Report, index: usize) -> Option<usize> {
    report.draft.cards[index].par.map(|par| par.0)
}

/// What a card's face says about its puzzle, by name.
fn facts(report: &Report, index: usize, par: Option<usize>) -> [(&'static str, String); 4] {
    let (puzzle, board) = (&report.draft.cards[index].face.puzzle, &report.draft.cards[index].face.board);
    [
        ("START", board.list(puzzle.start.on())),
        ("TARGET", board.list(puzzle.target.on())),
        ("PAR", par.map_or("unknown".into(), |par| par.to_string())),
        ("LIT ONLY", puzzle.lit_only.to_string()),
    ]
}
