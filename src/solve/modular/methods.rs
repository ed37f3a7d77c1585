//! The choice of a method. Each one returns the same key and the same count.

use std::sync::OnceLock;

use super::algebra::Algebra;
use super::howell::Row;
use super::search::{Search, branch_cost};
use super::table::{self, Table};
use crate::puzzle::{Board, Lights};
use crate::solve::budget::{Budget, QUICK};
use crate::solve::outcome::{Bounds, Outcome};
use crate::solve::sweep::Distances;

/// A search for short keys lengthens them by one press in this many at a time, so that few rounds are wasted.
const GROWTH: usize = 4;

/// The methods for one board; the table is made when it is first needed.
pub struct Modular {
    pub algebra: Algebra,
    table: OnceLock<Table>,
}

impl Modular {
    pub fn new(board: &Board) -> Self {
        Self { algebra: Algebra::new(board), table: OnceLock::new() }
    }

    /// The steps that it takes to weigh all keys of a puzzle. There are fewer forks than keys.
    pub fn full_cost(&self) -> u64 {
        self.algebra
            .keys_each()
            .exact()
            .map_or(u64::MAX, |keys| keys.saturating_mul(2 * branch_cost(&self.algebra)))
    }

    /// Whether it can have the minimum of every gap at hand.
    pub fn has_table(&self) -> bool {
        table::entries(&self.algebra).is_some()
    }

    fn table(&self) -> Option<&Table> {
        let entries = table::entries(&self.algebra)?;
        Some(self.table.get_or_init(|| Table::new(&self.algebra, entries)))
    }

    /// Those minima, by the index of a gap.
    pub fn distances(&self) -> Option<&Distances> {
        self.table().map(|table| &table.distances)
    }

    /// The gap that has an index.
    pub fn gap(&self, index: u32) -> Lights {
        table::gap(&self.algebra, index)
    }

    pub fn solve(&self, gap: &Lights, steps: u64) -> Outcome {
        let (rest, any) = self.algebra.reduce(gap);
        if rest.iter().any(|&state| state != 0) {
            return Outcome::Unsolvable(self.algebra.obstacle(gap));
        }
        let full = self.full_cost();
        if let Some(table) = (full > QUICK.min(steps)).then(|| self.table()).flatten() {
            return Outcome::Solved(table.solve(table::index(&self.algebra, gap), &mut Budget(steps)));
        }
        let for_short_keys = match full {
            _ if full > steps || full == u64::MAX => steps,
            ..=QUICK => 0,
            _ => (full / 8).min(steps - full),
        };
        self.search(any, for_short_keys, steps - for_short_keys)
    }

    /// Looks for ever longer keys with some steps, and then weighs all keys with the others.
    fn search(&self, any: Row, for_short_keys: u64, for_all: u64) -> Outcome {
        let (mut lower, longest) = (0, any.iter().map(|&presses| usize::from(presses)).sum());
        let (mut search, mut budget) = (Search::new(&self.algebra, any), Budget(for_short_keys));
        while budget.0 > 0 {
            let most = (lower + lower / GROWTH).min(longest);
            match search.within(most, &mut budget) {
                Some(Some(solution)) => return Outcome::Solved(solution),
                Some(None) => lower = most + 1,
                None => break,
            }
        }
        let upper = search.shortest_met().unwrap_or(longest);
        match search.within(upper, &mut Budget(for_all)) {
            Some(Some(solution)) => Outcome::Solved(solution),
            _ => Outcome::Unproven(Bounds { lower, upper: Some(upper) }),
        }
    }
}
