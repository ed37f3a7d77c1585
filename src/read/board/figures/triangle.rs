//! A triangle with its point up.

use super::honeycomb::honeycomb;
use crate::puzzle::Graph;
use crate::puzzle::spot::Spot;

pub(super) fn lamps(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

pub(super) fn build(rows: usize) -> (Vec<Spot>, Graph) {
    honeycomb(1..=rows)
}
