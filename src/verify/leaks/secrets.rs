//! Which cards some printed presses solve.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::runs::{Exposure, Scope, Trial, has_legal_order};
use crate::puzzle::{Board, Lights, Puzzle, group_by_board};

/// Puzzles that nothing printed may solve, each under the position of its card.
pub struct Secrets<'a> {
    boards: Vec<OnBoard<'a>>,
    scope: Scope,
}

/// The secrets of one board.
struct OnBoard<'a> {
    trial: Trial<'a>,
    by_gap: FxHashMap<Lights, Vec<(usize, &'a Puzzle)>>,
}

impl<'a> Secrets<'a> {
    pub fn new(cards: impl IntoIterator<Item = (&'a Arc<Board>, (usize, &'a Puzzle))>, scope: Scope) -> Self {
        let mut boards = Vec::new();
        for (board, puzzles) in group_by_board(cards) {
            let mut by_gap = FxHashMap::<_, Vec<_>>::default();
            for (card, puzzle) in puzzles {
                by_gap.entry(puzzle.gap(board)).or_default().push((card, puzzle));
            }
            boards.push(OnBoard { trial: Trial::on(board), by_gap });
        }
        Self { boards, scope }
    }

    /// Whether a printed solution solves none of the cards.
    pub fn withstand(&self, shown: &Exposure) -> bool {
        self.solved_by(shown).is_empty()
    }

    /// The cards that it does solve. A card can come several times.
    pub fn solved_by(&self, shown: &Exposure) -> Vec<usize> {
        let mut cards = Vec::new();
        for OnBoard { trial, by_gap } in &self.boards {
            trial.visit(shown, self.scope, &mut |presses, effect| {
                let alike = by_gap.get(effect).into_iter().flatten();
                let solved = alike.filter(|(_, puzzle)| has_legal_order(trial.board, puzzle, presses));
                cards.extend(solved.map(|(card, _)| *card));
            });
        }
        cards
    }
}
