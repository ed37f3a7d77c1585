//! Any bytes, as a header, as a whole CSV file and as its rows, give cards or an error with a fix.
#![no_main]

use std::sync::LazyLock;

use lampwright::internals::{Board, column_key, parse_csv, shorthand};

static BOARD: LazyLock<Board> = LazyLock::new(|| shorthand("3x3").unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(key) = column_key(&String::from_utf8_lossy(bytes)) {
        assert_eq!(column_key(key), Some(key));
    }
    for before in [&b""[..], b"id,start,", b"id;start;par;key;lit_only;title\n"] {
        match parse_csv(&[before, bytes].concat(), &BOARD) {
            Ok(cards) => assert!(cards > 0),
            Err(error) => assert!(error.to_string().contains("fix:")),
        }
    }
});
