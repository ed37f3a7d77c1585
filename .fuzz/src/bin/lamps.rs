//! A lamp pattern is refused, or names lamps of the board and reads back from its own list.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{Board, Geometry, LampSet, parse_lamps, shorthand};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut boards =
        ["1x1", "1x4", "3x1", "3x3", "2x30", "ring:7"].map(|name| shorthand(name).unwrap()).to_vec();
    boards.push(boards[3].with_holes(&LampSet::of(9, [0, 4])).unwrap());
    let names = ["May 1", "2", "a-b", "North", "North Point", "(É)", "#", "and"].map(String::from);
    boards.push(Board::listed(Geometry::numbered(names.len()).named(names.into()), []));
    boards
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        if let Ok(lamps) = parse_lamps(text, board.geometry()) {
            assert!(lamps.iter().all(|lamp| lamp < board.lamps()));
            assert_eq!(parse_lamps(&board.list(&lamps), board.geometry()), Ok(lamps));
        }
    }
});
