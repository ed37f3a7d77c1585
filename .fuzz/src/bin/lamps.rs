//! A lamp pattern is refused, or names lamps of the board and reads back from its own list.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{Board, parse_lamps, shorthand};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let grids = ["1x1", "1x4", "3x1", "3x3", "2x30"].map(|name| shorthand(name).unwrap());
    grids.into_iter().chain([Board::listed(7, None, Vec::new())]).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        if let Ok(lamps) = parse_lamps(text, board) {
            assert!(lamps.iter().all(|lamp| lamp < board.lamps()));
            assert_eq!(parse_lamps(&board.list(&lamps), board), Ok(lamps));
        }
    }
});
