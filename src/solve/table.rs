//! The minimum of every reachable difference: for few lamps, however many switches.

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::linear::Linear;
use super::outcome::Solution;
use super::sweep::{Distances, Move};
use crate::puzzle::Board;

pub(super) struct Table {
    flips: Vec<u32>,
    distances: Distances,
}

impl Table {
    pub fn new(board: &Board, linear: &Linear) -> Self {
        let flips: Vec<_> = board.switches().iter().map(|switch| linear.index(&switch.flips)).collect();
        let moves: Vec<_> = flips.iter().map(|&flips| Move { flips, needs: [0; 2] }).collect();
        Self { distances: Distances::sweep(linear.rank(), &[0], &moves), flips }
    }

    pub fn distances(&self) -> &Distances {
        &self.distances
    }

    /// The key is always found; only the count is subject to the budget.
    pub fn solve(&self, index: u32, budget: &mut Budget) -> Solution {
        let key = self.distances.descend(index, &self.flips, |_, _| true).expect("every index is reachable");
        Solution { key, count: self.count(index, &mut FxHashMap::default(), budget) }
    }

    /// Each shortest set of `n` switches is met `n` times: once for each member taken first.
    fn count(&self, index: u32, known: &mut FxHashMap<u32, u64>, budget: &mut Budget) -> Option<u64> {
        let minimum = self.distances.get(index)?;
        if minimum == 0 {
            return Some(1);
        }
        if let Some(&count) = known.get(&index) {
            return Some(count);
        }
        budget.spend(500 + 10 * self.flips.len() as u64)?;
        let mut met = 0_u64;
        for next in self.flips.iter().map(|flips| index ^ flips) {
            if self.distances.get(next) == Some(minimum - 1) {
                met = met.checked_add(self.count(next, known, budget)?)?;
            }
        }
        known.insert(index, met / minimum as u64);
        Some(met / minimum as u64)
    }
}
