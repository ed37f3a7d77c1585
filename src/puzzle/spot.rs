//! A position in a drawing.

/// A point, to the right of and below some corner. Only its relation to other points has a meaning.
/// It is kept in thousandths, so that equal boards compare as equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot([i64; 2]);

const PARTS: f64 = 1000.0;

impl Spot {
    /// The spot that is nearest to a point.
    pub fn new(x: f64, y: f64) -> Self {
        Self([x, y].map(|length| (length * PARTS).round() as i64))
    }

    /// How far right and how far down it is.
    pub fn point(self) -> [f64; 2] {
        self.0.map(|parts| parts as f64 / PARTS)
    }
}

/// The length of the straight way between two points.
pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    let (across, down) = (a[0] - b[0], a[1] - b[1]);
    (across * across + down * down).sqrt()
}

/// The distance between the two nearest of some points; endless if there is just one.
pub fn nearest_apart(points: &[[f64; 2]]) -> f64 {
    let pairs = (1..points.len()).flat_map(|later| points[..later].iter().map(move |&point| (point, later)));
    pairs.map(|(point, later)| distance(point, points[later])).fold(f64::INFINITY, f64::min)
}

/// Some spots, moved and scaled so that they touch the top and the left, and their longer side is 1.
pub fn normalised(spots: &[Spot]) -> Vec<[f64; 2]> {
    let least = [0, 1].map(|axis| spots.iter().map(|spot| spot.0[axis]).min().unwrap_or(0));
    let moved: Vec<_> = spots.iter().map(|spot| [spot.0[0] - least[0], spot.0[1] - least[1]]).collect();
    let longest = moved.iter().flatten().copied().fold(1, i64::max);
    moved.into_iter().map(|parts| parts.map(|part| part as f64 / longest as f64)).collect()
}
