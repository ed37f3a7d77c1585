//! The solver of one board.

use std::sync::Arc;

use super::budget::{Budget, MILLION};
use super::free::Free;
use super::linear::Linear;
use super::modular::{Algebra, Modular};
use super::ordered::Ordered;
use super::outcome::{Obstacle, Outcome};
use super::size::Size;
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
    board: Arc<Board>,
    methods: Methods,
    steps: u64,
}

enum Methods {
    /// For two states: free play, and each rule with an order.
    Binary(Arc<Free>, Vec<(Rule, Ordered)>),
    /// For more, which have only free play.
    Modular(Modular),
}

/// A board's wiring after elimination, in the form that its number of states calls for.
pub enum Eliminated<'a> {
    /// Two states.
    Binary(&'a Linear),
    /// More.
    Modular(&'a Algebra),
}

impl Solver {
    /// A solver that spends at most `limit` million steps on a puzzle.
    pub fn new(board: Arc<Board>, limit: u64) -> Self {
        let methods = if board.has_more_states() {
            Methods::Modular(Modular::new(&board))
        } else {
            let free = Arc::new(Free::new(board.clone()));
            let ordered = Rule::KEYS.map(|(_, rule)| (rule, Ordered::new(rule, free.clone())));
            Methods::Binary(free, ordered.into())
        };
        Self { board, methods, steps: Budget::of_limit(limit).0 }
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The wiring as linear algebra.
    pub fn eliminated(&self) -> Eliminated<'_> {
        match &self.methods {
            Methods::Binary(free, _) => Eliminated::Binary(&free.linear),
            Methods::Modular(modular) => Eliminated::Modular(&modular.algebra),
        }
    }

    /// How many different patterns free play can turn OFF.
    pub fn solvable(&self) -> Size {
        match self.eliminated() {
            Eliminated::Binary(linear) => Size::power(2, linear.rank()),
            Eliminated::Modular(algebra) => algebra.solvable(),
        }
    }

    /// For each of those, how many there are in all.
    pub fn patterns_per_solvable(&self) -> Size {
        Size::power(self.board.states(), self.board.lamps()).over(self.solvable())
    }

    /// How many keys each has, if no switch is pressed so often that its presses cancel.
    pub fn keys_each(&self) -> Size {
        Size::power(self.board.states(), self.board.switches().len()).over(self.solvable())
    }

    /// Lists of presses that change nothing, each in switch order. All such are made of these.
    pub fn quiet(&self) -> Vec<Vec<usize>> {
        match self.eliminated() {
            Eliminated::Binary(linear) => linear.quiet().iter().map(|set| set.iter().collect()).collect(),
            Eliminated::Modular(algebra) => algebra.quiet(),
        }
    }

    /// The limit, in millions of steps.
    pub fn limit(&self) -> u64 {
        self.steps / MILLION
    }

    /// The steps that it takes to weigh all keys of a puzzle.
    pub fn full_cost(&self) -> u64 {
        match &self.methods {
            Methods::Binary(free, _) => free.full_cost(),
            Methods::Modular(modular) => modular.full_cost(),
        }
    }

    /// Whether a single puzzle can take a noticeable time.
    pub fn may_be_slow(&self, is_ordered: bool) -> bool {
        let has_table = match &self.methods {
            Methods::Binary(free, _) => free.linear.rank() <= TABLE_BITS,
            Methods::Modular(modular) => modular.has_table(),
        };
        self.full_cost() > NOTICEABLE && !has_table || is_ordered && self.board.lamps() > TABLE_BITS
    }

    /// The free minimum of every gap that can be closed, by its index, if there are few enough.
    pub fn free_distances(&self) -> Option<&Distances> {
        match &self.methods {
            Methods::Binary(free, _) => free.distances(),
            Methods::Modular(modular) => modular.distances(),
        }
    }

    /// The gap that has such an index.
    pub fn gap(&self, index: u32) -> Lights {
        match &self.methods {
            Methods::Binary(free, _) => Lights::only(free.linear.difference(index)),
            Methods::Modular(modular) => modular.gap(index),
        }
    }

    pub(super) fn ordered(&self, rule: Rule) -> Option<&Ordered> {
        let Methods::Binary(_, ordered) = &self.methods else { return None };
        ordered.iter().find(|(own, _)| *own == rule).map(|(_, ordered)| ordered)
    }

    /// Under a rule with an order, the minimum from every position to `target`, if the board is small enough. A
    /// position is its lamps as a binary number, with the turn in the bit above them.
    pub fn ordered_distances(&self, rule: Rule, target: &Lights) -> Option<Arc<Distances>> {
        self.ordered(rule)?.distances(target)
    }

    /// The same from every START, where no press has been made yet.
    pub fn start_distances(&self, rule: Rule, target: &Lights) -> Option<Arc<Distances>> {
        let (all, starts) = (self.ordered_distances(rule, target)?, 1 << self.board.lamps());
        Some(if all.bytes().len() > starts { all.first(starts).into() } else { all })
    }

    /// Proves a puzzle's minimum, or that it has none, or says how far it got.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        let free = match &self.methods {
            Methods::Binary(free, _) => free,
            Methods::Modular(modular) => {
                assert!(!puzzle.rule.is_ordered(), "a rule with an order is for two states");
                return modular.solve(&puzzle.gap(&self.board), self.steps);
            }
        };
        let ordered = self.ordered(puzzle.rule);
        if let Some(solved) = ordered.and_then(|ordered| ordered.read_off(puzzle)) {
            return solved;
        }
        let difference = puzzle.difference();
        match (free.linear.any_key(&difference), ordered) {
            (Err(lamps), _) => Outcome::Unsolvable(Obstacle::Parity(lamps)),
            (Ok(any), Some(ordered)) => ordered.solve(puzzle, &any, self.steps),
            (Ok(any), None) => {
                free.solve(&difference, &any, self.steps).map_or_else(Outcome::Unproven, Outcome::Solved)
            }
        }
    }
}
