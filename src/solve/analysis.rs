//! What a wiring allows.

use super::outcome::EXACT_IN_JSON;
use super::solver::Solver;
use super::sweep::Distances;
use crate::puzzle::LampSet;

/// LIT ONLY against free play, for all patterns that are to go dark.
pub struct LitCensus {
    /// Patterns by their LIT ONLY minimum.
    pub by_minimum: Vec<u64>,
    /// Patterns by how many more presses LIT ONLY needs.
    pub by_extra: Vec<u64>,
    /// Patterns that only free play solves.
    pub lost: u64,
}

impl Solver {
    /// Reachable differences by their minimum, where they can be counted.
    pub fn by_minimum(&self) -> Option<Vec<u64>> {
        match self.linear().nullity() {
            0 => (0..=self.linear().rank()).map(|par| binomial(self.linear().rank(), par)).collect(),
            _ => self.free_distances().map(Distances::histogram),
        }
    }

    /// The greatest free minimum, where it is known.
    pub fn hardest(&self) -> Option<usize> {
        match self.linear().nullity() {
            0 => Some(self.linear().rank()),
            _ => self.by_minimum().map(|counts| counts.len() - 1),
        }
    }

    /// Compares LIT ONLY with free play, if the board is small enough.
    pub fn lit_census(&self) -> Option<LitCensus> {
        let lit = self.lit_distances(&self.board().dark()).filter(|table| table.is_complete())?;
        let free = self.free_distances()?;
        let mut by_extra = Vec::new();
        for pattern in 0..lit.bytes().len() as u32 {
            let Some(minimum) = lit.get(pattern) else { continue };
            let extra = minimum - free.get(self.linear().index(&LampSet::from_word(pattern.into())))?;
            by_extra.resize(by_extra.len().max(extra + 1), 0);
            by_extra[extra] += 1;
        }
        let lost = (1 << self.linear().rank()) - by_extra.iter().sum::<u64>();
        Some(LitCensus { by_minimum: lit.histogram(), by_extra, lost })
    }
}

/// The ways to choose `k` of `n`, unless there are more than 2^53.
pub fn binomial(n: usize, k: usize) -> Option<u64> {
    let Some(rest) = n.checked_sub(k) else { return Some(0) };
    (0..k.min(rest)).try_fold(1_u64, |ways, i| {
        let next = u128::from(ways) * (n - i) as u128 / (i as u128 + 1);
        u64::try_from(next).ok().filter(|&ways| ways <= EXACT_IN_JSON)
    })
}
