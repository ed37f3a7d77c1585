//! The best keys of a search so far.

use super::outcome::Solution;
use crate::puzzle::SwitchSet;

/// The shortest sets of switches that a search has met, each offered once.
#[derive(Default)]
pub(super) struct Shortest {
    first: Option<SwitchSet>,
    pub count: u64,
}

impl Shortest {
    pub fn length(&self) -> usize {
        self.first.as_ref().map_or(usize::MAX, SwitchSet::count)
    }

    pub fn offer(&mut self, key: &SwitchSet) {
        if key.count() < self.length() {
            *self = Self { first: Some(key.clone()), count: 1 };
        } else if key.count() == self.length() {
            self.count += 1;
            self.first = self.first.take().filter(|first| first.precedes(key)).or_else(|| Some(key.clone()));
        }
    }

    pub fn into_solution(self) -> Option<Solution> {
        Some(Solution { key: self.first?.iter().collect(), count: Some(self.count) })
    }
}
