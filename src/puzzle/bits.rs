//! A set of lamps or of switches, of any size.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitXor, BitXorAssign};

use smallvec::SmallVec;

/// Marks a set of lamps.
#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Lamps {}

/// Marks a set of switches.
#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Switches {}

/// Some lamps of a board, whether or not they are ON.
pub type LampSet = Bits<Lamps>;
/// Some switches of a board.
pub type SwitchSet = Bits<Switches>;
/// Some positions in any other list.
pub type IndexSet = Bits<usize>;

/// A set of indices from 0, which only meets sets of the same things. Those were made for the same size.
#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits<Of>(SmallVec<[u64; 2]>, PhantomData<Of>);

impl<Of> Clone for Bits<Of> {
    fn clone(&self) -> Self {
        // Twice as fast as the derived clone, which copies word by word.
        Self(SmallVec::from_slice(&self.0), PhantomData)
    }
}

impl<Of> Bits<Of> {
    /// The empty set, with room for `size` members.
    pub fn none(size: usize) -> Self {
        Self(SmallVec::from_elem(0, size.div_ceil(64).max(1)), PhantomData)
    }

    /// The empty set of the same size.
    pub fn cleared(&self) -> Self {
        Self(SmallVec::from_elem(0, self.0.len()), PhantomData)
    }

    /// Every index below `size`.
    pub fn all(size: usize) -> Self {
        Self::of(size, 0..size)
    }

    /// The set of these members; a repeat changes nothing.
    pub fn of(size: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::none(size);
        for member in members {
            bits.0[member / 64] |= 1 << (member % 64);
        }
        bits
    }

    /// A set of at most 64 members, from its binary number.
    pub fn from_word(word: u64) -> Self {
        Self(SmallVec::from_slice(&[word]), PhantomData)
    }

    /// The first 64 members as a binary number.
    pub fn word(&self) -> u64 {
        self.0[0]
    }

    /// How many machine words the set takes: the unit in which work on it is counted.
    pub fn words(&self) -> u64 {
        self.0.len() as u64
    }

    /// Whether `index` is a member.
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `index` if it is absent, and removes it otherwise.
    pub fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    /// Makes `index` a member or not.
    pub fn set(&mut self, index: usize, is_member: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(is_member) << (index % 64);
    }

    /// Adds the members of another set.
    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    /// The number of members.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of indices in just one of the two sets.
    pub fn distance(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(a, b)| (a ^ b).count_ones() as usize).sum()
    }

    /// The number of indices in both sets.
    pub fn shared(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    /// Whether the set has no member.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The lowest member.
    pub fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    /// The highest member.
    pub fn last(&self) -> Option<usize> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * 64 + self.0[index].ilog2() as usize)
    }

    /// Of two sets of one size: whether this one, as a sorted list, comes first.
    pub fn precedes(&self, other: &Self) -> bool {
        (self ^ other).first().is_some_and(|index| self.has(index))
    }

    /// The members in rising order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(index * 64 + bit)
            })
        })
    }

    /// The members as people number them, from 1.
    pub fn numbers(&self) -> Vec<usize> {
        self.iter().map(|index| index + 1).collect()
    }
}

impl<Of> BitXorAssign<&Self> for Bits<Of> {
    fn bitxor_assign(&mut self, other: &Self) {
        for (a, b) in self.0.iter_mut().zip(&other.0) {
            *a ^= b;
        }
    }
}

impl<Of> BitXor for &Bits<Of> {
    type Output = Bits<Of>;

    fn bitxor(self, other: Self) -> Bits<Of> {
        let mut result = self.clone();
        result ^= other;
        result
    }
}

impl<Of> BitAnd for &Bits<Of> {
    type Output = Bits<Of>;

    fn bitand(self, other: Self) -> Bits<Of> {
        let mut result = self.clone();
        result.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= other);
        result
    }
}
