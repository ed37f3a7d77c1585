//! A set of cells that is copied by value. The search makes millions, and `Bits` takes several times as long.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Up to 64 cells for each of its words.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        // Each word is worked out, since writing to a computed index would force the set out of the registers.
        let one =
            |cell: usize| Self(std::array::from_fn(|index| u64::from(index == cell / 64) << (cell % 64)));
        cells.into_iter().fold(Self::NONE, |set, cell| set | one(cell))
    }

    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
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
        let mut lowest = None;
        for (index, word) in self.0.iter_mut().enumerate() {
            if lowest.is_none() && *word != 0 {
                lowest = Some(index * 64 + word.trailing_zeros() as usize);
                *word &= *word - 1;
            }
        }
        lowest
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
