//! A board shorthand is refused, or gives a grid within the limits.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = lampwright::internals::shorthand(text) {
        assert!((1..=1024).contains(&board.lamps()));
        assert_eq!(board.switches().len(), board.lamps());
    }
});
