//! Chance that is the same on every machine.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::puzzle::Bits;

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

    /// How often a coin shows heads before it shows tails.
    pub fn heads_in_a_row(&mut self) -> usize {
        self.0.random::<u32>().trailing_ones() as usize
    }

    /// One of a set's members, which must have some.
    pub fn member<Of>(&mut self, set: &Bits<Of>) -> usize {
        set.iter().nth(self.below(set.count())).expect("it is below the count")
    }

    /// So many different numbers below `sides`, in random order.
    pub fn several(&mut self, count: usize, sides: usize) -> Vec<usize> {
        self.shuffled((0..sides).collect()).take(count).collect()
    }

    /// Some items in random order. Each takes one roll, when it is asked for.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.draw(&mut items))
    }

    /// Takes one of the items, if there is one.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
