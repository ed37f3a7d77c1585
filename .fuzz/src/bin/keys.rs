//! A key is refused, or reads back from the names of its presses.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{LampSet, Board, Switch, parse_key, shorthand};

static BOARDS: LazyLock<[Board; 2]> = LazyLock::new(|| {
    let switch = |name: &str| Switch { name: name.into(), flips: LampSet::all(2) };
    let awkward = ["A", "B", "AB", "1", "12", "a-b", "É", "then", "→"].map(switch);
    [shorthand("11x2").unwrap(), Board::listed(2, None, awkward.into())]
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        if let Ok(key) = parse_key(text, board) {
            assert_eq!(parse_key(&board.names(&key).join(" "), board), Ok(key));
        }
    }
});
