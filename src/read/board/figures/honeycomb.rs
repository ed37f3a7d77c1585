//! Centred rows of lamps, in which each lamp touches up to six others.

use rustc_hash::FxHashMap;

use crate::puzzle::Graph;
use crate::puzzle::spot::Spot;

/// The lamps of rows of these lengths, row by row from the top, with neighbours 1 apart.
pub(super) fn honeycomb(lengths: impl Iterator<Item = usize>) -> (Vec<Spot>, Graph) {
    // Each lamp's row, and its distance from the middle in half steps.
    let mut places = Vec::new();
    for (row, length) in (0_i32..).zip(lengths) {
        let length = length as i32;
        places.extend((0..length).map(|step| (row, 2 * step + 1 - length)));
    }
    let lamp_at: FxHashMap<_, _> = places.iter().copied().zip(0..).collect();
    let mut links = Vec::new();
    for (lamp, &(row, half_steps)) in places.iter().enumerate() {
        for next in [(row, half_steps + 2), (row + 1, half_steps - 1), (row + 1, half_steps + 1)] {
            links.extend(lamp_at.get(&next).map(|&other| [lamp, other]));
        }
    }
    let row_height = 3.0_f64.sqrt() / 2.0;
    let spots = places
        .iter()
        .map(|&(row, half_steps)| Spot::new(f64::from(half_steps) / 2.0, f64::from(row) * row_height));
    (spots.collect(), Graph::new(places.len(), links))
}
