//! A key is refused, or reads back from the names of its presses.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{Board, Geometry, LampSet, parse_key, shorthand};

fn named(names: &[&str]) -> Board {
    Board::listed(Geometry::numbered(2), names.iter().map(|&name| (name.into(), LampSet::all(2))))
}

static BOARDS: LazyLock<[Board; 4]> = LazyLock::new(|| {
    [
        shorthand("11x2").unwrap(),
        shorthand("hexagon:3").unwrap().with_jammed(&[1, 11]),
        named(&["A", "B", "AB", "1", "12", "a-b", "É", "then", "→"]),
        named(&["A", "B", "A B", "Fog horn", "horn", "and then"]),
    ]
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        if let Ok(key) = parse_key(text, board) {
            assert_eq!(parse_key(&board.spell(&key), board), Ok(key));
        }
    }
});
