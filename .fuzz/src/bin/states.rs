//! A pattern of more states is refused with a fix, or gives each lamp a state and reads back from its own digits.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{Board, LampSet, parse_states, shorthand};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let names = ["1x1:mod9", "1x4:mod4", "3x1:mod6", "3x3:mod3", "ring:7:mod5", "orbix:mod3", "cube:1:mod3"];
    let mut boards = names.map(|name| shorthand(name).unwrap()).to_vec();
    boards.push(boards[3].with_holes(&LampSet::of(9, [0, 4])).unwrap());
    boards
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        match parse_states(text, board) {
            Ok(lights) => {
                let states = board.cell_states(&lights);
                assert!(states.iter().all(|&state| usize::from(state) < board.states()));
                let digits = String::from_iter(states.iter().map(u8::to_string));
                assert_eq!(parse_states(&digits, board), Ok(lights));
            }
            Err(problem) => assert!(!problem.fix.is_empty()),
        }
    }
});
