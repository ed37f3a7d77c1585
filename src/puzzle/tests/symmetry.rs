//! Look-alikes, and pictures that please.

use std::collections::HashSet;

use crate::puzzle::symmetry::{beauty, likeness};
use crate::puzzle::{Board, Geometry, Graph, LampSet, Puzzle};
use crate::testing::{board, closing, lamps, puzzle};

/// Whether two starts on the board of this name are look-alikes.
fn look_alike(name: &str, a: &str, b: &str) -> bool {
    let board = board(name);
    let [a, b] = [a, b].map(|start| likeness(&board, &puzzle(&board, start, "NONE", false)));
    a == b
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
        assert_eq!(look_alike(name, a, b), alike, "{name} {a} {b}");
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
    // The end of a row does not touch the start of the next.
    assert_eq!(beauty("...#/#.../..../...."), 0);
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
        assert_eq!(look_alike(name, a, b), alike, "{name} {a} {b}");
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

/// A Python script that tries every turn and shift gave these counts.
#[test]
fn small_grids_have_the_right_number_of_different_pictures() {
    for (name, expected) in [("3x3", 86), ("3x4", 899), ("3x3:wrap", 26), ("3x4:wrap", 158), ("2x5:wrap", 78)]
    {
        let board = board(name);
        let pictures = (0..1 << board.lamps()).map(|word| Puzzle::to_dark(LampSet::from_word(word)));
        let looks: HashSet<_> = pictures.map(|puzzle| likeness(&board, &puzzle)).collect();
        assert_eq!(looks.len(), expected, "{name}");
    }
}

#[test]
fn what_stands_on_one_lamp_is_not_taken_for_something_else_on_another() {
    let board = Board::listed(Geometry::numbered(3), []);
    let looks = [("2", "NONE"), ("NONE", "1")]
        .map(|(start, target)| likeness(&board, &puzzle(&board, start, target, true)));
    assert_ne!(looks[0], looks[1]);
}

#[test]
fn the_search_for_symmetries_ends_on_any_board() {
    let turns = |lamps, links: Vec<[usize; 2]>| {
        Geometry::numbered(lamps).linked(Graph::new(lamps, links)).turns().len()
    };
    // A star of seven rays has 5,040.
    assert_eq!(turns(8, (1..8).map(|ray| [0, ray]).collect()), 2048);
    // Fifteen legs of different lengths look alike from the middle, so each order of them is a dead end.
    let mut links = Vec::new();
    for length in 2..17 {
        let first = links.len() + 1;
        links.push([0, first]);
        links.extend((first + 1..first + length).map(|lamp| [lamp - 1, lamp]));
    }
    assert_eq!(turns(links.len() + 1, links), 1);
}
