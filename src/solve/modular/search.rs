//! The lightest of all keys, by branch and bound.
//!
//! Every key is one key plus a sum of the quiet pivots. Once it is settled how often the first few are added, so
//! are the presses of all switches before the next pivot, and a branch ends when those alone are too many.

use super::algebra::{Algebra, presses};
use super::howell::{Row, add_times};
use crate::solve::budget::Budget;
use crate::solve::outcome::Solution;

/// What a branch costs besides its row, in steps.
const BRANCH_COST: u64 = 24;
/// So many entries of a row are added in one step.
const ENTRIES_PER_STEP: u64 = 4;

/// The steps that one branch takes.
pub(super) fn branch_cost(algebra: &Algebra) -> u64 {
    BRANCH_COST + algebra.wiring.len() as u64 / ENTRIES_PER_STEP
}

pub(super) struct Search<'a> {
    algebra: &'a Algebra,
    /// The key at hand. A branch leaves it changed only by the pivots that its parent has yet to settle.
    key: Row,
    /// No longer key is wanted.
    most: usize,
    /// The first of the keys of that length, and their number.
    best: Option<(Row, u64)>,
}

fn weight(row: &[u8]) -> usize {
    row.iter().map(|&presses| u16::from(presses)).sum::<u16>().into()
}

impl<'a> Search<'a> {
    /// A search among the keys that do what this one does.
    pub fn new(algebra: &'a Algebra, key: Row) -> Self {
        Self { algebra, key, most: 0, best: None }
    }

    /// The minimum if it is no more than `most`. The outer `None` means that the budget ran out.
    pub fn within(&mut self, most: usize, budget: &mut Budget) -> Option<Option<Solution>> {
        (self.most, self.best) = (most, None);
        self.branch(0, weight(&self.key[..self.column(0)]), budget)?;
        Some(self.best.as_ref().map(|(key, count)| Solution { key: presses(key), count: Some(*count) }))
    }

    /// The length of the shortest key that the last search met.
    pub fn shortest_met(&self) -> Option<usize> {
        self.best.as_ref().map(|(key, _)| weight(key))
    }

    /// The switch of a pivot, or past the last one the number of switches.
    fn column(&self, level: usize) -> usize {
        self.algebra.quiet.get(level).map_or(self.key.len(), |pivot| pivot.column)
    }

    /// Tries each multiple of one pivot, from the one that presses its switch least.
    fn branch(&mut self, level: usize, settled: usize, budget: &mut Budget) -> Option<()> {
        if settled > self.most {
            return Some(());
        }
        let Some(pivot) = self.algebra.quiet.get(level) else {
            self.offer(settled);
            return Some(());
        };
        let (states, own, next) = (self.algebra.states, pivot.column, self.column(level + 1));
        let mut times = (states - self.key[own] / pivot.step()) % states;
        for _ in 0..states / pivot.step() {
            budget.spend(branch_cost(self.algebra))?;
            add_times(&mut self.key[own..], &pivot.row[own..], times, states);
            if settled + usize::from(self.key[own]) > self.most {
                break;
            }
            self.branch(level + 1, settled + weight(&self.key[own..next]), budget)?;
            times = 1;
        }
        Some(())
    }

    /// Of two keys of one length, the one with more presses of an early switch comes first.
    fn offer(&mut self, length: usize) {
        match &mut self.best {
            Some((first, count)) if length == self.most => {
                *count += 1;
                if self.key > *first {
                    first.clone_from(&self.key);
                }
            }
            _ => (self.most, self.best) = (length, Some((self.key.clone(), 1))),
        }
    }
}
