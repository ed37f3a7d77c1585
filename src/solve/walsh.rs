//! Weighs every key at once: for a small null space, on a board of any size.
//!
//! Number the keys `c = 0..2^nullity` by the quiet sets mixed into them. Switch `j` is pressed in key
//! `c` when `base[j] + column[j]·c` is odd. So "switches left alone minus switches pressed", as a
//! function of `c`, is the Walsh-Hadamard transform of a table with ±1 at each `column[j]`. That
//! takes a few additions per key, however many switches there are.

use rayon::prelude::*;

use super::linear::{Echelon, Linear};
use super::outcome::Solution;
use crate::puzzle::{IndexSet, SwitchSet};

/// Keys are weighed in blocks of 2^13, which fit the processor's nearest cache.
const BLOCK_BITS: usize = 13;
const LANES: usize = 16;
const MOST_NULLITY: usize = 56;

type Row = [i16; LANES];

/// The transform of a single 1, and of a single -1, at each lane.
const WAVES: [[Row; LANES]; 2] = {
    let mut waves = [[[0; LANES]; LANES]; 2];
    let mut i = 0;
    while i < LANES * LANES {
        let sign = 1 - 2 * (((i / LANES) & (i % LANES)).count_ones() % 2) as i16;
        waves[0][i / LANES][i % LANES] = sign;
        waves[1][i / LANES][i % LANES] = -sign;
        i += 1;
    }
    waves
};

pub(super) struct Walsh {
    basis: Echelon,
    columns: Vec<u64>,
    nullity: usize,
}

/// The lightest keys of some range: their transform value, their lowest number and how many.
#[derive(Clone, Copy)]
struct Peak {
    height: i16,
    first: u64,
    count: u64,
}

impl Peak {
    const NONE: Self = Self { height: i16::MIN, first: u64::MAX, count: 0 };

    fn merge(self, other: Self) -> Self {
        match self.height.cmp(&other.height) {
            std::cmp::Ordering::Greater => self,
            std::cmp::Ordering::Less => other,
            std::cmp::Ordering::Equal => {
                Self { first: self.first.min(other.first), count: self.count + other.count, ..self }
            }
        }
    }
}

impl Walsh {
    pub fn new(linear: &Linear) -> Self {
        let quiet = if linear.nullity() <= MOST_NULLITY { linear.quiet() } else { &[] };
        let basis = Echelon::new(quiet, 0..linear.switches());
        // The earliest pivot gets the highest bit, and a 0 there means that it is pressed. A lower
        // number is then a key that comes earlier in switch order.
        let column =
            |switch| basis.rows.iter().fold(0, |column, (_, set)| column * 2 + u64::from(set.has(switch)));
        Self { columns: (0..linear.switches()).map(column).collect(), basis, nullity: linear.nullity() }
    }

    pub fn cost(&self) -> u64 {
        if self.nullity > MOST_NULLITY {
            return u64::MAX;
        }
        let low = self.nullity.min(BLOCK_BITS);
        (3 * self.columns.len() as u64 + (1 << low) / 2) << (self.nullity - low)
    }

    pub fn solve(&self, any: &SwitchSet) -> Solution {
        let mut key = self.basis.with_pivots(any, true);
        let low = self.nullity.min(BLOCK_BITS);
        let scratch = || vec![[0; LANES]; (1_usize << low).div_ceil(LANES)];
        let peak = match 1_usize << (self.nullity - low) {
            1 => self.weigh_block(&key, 0, &mut scratch(), Peak::NONE),
            blocks => (0..blocks)
                .into_par_iter()
                .fold(
                    || (scratch(), Peak::NONE),
                    |(mut rows, peak), block| {
                        let peak = self.weigh_block(&key, block as u64, &mut rows, peak);
                        (rows, peak)
                    },
                )
                .map(|(_, peak)| peak)
                .reduce(|| Peak::NONE, Peak::merge),
        };
        IndexSet::from_word(peak.first)
            .iter()
            .for_each(|bit| key ^= &self.basis.rows[self.nullity - 1 - bit].1);
        Solution { key: key.iter().collect(), count: Some(peak.count) }
    }

    fn weigh_block(&self, base: &SwitchSet, block: u64, rows: &mut [Row], so_far: Peak) -> Peak {
        let low = self.nullity.min(BLOCK_BITS);
        rows.fill([0; LANES]);
        for (switch, &column) in self.columns.iter().enumerate() {
            let sign = (((column >> low) & block).count_ones() as usize + usize::from(base.has(switch))) % 2;
            let at = (column % (1 << low)) as usize;
            let (row, wave) = (&mut rows[at / LANES], &WAVES[sign][at % LANES]);
            (0..LANES).for_each(|lane| row[lane] += wave[lane]);
        }
        for stage in 0..rows.len().ilog2() {
            for pair in rows.chunks_exact_mut(2 << stage) {
                let (left, right) = pair.split_at_mut(1 << stage);
                for (left, right) in left.iter_mut().zip(right) {
                    let (a, b) = (*left, *right);
                    *left = std::array::from_fn(|lane| a[lane] + b[lane]);
                    *right = std::array::from_fn(|lane| a[lane] - b[lane]);
                }
            }
        }
        let heights = &rows.as_flattened()[..1 << low];
        let height = heights.iter().fold(i16::MIN, |most, &height| most.max(height));
        if height < so_far.height {
            return so_far;
        }
        let first = heights.iter().take_while(|&&other| other != height).count() as u64;
        let count = heights.iter().filter(|&&other| other == height).count() as u64;
        so_far.merge(Peak { height, first: (block << low) + first, count })
    }
}
