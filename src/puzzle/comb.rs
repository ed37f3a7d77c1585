//! Lamps that can be drawn as the cells of a honeycomb.

use super::geometry::Geometry;

/// The rows of a honeycomb are this far apart, where neighbours are 1 apart.
const ROW_HEIGHT: f64 = 0.866;
/// Spots are kept to a thousandth, and the error of [`ROW_HEIGHT`] grows with each row.
const SLACK: f64 = 0.01;

/// For each row from the top, its indent in half cells and the number of its lamps. `None` unless the
/// lamps are a figure that is numbered along such rows, so that linked lamps are those whose cells touch.
pub fn comb_rows(geometry: &Geometry) -> Option<Vec<[usize; 2]>> {
    geometry.figure()?;
    let points: Vec<_> = geometry.spots()?.into_iter().map(|spot| spot.point()).collect();
    let left = points.iter().map(|[x, _]| *x).fold(f64::INFINITY, f64::min);
    let mut rows = Vec::new();
    for (row, lamps) in points.chunk_by(|a, b| a[1] == b[1]).enumerate() {
        let indent = (2.0 * (lamps[0][0] - left)).round();
        for (step, [x, y]) in lamps.iter().enumerate() {
            let across = x - left - indent / 2.0 - step as f64;
            let down = y - points[0][1] - row as f64 * ROW_HEIGHT;
            if across.hypot(down) > SLACK {
                return None;
            }
        }
        rows.push([indent as usize, lamps.len()]);
    }
    Some(rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn hexagons_and_triangles_are_honeycombs() {
        let rows = |name| comb_rows(board(name).geometry());
        assert_eq!(rows("hexagon:2"), Some(vec![[1, 2], [0, 3], [1, 2]]));
        assert_eq!(rows("triangle:3"), Some(vec![[2, 1], [1, 2], [0, 3]]));
        assert_eq!(rows("triangle:44").map(|rows| rows.len()), Some(44));
        assert_eq!([rows("ring:6"), rows("3x3")], [None, None]);
    }
}
