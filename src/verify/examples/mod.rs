//! The puzzles that are printed beside the cards: worked examples, the chase and ready-rolled puzzles.
//!
//! Each is chosen so that it gives no card away, and none depends on the key of a scored card.
//!
//! A frozen record lists only the cards, so `--against` learns what else was printed by making these
//! choices again. **They must therefore never change**; `tests.rs` pins them.

mod chase;
mod invented;
mod rolled;
mod spoilers;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::edition::Proved;
use crate::format::Face;
use crate::puzzle::symmetry::{Shape, shape};
use crate::puzzle::{Board, LampSet, Puzzle};
use crate::solve::Solver;

pub use chase::Chased;
pub use rolled::Rolled;
pub(super) use spoilers::{LEAST_SECRET_PAR, Secrets};

/// The cards that examples must keep clear of. They need not be free of errors, since a published
/// edition may have some.
pub struct Deck<'a> {
    pub(super) solver: &'a Solver,
    pub(super) cards: Vec<Keyed<'a>>,
}

/// A card with the key that would be printed for it, if it has one.
pub(super) struct Keyed<'a> {
    pub face: &'a Face,
    pub key: Option<&'a [usize]>,
}

impl Deck<'_> {
    fn board(&self) -> &Board {
        self.solver.board()
    }

    fn prove(&self, puzzle: Puzzle) -> Option<Proved> {
        let outcome = self.solver.solve(&puzzle);
        Proved::new(self.board(), puzzle, outcome, None)
    }

    /// For each card, the lamps that must change.
    fn differences(&self) -> impl Iterator<Item = LampSet> {
        self.cards.iter().map(|card| card.face.puzzle.difference())
    }

    /// What some lamps look like, however they are turned, mirrored or shifted.
    fn shape(&self, lamps: &LampSet) -> Shape {
        shape(self.board(), &Puzzle::to_dark(lamps.clone()))
    }

    /// The shapes of all cards' differences.
    fn shapes(&self) -> FxHashSet<Shape> {
        self.differences().map(|lamps| self.shape(&lamps)).collect()
    }
}
