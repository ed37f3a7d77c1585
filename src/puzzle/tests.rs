use super::bits::LampSet;
use super::board::Board;
use super::code::CheckCodes;
use super::geometry::Geometry;
use super::graph::Graph;
use super::spot::distance;
use super::symmetry::{beauty, likeness};
use crate::error::letters;
use crate::testing::{board, closing, lamps, puzzle};

#[test]
fn sets_work_across_word_boundaries() {
    let (a, b) = (LampSet::of(200, [0, 63, 64, 64, 130]), LampSet::of(200, [63, 128, 199]));
    assert_eq!((a.count(), a.first(), a.last(), a.words()), (4, Some(0), Some(130), 4));
    assert_eq!((&a ^ &b).numbers(), [1, 65, 129, 131, 200]);
    assert_eq!((a.distance(&b), a.shared(&b)), (5, 1));
    assert!(a.precedes(&b) && !b.precedes(&a) && !a.precedes(&a));
    assert_eq!((LampSet::none(200).last(), LampSet::all(129).count()), (None, 129));
}

#[test]
fn each_pattern_flips_its_lamps() {
    for (name, switch, expected) in [
        ("3x4", "B1", "###./.#../...."),
        ("4x4:wrap", "A1", "##.#/#.../..../#..."),
        ("3x4:diagonal", "B2", "#.#./.#../#.#."),
        ("3x4:king", "D3", "..../..##/..##"),
        ("5x5:knight", "C3", ".#.#./#...#/..#../#...#/.#.#."),
        ("4x5:row-column", "E1", "#####/....#/....#/....#"),
        ("2x2:wrap", "A1", "##/#."),
        ("1x2:king:wrap", "A1", "##"),
    ] {
        let board = board(name);
        let flips = board.flips(board.switch_named(switch).unwrap());
        assert_eq!(board.geometry().picture(flips).unwrap().join("/"), expected, "{name}");
        let named = name.split(':').nth(1).filter(|&part| part != "wrap");
        assert_eq!(board.pattern().unwrap().name(), named.unwrap_or("plus"));
    }
    assert_eq!([0, 25, 26, 27, 701, 702].map(letters), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
    assert!(
        board("4x4:wrap").is_keychain()
            && !board("4x4").is_keychain()
            && !board("4x4:king:wrap").is_keychain()
    );
}

/// The first value was also worked out with `sha256sum`, from the recipe in the docs.
#[test]
fn check_codes_never_change() {
    let (closing, torus) = (closing(), board("4x4:wrap"));
    assert_eq!(CheckCodes::new(&closing).of(&puzzle(&closing, "4 6", "1-4", false)), "S6VR");
    let reversed = Board::listed(
        Geometry::numbered(7),
        closing.switches().iter().rev().map(|switch| (switch.name.clone(), switch.flips.clone())),
    );
    assert_eq!(CheckCodes::new(&reversed).of(&puzzle(&closing, "4 6", "1-4", false)), "S6VR");
    let code =
        |lit_only| CheckCodes::new(&torus).of(&puzzle(&torus, "..##/...#/#.../##..", "NONE", lit_only));
    assert_eq!(code(false), "CW7Y");
    assert_ne!(code(true), code(false));
}

/// The value was worked out with Python's `hashlib`.
#[test]
fn a_long_code_carries_the_printed_one_on() {
    let closing = closing();
    assert_eq!(CheckCodes::new(&closing).long(&puzzle(&closing, "4 6", "1-4", false)), "S6VRX9P2H363HY");
}

#[test]
fn look_alikes_are_turned_mirrored_or_shifted() {
    for (name, a, b, alike) in [
        ("3x4", "##../#.../....", "..../...#/..##", true),
        ("3x4", "###./..../....", ".#../.#../.#..", true),
        ("3x4", "#..#/..../....", "##../..../....", false),
        ("3x4:wrap", "#..#/..../....", "..../.##./....", true),
        ("3x4:wrap", "##../..../....", "#.../#.../....", false),
    ] {
        let board = board(name);
        let likeness = |start| likeness(&board, &puzzle(&board, start, "NONE", false));
        assert_eq!(likeness(a) == likeness(b), alike, "{name} {a} {b}");
    }
    let (grid, closing) = (board("3x3"), closing());
    assert_ne!(
        likeness(&grid, &puzzle(&grid, "1 2", "3", true)),
        likeness(&grid, &puzzle(&grid, "1", "2 3", true))
    );
    assert_ne!(
        likeness(&closing, &puzzle(&closing, "1", "NONE", false)),
        likeness(&closing, &puzzle(&closing, "2", "NONE", false))
    );
}

#[test]
fn symmetric_and_joined_pictures_are_prettier() {
    let board = board("4x4");
    let beauty = |picture| beauty(board.geometry(), &lamps(&board, picture));
    let pictures = [
        ".##./#..#/#..#/.##.",
        ".##./.##./..../....",
        "..../##../##../....",
        "###./#.../#.../....",
        "...#/..../..../....",
        "#..#/..../..../....",
    ];
    assert_eq!(pictures.map(beauty), [114, 36, 26, 25, 20, 30]);
    assert_eq!(["##../..../..#./....", ".#../..../..../..#."].map(beauty), [3, 20]);
}

#[test]
fn each_figure_has_its_symmetries() {
    for (name, turns) in [
        ("hexagon:2", 12),
        ("hexagon:18", 12),
        ("triangle:1", 1),
        ("triangle:9", 6),
        ("ring:7", 14),
        ("ring:1024", 2048),
    ] {
        assert_eq!(board(name).geometry().turns().len(), turns, "{name}");
    }
    for (name, a, b, alike) in [
        ("hexagon:3", "1 2", "16 19", true),
        ("hexagon:3", "1 2", "1 5", false),
        ("triangle:3", "1 2", "5 6", true),
        ("triangle:3", "1 2", "2 3", false),
        ("ring:8", "1 2 4", "8 7 5", true),
        ("ring:8", "1 2 4", "1 2 5", false),
    ] {
        let board = board(name);
        let likeness = |start| likeness(&board, &puzzle(&board, start, "NONE", false));
        assert_eq!(likeness(a) == likeness(b), alike, "{name} {a} {b}");
    }
}

#[test]
fn holes_and_jams_turn_with_the_picture() {
    let full = board("3x3");
    let look = |holes: &str, jammed: &[usize], start: &str| {
        let board = full.with_jammed(jammed).with_holes(&lamps(&full, holes)).unwrap();
        likeness(&board, &puzzle(&board, start, "NONE", false))
    };
    assert_eq!(look("A1", &[], "B1"), look("C3", &[], "C2"));
    assert_ne!(look("A1", &[], "B1"), look("A1", &[], "C2"));
    assert_eq!(look("NONE", &[0], "B1"), look("NONE", &[8], "C2"));
    assert_ne!(look("NONE", &[0], "B1"), look("A1", &[], "B1"));
}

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
