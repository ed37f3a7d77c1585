//! What a wiring allows.

use super::outcome::EXACT_IN_JSON;
use super::solver::{Eliminated, Solver};
use super::sweep::Distances;
use crate::puzzle::{LampSet, Rule};

/// A rule with an order against free play, for all patterns that are to reach the board's target.
pub struct Census {
    /// Patterns by their minimum under the rule.
    pub by_minimum: Vec<u64>,
    /// Patterns by how many more presses it needs.
    pub by_extra: Vec<u64>,
    /// Patterns that only free play solves.
    pub lost: u64,
}

impl Solver {
    /// The most presses that a key can have before some cancel.
    pub fn most_presses(&self) -> usize {
        match self.eliminated() {
            Eliminated::Binary(linear) => linear.rank(),
            Eliminated::Modular(_) => self.board().switches().len() * (self.board().states() - 1),
        }
    }

    /// How many keys of a length there are, if each is the only one for its puzzle and they can be counted.
    pub fn lone_keys(&self, length: usize) -> Option<u64> {
        self.keys_each().is_one().then(|| self.keys_by_length(length)[length]).flatten()
    }

    /// The keys of each length up to some, where there are no more than 2^53.
    fn keys_by_length(&self, longest: usize) -> Vec<Option<u64>> {
        let mut counts = vec![0_u64; longest + 1];
        counts[0] = 1;
        for _ in self.board().switches() {
            for length in (1..=longest).rev() {
                let shorter = &counts[length.saturating_sub(self.board().states() - 1)..=length];
                counts[length] = shorter.iter().fold(0, |sum, &count| sum.saturating_add(count));
            }
        }
        counts.into_iter().map(|count| Some(count).filter(|&count| count <= EXACT_IN_JSON)).collect()
    }

    /// The gaps that can be closed, by their minimum, where they can be counted.
    pub fn by_minimum(&self) -> Option<Vec<u64>> {
        if self.keys_each().is_one() {
            return self.keys_by_length(self.most_presses()).into_iter().collect();
        }
        self.free_distances().map(Distances::histogram)
    }

    /// The greatest free minimum, where it is known.
    pub fn hardest(&self) -> Option<usize> {
        if self.keys_each().is_one() {
            return Some(self.most_presses());
        }
        self.by_minimum().map(|counts| counts.len() - 1)
    }

    /// Compares a rule with free play, if the board is small enough.
    pub fn census(&self, rule: Rule) -> Option<Census> {
        let Eliminated::Binary(linear) = self.eliminated() else { return None };
        let target = self.board().target();
        let ordered = self.start_distances(rule, target).filter(|table| table.is_complete())?;
        let free = self.free_distances()?;
        let mut by_extra = Vec::new();
        for pattern in 0..ordered.bytes().len() as u32 {
            let Some(minimum) = ordered.get(pattern) else { continue };
            let difference = LampSet::from_word(u64::from(pattern) ^ target.on().word());
            let extra = minimum - free.get(linear.index(&difference))?;
            by_extra.resize(by_extra.len().max(extra + 1), 0);
            by_extra[extra] += 1;
        }
        let lost = (1 << linear.rank()) - by_extra.iter().sum::<u64>();
        Some(Census { by_minimum: ordered.histogram(), by_extra, lost })
    }
}
