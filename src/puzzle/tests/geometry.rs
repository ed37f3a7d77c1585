//! Where lamps stand, and what they are called.

use crate::puzzle::spot::{Spot, distance, normalised};
use crate::puzzle::{Geometry, Graph, LampSet};
use crate::read::board::shorthand;
use crate::testing::{board, lamps};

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

/// Lamps 0 to 3 in a chain, with 4 beside 1, and a pair apart from those.
fn two_pieces() -> Graph {
    Graph::new(7, [[1, 0], [1, 2], [2, 3], [4, 1], [6, 5], [0, 1], [3, 3]])
}

#[test]
fn links_count_once_and_lead_both_ways() {
    let graph = two_pieces();
    assert_eq!(Vec::from_iter(graph.links()), [[0, 1], [1, 2], [1, 4], [2, 3], [5, 6]]);
    assert_eq!(graph.walk(2), [(2, 0), (1, 1), (3, 1), (0, 2), (4, 2)]);
    assert_eq!(graph.pieces(), [vec![0, 1, 2, 4, 3], vec![5, 6]]);
    assert_eq!(graph.distances()[3], [3, 2, 1, 0, 3, 7, 7]);
}

#[test]
fn distances_go_along_rows_and_columns_or_along_links() {
    for (name, from, to, expected) in [
        ("5x7", "B2", "G5", Some(8)),
        ("5x7", "G1", "A2", Some(7)),
        ("5x7:wrap", "B2", "G5", Some(4)),
        ("5x7:wrap", "A1", "D3", Some(5)),
        ("5x7:wrap", "A1", "G5", Some(2)),
        ("ring:9", "2", "8", Some(3)),
        ("hexagon:3", "1", "19", Some(4)),
        ("lights-at-closing", "1", "2", None),
    ] {
        let board = board(name);
        let [from, to] = [from, to].map(|lamp| board.geometry().lamp_named(lamp).unwrap());
        assert_eq!(board.geometry().apart(from, to), expected, "{name}");
    }
}

#[test]
fn a_hole_renumbers_the_lamps_but_leaves_their_coordinates() {
    let whole = board("3x4");
    let geometry = whole.geometry().without(&lamps(&whole, "B1 D2")).unwrap();
    assert_eq!((geometry.lamps(), geometry.cell_count()), (10, 12));
    assert_eq!((geometry.holes(), geometry.hole_names()), (vec![1, 7], vec!["B1".into(), "D2".into()]));
    assert_eq!([0, 1, 2, 7, 8].map(|cell| geometry.lamp_in(cell)), [Some(0), None, Some(1), None, Some(6)]);
    assert_eq!((geometry.name(6), geometry.cell(6), geometry.apart(0, 1)), ("A3".into(), 8, Some(2)));
    let holed = whole.with_holes(&lamps(&whole, "B1 D2")).unwrap();
    assert_eq!(crate::testing::picture(&holed, &LampSet::all(10)), "#.##/###./####");
    assert_eq!(Geometry::numbered(3).without(&LampSet::none(3)), None);
}

#[test]
fn lamps_keep_the_names_and_places_that_they_are_given() {
    let spots = vec![Spot::new(10.0, 20.5), Spot::new(70.0, 0.125)];
    let bare = Geometry::numbered(2);
    assert_eq!((bare.lamp_named("2"), bare.spots(), bare.backdrop()), (Some(1), None, None));
    let map = bare.named(vec!["Quay".into(), "Mill".into()]).placed(spots.clone(), Some("map.svg".into()));
    assert_eq!(map.given_names(), ["Quay", "Mill"]);
    assert_eq!([map.lamp_named("mILL"), map.lamp_named("2")], [Some(1), None]);
    assert_eq!((map.given_spots(), map.spots()), (&spots[..], Some(spots.clone())));
    assert_eq!((map.backdrop(), map.cell_count()), (Some("map.svg".as_ref()), 2));
    assert_eq!(spots[1].point(), [70.0, 0.125]);
}

#[test]
fn new_links_bring_new_symmetries_and_distances() {
    let chain = Geometry::numbered(3).linked(Graph::new(3, [[0, 1], [1, 2]]));
    assert_eq!((chain.turns().len(), chain.apart(0, 2)), (2, Some(2)));
    assert_eq!(chain, Geometry::numbered(3).linked(Graph::new(3, [[2, 1], [1, 0]])));
    let ring = chain.linked(Graph::new(3, [[0, 1], [1, 2], [2, 0]]));
    assert_eq!((ring.turns().len(), ring.apart(0, 2)), (6, Some(1)));
}

#[test]
fn each_outline_has_its_words_and_is_unlike_the_others() {
    let of = |name| board(name).geometry().clone();
    let outlines = [
        (of("2x3"), "a 2x3 grid"),
        (of("3x2"), "a 3x2 grid"),
        (of("2x3:wrap"), "a 2x3 grid that wraps"),
        (of("ring:6"), "ring:6"),
        (of("triangle:3"), "triangle:3"),
        (Geometry::numbered(6), "6 lamps"),
        (Geometry::numbered(7).linked(two_pieces()), "7 linked lamps"),
    ];
    for (geometry, words) in &outlines {
        assert_eq!(geometry.describe(), *words);
        for (other, other_words) in &outlines {
            assert_eq!(geometry.has_outline_of(other), words == other_words, "{words} and {other_words}");
        }
    }
    assert!(of("2x3").without(&LampSet::of(6, [0])).unwrap().has_outline_of(&of("2x3")));
}

#[test]
fn spots_are_moved_into_the_corner_and_scaled_by_the_longer_side() {
    let spots = [Spot::new(-2.0, 5.0), Spot::new(6.0, 3.0), Spot::new(0.0, 7.0)];
    assert_eq!(normalised(&spots), [[0.0, 0.25], [1.0, 0.0], [0.25, 0.5]]);
    assert_eq!(normalised(&spots[..1]), [[0.0, 0.0]]);
    assert_eq!(distance([1.0, 2.0], [4.0, 6.0]), 5.0);
}

#[test]
fn a_ring_runs_clockwise_from_the_top() {
    let spots = normalised(board("ring:4").geometry().given_spots());
    assert_eq!(spots, [[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]]);
}

#[test]
fn in_a_figure_linked_lamps_stand_one_apart_and_all_others_further() {
    for name in ["hexagon:4", "triangle:5", "ring:24"] {
        let board = board(name);
        let (spots, graph) = (board.geometry().given_spots(), board.geometry().graph().unwrap());
        for a in 0..spots.len() {
            for b in 0..a {
                let gap = distance(spots[a].point(), spots[b].point());
                let is_linked = graph.neighbours(a).contains(&b);
                assert!(if is_linked { (gap - 1.0).abs() < 0.01 } else { gap > 1.7 }, "{name}: {a}, {b}");
            }
        }
    }
}

#[test]
fn a_figure_that_is_too_large_names_the_largest() {
    for (name, largest) in [("hexagon", 18), ("triangle", 44), ("ring", 1024)] {
        assert!(shorthand(&format!("{name}:{largest}")).is_ok());
        for size in [largest + 1, 1_000_000_000] {
            let problem = shorthand(&format!("{name}:{size}")).unwrap_err().to_string();
            assert!(problem.contains(&format!("the largest is {name}:{largest}")), "{problem}");
        }
        assert!(shorthand(&format!("{name}:0")).is_err());
    }
    let advice = shorthand("hexagon").unwrap_err().to_string();
    assert!(advice.contains("hexagon:3, triangle:5"), "{advice}");
}

/// A replacement card must match the board that was printed years before.
#[test]
fn linked_lamps_are_always_laid_out_alike() {
    let spots = Geometry::numbered(7).linked(two_pieces()).spots().unwrap();
    let hundredths = spots.iter().map(|spot| spot.point().map(|length| (100.0 * length).round() as i32));
    assert_eq!(
        Vec::from_iter(hundredths),
        [[-222, 89], [-125, 52], [-106, -51], [-80, -149], [-73, 145], [255, 100], [263, 1]]
    );
}
