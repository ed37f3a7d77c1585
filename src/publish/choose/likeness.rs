//! What the puzzles on the first card's board look like. A chosen puzzle should resemble none of them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::draft::Role;
use crate::puzzle::symmetry::{Likeness, likeness};
use crate::puzzle::{Board, Lights, Puzzle, Rule};
use crate::verify::leaks::Deck;
use crate::verify::{Proved, Shown};

impl Deck<'_> {
    /// The board that examples are played on.
    pub fn board(&self) -> &Arc<Board> {
        self.solver.board()
    }

    pub(super) fn prove(&self, puzzle: Puzzle) -> Option<Proved> {
        Proved::solve(self.solver, puzzle).ok()
    }

    /// A puzzle on that board, as it is shown.
    pub(super) fn show(&self, role: Role, proved: Proved) -> Shown {
        Shown::chosen(role, &self.cards[0].face.base.board, proved)
    }

    /// For each card on that board, the flips that its lamps need.
    pub(super) fn gaps(&self) -> impl Iterator<Item = Lights> {
        let alike = self.cards.iter().filter(|card| card.face.board == *self.board());
        alike.map(|card| card.face.puzzle.gap(self.board()))
    }

    /// What a gap looks like, however it is turned, mirrored or shifted.
    pub(super) fn likeness(&self, gap: &Lights) -> Likeness {
        likeness(self.board(), &Puzzle { start: self.board().dark(), target: gap.clone(), rule: Rule::Free })
    }

    /// The likenesses of all cards' gaps.
    pub(super) fn likenesses(&self) -> FxHashSet<Likeness> {
        self.gaps().map(|gap| self.likeness(&gap)).collect()
    }
}
