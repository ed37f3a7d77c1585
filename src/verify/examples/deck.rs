//! The cards that examples must keep clear of.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::runs::Scope;
use crate::draft::Face;
use crate::puzzle::symmetry::{Likeness, likeness};
use crate::puzzle::{Board, LampSet, Puzzle};
use crate::solve::Solver;
use crate::verify::proved::Proved;

/// The cards that examples must keep clear of. They need not be free of errors, since a published
/// edition may have some.
pub struct Deck<'a> {
    pub(in crate::verify) solver: &'a Solver,
    pub(in crate::verify) cards: Vec<Keyed<'a>>,
    pub(in crate::verify) scope: Scope,
}

/// A card with the key that would be printed for it, if it has one.
pub struct Keyed<'a> {
    pub face: &'a Face,
    pub key: Option<&'a [usize]>,
}

impl Deck<'_> {
    /// The board that examples are played on.
    pub(super) fn board(&self) -> &Arc<Board> {
        self.solver.board()
    }

    pub(super) fn prove(&self, puzzle: Puzzle) -> Option<Proved> {
        let outcome = self.solver.solve(&puzzle);
        Proved::new(self.board(), puzzle, outcome, None)
    }

    /// For each card on that board, the lamps that must change.
    pub(super) fn differences(&self) -> impl Iterator<Item = LampSet> {
        let alike = self.cards.iter().filter(|card| card.face.board == *self.board());
        alike.map(|card| card.face.puzzle.difference())
    }

    /// What some lamps look like, however they are turned, mirrored or shifted.
    pub(super) fn likeness(&self, lamps: &LampSet) -> Likeness {
        likeness(self.board(), &Puzzle::to_dark(lamps.clone()))
    }

    /// The likenesses of all cards' differences.
    pub(super) fn likenesses(&self) -> FxHashSet<Likeness> {
        self.differences().map(|lamps| self.likeness(&lamps)).collect()
    }
}
