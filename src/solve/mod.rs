//! Exact minima, and what else can be computed about a board. `docs/proofs.md` has the arguments.

pub mod analysis;
mod branch;
pub mod chase;
mod difficulty;
mod free;
mod information;
mod linear;
mod lit;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod trellis;
mod walsh;

use std::sync::Arc;

pub use difficulty::Difficulty;
pub use linear::Linear;
pub use sweep::Distances;

use crate::puzzle::{Bits, Board, Puzzle};

/// The work allowed per card unless the user says otherwise, in millions of steps. A step is about
/// one operation on a machine word.
pub const DEFAULT_LIMIT: u64 = 4_000;

/// The largest table of minima has an entry for each of 2^25 patterns.
pub const TABLE_BITS: usize = 25;

/// The first shortest key in switch order.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The presses. Their number is the minimum.
    pub key: Vec<usize>,
    /// How many sets of switches are as short; `None` under LIT ONLY, or if too many to count.
    pub count: Option<u64>,
}

/// Why no presses solve a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Every switch flips an even number of these lamps, yet an odd number must change.
    Parity(Bits),
    /// LIT ONLY: these lamps are wired to no others, must change, and are all OFF at START.
    NoFirstPress(Bits),
    /// LIT ONLY: these lamps are wired to no others, must change, and are all ON at TARGET.
    NoLastPress(Bits),
    /// LIT ONLY: a search of every position found no way.
    NoLegalOrder,
}

/// What is known when a search meets its limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// No key is shorter.
    pub lower: usize,
    /// The length of a key that was found.
    pub upper: Option<usize>,
}

/// The solver's verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The minimum is proved.
    Solved(Solution),
    /// It is proved that there is no key.
    Unsolvable(Obstacle),
    /// The limit was met first.
    Unproven(Bounds),
}

impl Outcome {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }

    /// The word for this verdict in JSON.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Unsolvable(_) => "unsolvable",
            Self::Unproven(_) => "unproven",
        }
    }
}

/// Solves puzzles on one board. Work that depends on the board alone is done once, and a verdict
/// never depends on what was solved before, so threads can share a solver.
pub struct Solver {
    board: Arc<Board>,
    linear: Linear,
    free: free::Methods,
    lit: lit::Tables,
    steps: u64,
}

impl Solver {
    /// A solver that spends at most `limit` million steps on a puzzle.
    pub fn new(board: Arc<Board>, limit: u64) -> Self {
        let linear = Linear::new(&board);
        let free = free::Methods::new(&linear);
        Self { board, linear, free, lit: lit::Tables::default(), steps: limit.saturating_mul(1_000_000) }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The wiring as linear algebra.
    pub fn linear(&self) -> &Linear {
        &self.linear
    }

    /// The limit, in millions of steps.
    pub fn limit(&self) -> u64 {
        self.steps / 1_000_000
    }

    /// Proves a puzzle's minimum, or that it has none, or says how far it got.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        if let Some(solved) = self.read_off_lit(puzzle) {
            return solved;
        }
        let difference = puzzle.difference();
        match self.linear.any_key(&difference) {
            Err(lamps) => Outcome::Unsolvable(Obstacle::Parity(lamps)),
            Ok(any) if puzzle.lit_only => self.solve_lit(puzzle, &any),
            Ok(any) => {
                self.solve_free(&difference, &any, self.steps).map_or_else(Outcome::Unproven, Outcome::Solved)
            }
        }
    }
}

/// Steps left to spend.
struct Budget(u64);

impl Budget {
    /// Pays for some work, or returns `None` if too little is left.
    fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}

/// The shortest sets of switches that a search has met, each offered once.
#[derive(Default)]
struct Shortest {
    first: Option<Bits>,
    count: u64,
}

impl Shortest {
    fn length(&self) -> usize {
        self.first.as_ref().map_or(usize::MAX, Bits::count)
    }

    fn offer(&mut self, key: &Bits) {
        if key.count() < self.length() {
            *self = Self { first: Some(key.clone()), count: 1 };
        } else if key.count() == self.length() {
            self.count += 1;
            self.first = self.first.take().filter(|first| first.precedes(key)).or_else(|| Some(key.clone()));
        }
    }

    fn into_solution(self) -> Option<Solution> {
        Some(Solution { key: self.first?.iter().collect(), count: Some(self.count) })
    }
}
