//! The minimum of every gap that can be closed: for few lamps, however many switches.
//!
//! Such a gap is known by the states of its pivot lamps, so those are the digits of its index.

use rustc_hash::FxHashMap;

use super::algebra::Algebra;
use super::howell::add_times;
use crate::puzzle::Lights;
use crate::solve::budget::Budget;
use crate::solve::outcome::Solution;
use crate::solve::sweep::Distances;

/// The entries of the largest table, which holds 3^15.
const MOST_ENTRIES: u64 = 1 << 24;
/// Entries times switches. The sweep then takes a few seconds.
const MOST_WORK: u64 = 1 << 29;

pub(super) struct Table {
    /// The indices are cut into two halves, of which the lower has this many values.
    split: usize,
    /// For each switch and each half, what a press makes of that half. The two add up to the new index.
    presses: Vec<[Vec<u32>; 2]>,
    /// By the index of a gap, how many presses close it.
    pub distances: Distances,
}

/// The number of a table's entries, if a board can have one.
pub(super) fn entries(algebra: &Algebra) -> Option<usize> {
    let entries = u64::from(algebra.states).checked_pow(algebra.changes.len() as u32)?;
    (entries <= MOST_ENTRIES && entries * algebra.wiring.len() as u64 <= MOST_WORK)
        .then_some(entries as usize)
}

/// The index of a gap.
pub(super) fn index(algebra: &Algebra, gap: &Lights) -> u32 {
    let digits = algebra.changes.iter().rev().map(|pivot| u32::from(gap.state(pivot.column)));
    digits.fold(0, |index, digit| index * u32::from(algebra.states) + digit)
}

/// The gap that has an index.
pub(super) fn gap(algebra: &Algebra, mut index: u32) -> Lights {
    let (states, mut gap) = (algebra.states, vec![0; algebra.wiring[0].len()]);
    for pivot in &algebra.changes {
        let lacking = (index % u32::from(states)) as u8 + states - gap[pivot.column];
        add_times(&mut gap, &pivot.row, lacking % states / pivot.step(), states);
        index /= u32::from(states);
    }
    Lights::of(&gap)
}

/// For each value of some digits, that value with each digit of `by` taken away from its own, in units of `unit`.
fn lowered(by: &[u8], states: u8, mut unit: u32) -> Vec<u32> {
    let mut values = vec![0];
    for &amount in by {
        let digits = (0..states).map(|digit| u32::from((digit + states - amount) % states) * unit);
        values = digits.flat_map(|digit| values.iter().map(move |lower| digit + lower)).collect();
        unit *= u32::from(states);
    }
    values
}

impl Table {
    pub fn new(algebra: &Algebra, entries: usize) -> Self {
        let (states, half) = (algebra.states, algebra.changes.len() / 2);
        let split = usize::from(states).pow(half as u32);
        let halves = |flips: &[u8], sign: u8| {
            let digits = Vec::from_iter(algebra.changes.iter().map(|pivot| flips[pivot.column] * sign));
            [lowered(&digits[..half], states, 1), lowered(&digits[half..], states, split as u32)]
        };
        let undoing = Vec::from_iter(algebra.wiring.iter().map(|flips| halves(flips, states - 1)));
        let distances = Distances::breadth_first(entries, |index| {
            let (low, high) = (index % split, index / split);
            undoing.iter().map(move |[lows, highs]| (lows[low] + highs[high]) as usize)
        });
        Self { split, presses: algebra.wiring.iter().map(|flips| halves(flips, 1)).collect(), distances }
    }

    /// The presses from a switch on that get nearer to the end, each with the index that it leaves.
    fn nearer(&self, index: u32, from: usize) -> impl Iterator<Item = (usize, u32)> {
        let (low, high) = (index as usize % self.split, index as usize / self.split);
        let left = self.distances.get(index).and_then(|distance| distance.checked_sub(1));
        let after = self.presses.iter().map(move |[lows, highs]| lows[low] + highs[high]).enumerate();
        after.skip(from).filter(move |&(_, next)| self.distances.get(next) == left)
    }

    /// The key is always found; only the count is subject to the budget.
    pub fn solve(&self, index: u32, budget: &mut Budget) -> Solution {
        let (mut key, mut left) = (Vec::new(), index);
        while left != 0 {
            let (switch, next) = self.nearer(left, 0).next().expect("some press of a key gets nearer");
            key.push(switch);
            left = next;
        }
        Solution { key, count: self.count((index, 0), &mut FxHashMap::default(), budget) }
    }

    /// The shortest keys, in switch order, that press nothing before some switch.
    fn count(
        &self,
        at: (u32, usize),
        known: &mut FxHashMap<(u32, usize), u64>,
        budget: &mut Budget,
    ) -> Option<u64> {
        if at.0 == 0 {
            return Some(1);
        }
        if let Some(&count) = known.get(&at) {
            return Some(count);
        }
        budget.spend(500 + 10 * self.presses.len() as u64)?;
        let mut count = 0_u64;
        for (switch, next) in self.nearer(at.0, at.1) {
            count = count.checked_add(self.count((next, switch), known, budget)?)?;
        }
        known.insert(at, count);
        Some(count)
    }
}
