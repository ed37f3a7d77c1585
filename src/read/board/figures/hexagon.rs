//! A hexagon with its flat side up.

use super::honeycomb::honeycomb;
use crate::puzzle::Graph;
use crate::puzzle::spot::Spot;

pub(super) fn lamps(side: usize) -> usize {
    3 * side * (side - 1) + 1
}

/// The rows grow by one lamp down to the middle, and then shrink.
pub(super) fn build(side: usize) -> (Vec<Spot>, Graph) {
    let widest = 2 * side - 1;
    honeycomb((side..widest).chain((side..=widest).rev()))
}
