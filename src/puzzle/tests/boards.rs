//! Sets, wirings and check codes.

use crate::error::letters;
use crate::puzzle::{Board, CheckCodes, Geometry, LampSet};
use crate::testing::{board, closing, puzzle};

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
