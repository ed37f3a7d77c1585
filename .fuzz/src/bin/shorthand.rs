//! A shorthand is refused with a fix, or gives a board within the limits that reads back from its own.
#![no_main]

use lampwright::internals::{shorthand, shorthand_of};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for before in ["", "hexagon:", "triangle:", "ring:", "cube:", "5x5:mod", "merlin", "xl-25", "orbix"] {
        match shorthand(&format!("{before}{text}")) {
            Ok(board) => {
                assert!((1..=1024).contains(&board.lamps()) && (2..=9).contains(&board.states()));
                let seats = (0..board.switches().len()).map(|switch| board.seat(switch));
                assert!(seats.eq((0..board.lamps()).map(Some)));
                assert_eq!(shorthand(&shorthand_of(&board).unwrap()), Ok(board));
            }
            Err(problem) => assert!(!problem.fix.is_empty()),
        }
    }
});
