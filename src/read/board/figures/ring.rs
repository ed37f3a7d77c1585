//! Lamps in a circle.

use std::f64::consts::TAU;

use crate::puzzle::Graph;
use crate::puzzle::spot::Spot;

pub(super) fn lamps(size: usize) -> usize {
    size
}

/// Clockwise from the top, with neighbours about 1 apart.
pub(super) fn build(lamps: usize) -> (Vec<Spot>, Graph) {
    let radius = lamps as f64 / TAU;
    let angles = (0..lamps).map(|lamp| lamp as f64 / radius);
    let spots = angles.map(|angle| Spot::new(radius * angle.sin(), -radius * angle.cos()));
    (spots.collect(), Graph::new(lamps, (0..lamps).map(|lamp| [lamp, (lamp + 1) % lamps])))
}
