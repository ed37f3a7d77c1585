//! Counts of patterns and of keys, which can be far too large for a machine word.

use std::fmt;

use super::outcome::EXACT_IN_JSON;
use crate::error::grouped;

/// The primes that divide some number of states.
const PRIMES: [usize; 4] = [2, 3, 5, 7];
/// From about a million million, a number is easier to read as a power.
const LEAST_POWER: u64 = 1 << 40;

/// A product of numbers below 10, as the exponents of its primes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size([usize; PRIMES.len()]);

impl Size {
    /// The product of some factors.
    pub fn product(factors: impl IntoIterator<Item = usize>) -> Self {
        let mut exponents = [0; PRIMES.len()];
        for mut factor in factors {
            for (prime, exponent) in PRIMES.into_iter().zip(&mut exponents) {
                while factor.is_multiple_of(prime) {
                    (factor, *exponent) = (factor / prime, *exponent + 1);
                }
            }
        }
        Self(exponents)
    }

    /// A power.
    pub fn power(base: usize, exponent: usize) -> Self {
        Self(Self::product([base]).0.map(|own| own * exponent))
    }

    /// The quotient by a size that divides it.
    pub fn over(self, part: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] - part.0[at]))
    }

    /// Whether it is 1.
    pub fn is_one(self) -> bool {
        self.0 == [0; PRIMES.len()]
    }

    /// The exponent of a prime in it; `None` if the base is no prime.
    pub fn exponent(self, base: usize) -> Option<usize> {
        PRIMES.iter().position(|&prime| prime == base).map(|at| self.0[at])
    }

    /// The number, if every reader of JSON holds it exactly.
    pub fn exact(self) -> Option<u64> {
        let mut powers = PRIMES.into_iter().zip(self.0);
        let product = powers.try_fold(1_u64, |product, (prime, exponent)| {
            product.checked_mul((prime as u64).checked_pow(exponent as u32)?)
        });
        product.filter(|&product| product <= EXACT_IN_JSON)
    }

    /// In powers, such as `2^40 × 3^9`.
    pub fn in_powers(self) -> String {
        let powers = PRIMES.into_iter().zip(self.0).filter(|&(_, exponent)| exponent > 0);
        Vec::from_iter(powers.map(|(prime, exponent)| format!("{prime}^{exponent}"))).join(" × ")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spelled_out = self.exact().filter(|&size| size < LEAST_POWER);
        out.write_str(&spelled_out.map_or_else(|| self.in_powers(), grouped))
    }
}
