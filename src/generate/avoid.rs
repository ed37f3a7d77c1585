//! The puzzles that must not become cards.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Posed};

/// What one board's supply is held against.
pub(super) struct Avoided {
    twins: FxHashSet<Posed>,
    /// The key of a practice card with holes, by name. It may solve a card with other holes too.
    shown_key: Vec<String>,
}

impl Avoided {
    pub fn new(puzzles: &[Posed]) -> Self {
        Self { twins: puzzles.iter().map(Posed::identity).collect(), shown_key: Vec::new() }
    }

    /// Also avoids what these presses solve.
    pub fn show(&mut self, board: &Board, key: &[usize]) {
        self.shown_key = board.owned_names(key);
    }

    pub fn contains(&self, posed: &Posed) -> bool {
        self.twins.contains(&posed.identity()) || self.is_shown_solved(posed)
    }

    fn is_shown_solved(&self, Posed { board, puzzle }: &Posed) -> bool {
        let presses: Option<Vec<_>> = self.shown_key.iter().map(|name| board.switch_named(name)).collect();
        presses.is_some_and(|presses| presses.len() > 1 && board.effect(&presses) == puzzle.difference())
    }
}

/// A puzzle to avoid, as it would come up on this board with so many holes cut, if it could.
pub(super) fn on_board(posed: &Posed, board: &Arc<Board>, holes: usize) -> Option<Posed> {
    let (theirs, ours) = (posed.board.geometry(), board.geometry());
    if holes > 0 {
        return (posed.board.is_kin_of(board) && theirs.lamps() + holes == ours.lamps())
            .then(|| posed.clone());
    }
    // The same picture is avoided under another wiring too.
    (theirs.has_outline_of(ours) && theirs.holes() == ours.holes())
        .then(|| Posed { board: board.clone(), puzzle: posed.puzzle.clone() })
}
