//! Where lamps stand, and what they are called.

use crate::puzzle::spot::distance;
use crate::puzzle::{Geometry, Graph};
use crate::testing::board;

#[test]
fn linked_lamps_are_laid_out_apart_with_links_of_like_length() {
    let star = Graph::new(7, (1..7).map(|lamp| [0, lamp]));
    let apart = Graph::new(5, [[0, 1], [2, 3]]);
    let figures =
        ["hexagon:4", "ring:20", "triangle:6"].map(|name| board(name).geometry().graph().unwrap().clone());
    for graph in figures.into_iter().chain([star, apart]) {
        let spots = Geometry::numbered(graph.lamps()).linked(graph.clone()).spots().unwrap();
        let gap = |a: usize, b: usize| distance(spots[a].point(), spots[b].point());
        assert!((0..spots.len()).all(|a| (0..a).all(|b| gap(a, b) > 0.6)), "{graph:?}");
        assert!(graph.links().all(|[a, b]| gap(a, b) < 1.5), "{graph:?}");
    }
}
