//! Finds the lamps whose open switches differ from a given set in just one, without comparing them all.
//!
//! Each switch has a random number, and belongs to one of two halves. A set's fingerprint is the XOR of its
//! switches' numbers, for each half. Sets that differ in one switch agree in the other half, so two
//! look-ups find every such lamp. They may find others too, which is why the caller checks each.

use std::ops::{BitXor, BitXorAssign};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Stands for a set of switches. XOR of fingerprints is XOR of their sets.
#[derive(Clone, Copy, Default)]
pub(super) struct Fingerprint([u64; 2]);

impl Fingerprint {
    /// The fingerprints of this many single switches, the same on every run.
    pub fn of_each(switches: usize) -> Vec<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut prints = vec![Self::default(); switches];
        for print in &mut prints {
            let half = rng.next_u32() as usize % 2;
            print.0[half] = rng.next_u64();
        }
        prints
    }
}

impl BitXor for Fingerprint {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }
}

impl BitXorAssign for Fingerprint {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

/// The table has at least this many slots for each lamp, so that most look-ups meet an empty one.
const SLOTS_PER_LAMP: usize = 4;

/// Lamps by either half of their fingerprints. It is made afresh very often, so it is a hash table in two
/// flat lists, with the entries of a slot linked to each other.
pub(super) struct Directory {
    last_in_slot: Vec<Option<u16>>,
    entries: Vec<Entry>,
}

struct Entry {
    key: u64,
    lamp: u16,
    earlier_in_slot: Option<u16>,
}

impl Directory {
    /// A directory with room for this many lamps.
    pub fn new(lamps: usize) -> Self {
        let slots = (SLOTS_PER_LAMP * lamps).next_power_of_two();
        Self { last_in_slot: vec![None; slots], entries: Vec::with_capacity(2 * lamps) }
    }

    pub fn add(&mut self, lamp: usize, print: Fingerprint) {
        for key in keys(print) {
            let slot = self.slot(key);
            let earlier_in_slot = self.last_in_slot[slot].replace(self.entries.len() as u16);
            self.entries.push(Entry { key, lamp: lamp as u16, earlier_in_slot });
        }
    }

    /// The lamps that agree with a fingerprint in a half.
    pub fn near(&self, print: Fingerprint) -> impl Iterator<Item = usize> {
        let [first, second] = keys(print);
        self.under(first).chain(self.under(second))
    }

    fn under(&self, key: u64) -> impl Iterator<Item = usize> {
        let last = self.entry(self.last_in_slot[self.slot(key)]);
        let in_slot = std::iter::successors(last, |entry| self.entry(entry.earlier_in_slot));
        in_slot.filter(move |entry| entry.key == key).map(|entry| entry.lamp.into())
    }

    fn entry(&self, position: Option<u16>) -> Option<&Entry> {
        position.map(|position| &self.entries[usize::from(position)])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.last_in_slot.len() - 1)
    }
}

/// The second half is inverted, so that an empty first half is not taken for an empty second one.
fn keys(Fingerprint([first, second]): Fingerprint) -> [u64; 2] {
    [first, !second]
}
