//! Any bytes, as a level pack and as parts of one, give an error with a fix, or cards that read back the
//! same from the edition file that is written for them.
#![no_main]

use lampwright::Draft;
use lampwright::internals::{Loader, Memory, write_edition};

const FRAMES: [[&str; 2]; 4] = [
    ["", ""],
    [r#"[{"start":"#, "}]"],
    [r#"{"size":3,"levels":[{"start":"ALL","#, "}]}"],
    [r#"[{"start":[[1,0],[null,1]],"jammed":"A1","holes":"","best":1},{"start":[1],"board":"#, "}]"],
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for [before, after] in FRAMES {
        let file = [before.as_bytes(), bytes, after.as_bytes()].concat();
        let loader = Loader::new(Memory::from_iter([("pack.json", file)]));
        match loader.edition("pack.json".as_ref(), &mut Vec::new()) {
            Ok(draft) => {
                let written = write_edition(&draft, &[], "".as_ref());
                let again = Draft::from_toml("pack.toml", &written).unwrap_or_else(|error| panic!("{error}"));
                assert_eq!(write_edition(&again, &[], "".as_ref()), written);
            }
            Err(error) => assert!(error.to_string().contains("fix:")),
        }
    }
});
