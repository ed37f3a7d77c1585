//! Solutions that are on paper, and the puzzles that they spoil for good.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::runs::{LEAST_SECRET_PAR, Scope, Trial, has_legal_order};
use crate::puzzle::{Board, LampSet, Puzzle};
use crate::verify::proved::Proved;

/// A printed solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shown {
    /// The board that it is shown on.
    pub board: Arc<Board>,
    /// Its presses, in order.
    pub presses: Vec<usize>,
    /// Whether the lamps on the way are shown, so that each run of its presses solves something too.
    pub in_steps: bool,
}

impl Shown {
    /// An example, press by press.
    pub fn steps(board: &Arc<Board>, presses: &[usize]) -> Self {
        Self { board: board.clone(), presses: presses.into(), in_steps: true }
    }

    /// A proved puzzle as an example.
    pub fn example(proved: &Proved) -> Self {
        Self::steps(&proved.board().clone().into(), proved.key())
    }

    /// Presses that are shown only all together.
    pub fn whole(board: &Arc<Board>, presses: &[usize]) -> Self {
        Self { in_steps: false, ..Self::steps(board, presses) }
    }
}

/// The puzzles on one board that some printed solutions solve.
pub struct Spoiled<'a> {
    board: &'a Board,
    presses_by_effect: FxHashMap<LampSet, FxHashSet<Vec<usize>>>,
}

impl<'a> Spoiled<'a> {
    /// Tries all of them on a board.
    pub fn on(board: &'a Board, shown: &[Shown]) -> Self {
        let mut presses_by_effect = FxHashMap::<_, FxHashSet<_>>::default();
        let trial = Trial::on(board);
        for Shown { board: shown_on, presses, in_steps } in shown {
            let mut keep = |run: &[usize], effect: &LampSet| {
                if run.len() >= LEAST_SECRET_PAR || run.len() == presses.len() {
                    presses_by_effect.entry(effect.clone()).or_default().insert(run.to_vec());
                }
            };
            if *in_steps {
                trial.visit_runs(shown_on, presses, Scope::Anywhere, &mut keep);
            } else {
                trial.visit_whole(shown_on, presses, Scope::Anywhere, &mut keep);
            }
        }
        Self { board, presses_by_effect }
    }

    /// Whether a puzzle on that board is one of them.
    pub fn contains(&self, puzzle: &Puzzle) -> bool {
        let mut runs = self.presses_by_effect.get(&puzzle.difference()).into_iter().flatten();
        runs.any(|run| has_legal_order(self.board, puzzle, run))
    }
}
