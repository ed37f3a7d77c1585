//! A set of cells that is copied by value. The search makes millions, and `Bits` takes several times as long.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Up to 64 cells for each of its words.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }

    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its member, if it has just one.
    pub fn sole(mut self) -> Option<usize> {
        self.next().filter(|_| self.is_empty())
    }
}

/// Takes its members out, the lowest first.
impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[index];
        self.0[index] = word & (word - 1);
        Some(index * 64 + word.trailing_zeros() as usize)
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident) => {
        impl<const WORDS: usize> $trait for Cells<WORDS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl<const WORDS: usize> Not for Cells<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
