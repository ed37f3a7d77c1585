//! Chance that is the same on every machine.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A portable source of chance. Each purpose has its own stream, so that one never shifts another.
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self(rng)
    }

    /// A number below `sides`, drawn in the same way on 32-bit and 64-bit machines.
    pub fn below(&mut self, sides: usize) -> usize {
        self.0.random_range(0..sides as u64) as usize
    }

    /// Takes one of the items, if there is one.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
