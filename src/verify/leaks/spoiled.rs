//! The puzzles that printed solutions spoil for good.

use rustc_hash::{FxHashMap, FxHashSet};

use super::runs::{Exposure, Scope, Trial, has_legal_order};
use crate::puzzle::{Board, Lights, Puzzle};

/// The puzzles on one board that some printed solutions solve.
pub struct Spoiled<'a> {
    board: &'a Board,
    presses_by_effect: FxHashMap<Lights, FxHashSet<Vec<usize>>>,
}

impl<'a> Spoiled<'a> {
    /// Tries all of them on a board.
    pub fn on(board: &'a Board, solutions: &[Exposure]) -> Self {
        let mut presses_by_effect = FxHashMap::<_, FxHashSet<_>>::default();
        let trial = Trial::on(board);
        for shown in solutions {
            trial.visit(shown, Scope::Anywhere, &mut |run, effect| {
                presses_by_effect.entry(effect.clone()).or_default().insert(run.to_vec());
            });
        }
        Self { board, presses_by_effect }
    }

    /// Whether a puzzle on that board is one of them.
    pub fn contains(&self, puzzle: &Puzzle) -> bool {
        let mut runs = self.presses_by_effect.get(&puzzle.gap(self.board)).into_iter().flatten();
        runs.any(|run| has_legal_order(self.board, puzzle, run))
    }
}
