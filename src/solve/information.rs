//! The Brouwer-Zimmermann bound: for a short key on a large null space, among many switches.
//!
//! A key is fixed by what it does on the pivots of an echelon basis, an *information set*. After
//! trying every way to press at most `w` pivots, any key not yet seen presses more than `w` of them.
//! With several sets that share no switch, those bounds add up.

use super::budget::Budget;
use super::linear::{Echelon, Linear};
use super::outcome::{Bounds, Solution};
use super::shortest::Shortest;
use crate::puzzle::SwitchSet;

/// A set that borrows more pivots than this from earlier ones adds too little to the bound.
const MOST_BORROWED: usize = 2;
const MOST_SETS: usize = 64;

struct Set {
    basis: Echelon,
    pivots: SwitchSet,
    borrowed: usize,
}

pub(super) struct InformationSets {
    sets: Vec<Set>,
    /// Switches in no quiet set: all keys of a puzzle agree on them.
    forced: SwitchSet,
    nullity: usize,
}

impl InformationSets {
    pub fn new(linear: &Linear) -> Self {
        let switches = linear.switches();
        let (mut sets, mut used) = (Vec::new(), vec![false; switches]);
        while sets.len() < MOST_SETS {
            let (old, new): (Vec<_>, Vec<_>) = (0..switches).partition(|&switch| used[switch]);
            let basis = Echelon::new(linear.quiet(), new.into_iter().chain(old));
            let pivots = SwitchSet::of(switches, basis.rows.iter().map(|row| row.0));
            let borrowed = pivots.iter().filter(|&pivot| used[pivot]).count();
            if borrowed > MOST_BORROWED {
                break;
            }
            pivots.iter().for_each(|pivot| used[pivot] = true);
            sets.push(Set { basis, pivots, borrowed });
        }
        let forced = (0..switches).filter(|&switch| !linear.quiet().iter().any(|set| set.has(switch)));
        Self { sets, forced: SwitchSet::of(switches, forced), nullity: linear.nullity() }
    }

    /// Finds all shortest keys, or tightens `bounds` as far as the budget goes.
    pub fn solve(&self, any: &SwitchSet, bounds: &mut Bounds, budget: &mut Budget) -> Option<Solution> {
        let mut shortest = Shortest::default();
        let mut unseen_need = any.shared(&self.forced);
        let mut choices = 1_u64;
        for weight in 0..=self.nullity {
            for (index, set) in self.sets.iter().enumerate() {
                budget.spend(choices.saturating_add(self.nullity as u64).saturating_mul(2 + any.words()))?;
                let mut length = shortest.length();
                let mut consider = |key: &SwitchSet, last: &SwitchSet| {
                    if key.distance(last) <= length && self.first_to_meet(&(key ^ last)) == Some(index) {
                        shortest.offer(&(key ^ last));
                        length = shortest.length();
                    }
                };
                let mut base = set.basis.with_pivots(any, false);
                match weight {
                    0 => consider(&base, &any.cleared()),
                    _ => mix(&mut base, &set.basis.rows, weight, &mut consider),
                }
                unseen_need += usize::from(weight >= set.borrowed);
                bounds.lower = bounds.lower.max(unseen_need.min(shortest.length()));
                bounds.upper = bounds.upper.min(Some(shortest.length()));
                if unseen_need > shortest.length() {
                    return shortest.into_solution();
                }
            }
            choices = choices.checked_mul((self.nullity - weight) as u64)? / (weight as u64 + 1);
        }
        shortest.into_solution()
    }

    /// Every set meets a key sooner or later; it is counted at the first meeting.
    fn first_to_meet(&self, key: &SwitchSet) -> Option<usize> {
        (0..self.sets.len()).min_by_key(|&index| key.shared(&self.sets[index].pivots))
    }
}

/// Visits `key` XOR each choice of `count` rows, with the last of them apart.
fn mix(
    key: &mut SwitchSet,
    rows: &[(usize, SwitchSet)],
    count: usize,
    visit: &mut impl FnMut(&SwitchSet, &SwitchSet),
) {
    for (index, (_, row)) in rows[..=rows.len() - count].iter().enumerate() {
        if count == 1 {
            visit(key, row);
        } else {
            *key ^= row;
            mix(key, &rows[index + 1..], count - 1, visit);
            *key ^= row;
        }
    }
}
