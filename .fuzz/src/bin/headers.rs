//! Any bytes, as a header, as a whole CSV file and as its rows, give cards or an error with a fix.
#![no_main]

use std::sync::{Arc, LazyLock};

use lampwright::internals::{Board, Loader, Memory, column_key, shorthand};

static BOARD: LazyLock<Arc<Board>> = LazyLock::new(|| shorthand("3x3").unwrap().into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(key) = column_key(&String::from_utf8_lossy(bytes)) {
        assert_eq!(column_key(key), Some(key));
    }
    for before in [&b""[..], b"id,start,", b"id;start;par;key;lit_only;title\n"] {
        let mut loader = Loader::new(Memory::from_iter([("cards.csv", [before, bytes].concat())]));
        loader.boards.default = Some(BOARD.clone());
        match loader.edition("cards.csv".as_ref(), &mut Vec::new()) {
            Ok(_) => {}
            Err(error) => assert!(error.to_string().contains("fix:")),
        }
    }
});
