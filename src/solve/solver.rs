//! The solver of one board.

use std::sync::Arc;

use super::budget::{Budget, MILLION};
use super::free::Free;
use super::linear::Linear;
use super::lit::Lit;
use super::outcome::{Obstacle, Outcome};
use super::sweep::{Distances, TABLE_BITS};
use crate::puzzle::{Board, Lights, Puzzle, Rule};

/// The work allowed per card unless the user says otherwise, in millions of steps. A step is about
/// one operation on a machine word.
pub const DEFAULT_LIMIT: u64 = 4_000;

/// This many steps take some tenths of a second.
const NOTICEABLE: u64 = 1 << 28;

/// Solves puzzles on one board. Work that depends on the board alone is done once, and a verdict
/// never depends on what was solved before, so threads can share a solver.
pub struct Solver {
    free: Arc<Free>,
    pub(super) lit: Lit,
    steps: u64,
}

impl Solver {
    /// A solver that spends at most `limit` million steps on a puzzle.
    pub fn new(board: Arc<Board>, limit: u64) -> Self {
        let free = Arc::new(Free::new(board));
        Self { lit: Lit::new(free.clone()), free, steps: Budget::of_limit(limit).0 }
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.free.board
    }

    /// The wiring as linear algebra.
    pub fn linear(&self) -> &Linear {
        &self.free.linear
    }

    /// The limit, in millions of steps.
    pub fn limit(&self) -> u64 {
        self.steps / MILLION
    }

    /// The steps that it takes to weigh all keys of a puzzle.
    pub fn full_cost(&self) -> u64 {
        self.free.full_cost()
    }

    /// Whether a single puzzle can take a noticeable time.
    pub fn may_be_slow(&self, is_ordered: bool) -> bool {
        let is_hard = self.full_cost() > NOTICEABLE && self.linear().rank() > TABLE_BITS;
        is_hard || is_ordered && self.board().lamps() > TABLE_BITS
    }

    /// The free minimum of every reachable difference, by [`Linear::index`], if the rank allows.
    pub fn free_distances(&self) -> Option<&Distances> {
        self.free.distances()
    }

    /// The LIT ONLY minimum from every START to `target`, if the board is small enough.
    pub fn lit_distances(&self, target: &Lights) -> Option<Arc<Distances>> {
        self.lit.distances(target)
    }

    /// Proves a puzzle's minimum, or that it has none, or says how far it got.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        if let Some(solved) = self.lit.read_off(puzzle) {
            return solved;
        }
        let difference = puzzle.difference();
        match self.linear().any_key(&difference) {
            Err(lamps) => Outcome::Unsolvable(Obstacle::Parity(lamps)),
            Ok(any) if puzzle.rule == Rule::LitOnly => self.lit.solve(puzzle, &any, self.steps),
            Ok(any) => {
                self.free.solve(&difference, &any, self.steps).map_or_else(Outcome::Unproven, Outcome::Solved)
            }
        }
    }
}
