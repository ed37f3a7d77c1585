//! The puzzles that must not become cards.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Posed};
use crate::verify::leaks::{Exposure, Spoiled};

/// What one board's supply is held against.
pub(super) struct Avoided<'a> {
    board: &'a Board,
    twins: FxHashSet<Posed>,
    shown: Vec<Exposure>,
    /// What those solve on the board before any holes are cut.
    spoiled: Spoiled<'a>,
}

impl<'a> Avoided<'a> {
    pub fn new(board: &'a Board, puzzles: &[Posed], shown: &[Exposure]) -> Self {
        let twins = puzzles.iter().map(Posed::identity).collect();
        Self { board, twins, shown: shown.into(), spoiled: Spoiled::on(board, shown) }
    }

    /// Also avoids what this solves.
    pub fn show(&mut self, shown: Exposure) {
        self.shown.push(shown);
        self.spoiled = Spoiled::on(self.board, &self.shown);
    }

    pub fn contains(&self, posed: &Posed) -> bool {
        if self.twins.contains(&posed.identity()) {
            return true;
        }
        if *posed.board == *self.board {
            return self.spoiled.contains(&posed.puzzle);
        }
        Spoiled::on(&posed.board, &self.shown).contains(&posed.puzzle)
    }
}

/// A puzzle to avoid, as it would come up on this board with so many holes cut, if it could.
pub(super) fn on_board(posed: &Posed, board: &Arc<Board>, holes: usize) -> Option<Posed> {
    let (theirs, ours) = (posed.board.geometry(), board.geometry());
    if posed.board.states() != board.states() {
        return None;
    }
    if holes > 0 {
        return (posed.board.is_kin_of(board) && theirs.lamps() + holes == ours.lamps())
            .then(|| posed.clone());
    }
    // The same picture is avoided under another wiring too.
    (theirs.has_outline_of(ours) && theirs.holes() == ours.holes())
        .then(|| Posed { board: board.clone(), puzzle: posed.puzzle.clone() })
}
