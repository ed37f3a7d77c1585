//! Sets, wirings and check codes.

use crate::error::letters;
use crate::puzzle::{Board, CheckCodes, Geometry, Grid, LampSet, group_by_board};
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
        assert_eq!(crate::testing::picture(&board, flips), expected, "{name}");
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

/// Lamps 1 to 3, with a switch that has a lamp's number, one that has not, and one that only looks so.
fn listed() -> Board {
    let switches = [("2", &[0, 1][..]), ("Hall light", &[1]), ("03", &[1, 2])];
    let wiring = switches.map(|(name, flips)| (name.into(), LampSet::of(3, flips.iter().copied())));
    Board::listed(Geometry::numbered(3), wiring)
}

#[test]
fn a_listed_switch_sits_on_the_lamp_of_its_name_or_number() {
    let board = listed();
    assert_eq!([0, 1, 2].map(|switch| board.seat(switch)), [Some(1), None, None]);
    assert_eq!(board.seats(&[0, 2]).numbers(), [2]);
    assert_eq!(board.unseated_switch().unwrap().name, "Hall light");
    let seat = |geometry: &Geometry, name: &str| {
        Board::listed(geometry.clone(), [(name.into(), LampSet::all(2))]).seat(0)
    };
    let grid = Geometry::of_grid(Grid { rows: 1, columns: 2, wrap: false });
    let named = Geometry::numbered(2).named(vec!["Quay".into(), "Mill".into()]);
    assert_eq!(
        ["b1", "2", "02", "0", "3"].map(|name| seat(&grid, name)),
        [Some(1), Some(1), None, None, None]
    );
    assert_eq!(["mill", "2"].map(|name| seat(&named, name)), [Some(1), None]);
}

#[test]
fn presses_are_spelled_so_that_they_read_back() {
    let (listed, grid) = (listed(), board("2x2"));
    assert_eq!([listed.spell(&[1, 0]), grid.spell(&[3, 0])], ["Hall light, 2", "B2 A1"]);
    assert_eq!([listed.has_spaced_names(), grid.has_spaced_names()], [true, false]);
    assert_eq!(grid.owned_names(&[3, 0]), ["B2", "A1"]);
    assert_eq!([grid.list(grid.flips(0)), grid.list(&grid.no_lamps())], ["A1, B1, A2", "NONE"]);
}

#[test]
fn a_lamp_with_one_switch_gives_it_away() {
    let board = listed();
    assert_eq!(board.giveaways(), [(0, 0), (2, 2)]);
    let trace = board.trace(&board.dark(), &[0, 2]).map(|lamps| lamps.on().numbers());
    assert_eq!(Vec::from_iter(trace), [[1, 2], [1, 3]]);
}

#[test]
fn holes_and_jams_can_be_made_in_either_order() {
    let whole = board("2x3");
    let holed = whole.with_holes(&lamps(&whole, "B1")).unwrap();
    let board = holed.with_jammed(&[holed.switch_named("C2").unwrap()]);
    assert_eq!(whole.with_jammed(&[5]).with_holes(&lamps(&whole, "B1")).unwrap(), board);
    assert_eq!(Vec::from_iter(board.switches().iter().map(|switch| &switch.name)), ["A1", "C1", "A2", "B2"]);
    assert_eq!((board.jammed_names(), board.list(&board.jammed_seats())), (vec!["C2"], "C2".into()));
    assert_eq!((board.list(board.flips(3)), board.seat(3)), ("A2, B2, C2".into(), Some(3)));
    assert_eq!(board.with_jammed(&[0]).jammed_names(), ["A1", "C2"]);
    let is_whole = [&*whole, &holed, &whole.with_jammed(&[5])].map(Board::is_whole);
    assert_eq!(is_whole, [true, false, false]);
}

#[test]
fn boards_are_kin_if_only_their_holes_and_jams_differ() {
    let whole = board("3x3");
    assert!(whole.is_kin_of(&whole.with_jammed(&[4]).with_holes(&lamps(&whole, "A1")).unwrap()));
    assert!(!whole.is_kin_of(&board("3x3:king")) && !whole.is_kin_of(&board("3x4")));
    assert_eq!([&*whole, &board("ring:5"), &listed()].map(Board::keeps_to_its_target), [true, true, false]);
    assert!(!board("keychain").with_jammed(&[0]).is_keychain());
}

#[test]
fn equal_boards_share_a_group_in_the_order_in_which_they_came() {
    let boards = ["4x4", "3x3", "4x4"].map(board);
    assert_eq!(group_by_board(boards.iter().zip(1..)), [(&boards[0], vec![1, 3]), (&boards[1], vec![2])]);
}
