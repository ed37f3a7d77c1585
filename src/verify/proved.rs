//! A puzzle whose minimum is proved.

use std::sync::Arc;

use crate::puzzle::{Board, Puzzle};
use crate::solve::{Outcome, Solution, Solver};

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
    pub(super) fn replayed(
        board: &Arc<Board>,
        puzzle: Puzzle,
        first: Solution,
        stated: Option<Vec<usize>>,
    ) -> Self {
        let proved = Self { board: board.clone(), puzzle, first, stated };
        assert!(
            proved.key().len() == proved.par() && proved.puzzle.replay(board, proved.key()).is_ok(),
            "a false key passed"
        );
        proved
    }

    /// A puzzle on a solver's board, or the verdict that stands in its way.
    pub fn solve(solver: &Solver, puzzle: Puzzle) -> Result<Self, Outcome> {
        match solver.solve(&puzzle) {
            Outcome::Solved(first) => Ok(Self::replayed(solver.board(), puzzle, first, None)),
            other => Err(other),
        }
    }

    /// The same with some presses as its key, if they are a shortest one.
    pub fn with_key(self, key: Vec<usize>) -> Option<Self> {
        let holds = key.len() == self.par() && self.puzzle.replay(&self.board, &key).is_ok();
        holds.then_some(Self { stated: Some(key), ..self })
    }

    /// The board on which it was proved.
    pub fn board(&self) -> &Arc<Board> {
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
