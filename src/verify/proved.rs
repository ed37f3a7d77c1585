//! A puzzle whose minimum is proved.

use std::sync::Arc;

use crate::puzzle::{Board, Puzzle};
use crate::solve::{Outcome, Solution};

/// A puzzle on its board, with a shortest key.
#[derive(Clone, Debug)]
pub struct Proved {
    board: Arc<Board>,
    puzzle: Puzzle,
    first: Solution,
    stated: Option<Vec<usize>>,
}

impl Proved {
    /// The last gate before print: whichever method or author a key came from, it is replayed here.
    pub(super) fn new(
        board: &Arc<Board>,
        puzzle: Puzzle,
        outcome: Outcome,
        stated: Option<Vec<usize>>,
    ) -> Option<Self> {
        let Outcome::Solved(first) = outcome else { return None };
        let proved = Self { board: board.clone(), puzzle, first, stated };
        assert!(
            proved.key().len() == proved.par() && proved.puzzle.replay(board, proved.key()).is_ok(),
            "a false key passed"
        );
        Some(proved)
    }

    /// The board on which it was proved.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// START, TARGET and the kind of play.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The minimum.
    pub fn par(&self) -> usize {
        self.first.key.len()
    }

    /// The key to print: the stated one, or else the first shortest.
    pub fn key(&self) -> &[usize] {
        self.stated.as_deref().unwrap_or(&self.first.key)
    }

    /// The solver's own key, whichever one the author stated.
    pub fn first_key(&self) -> &[usize] {
        &self.first.key
    }

    /// The number of shortest sets of switches, where it is counted.
    pub fn solutions(&self) -> Option<u64> {
        self.first.count
    }

    /// The estimate of its difficulty.
    #[cfg(test)]
    pub fn difficulty(&self) -> crate::solve::Difficulty {
        crate::solve::Difficulty::estimate(&self.board, &self.puzzle, &self.first)
    }
}
