//! Files and JSON of version 0.3. Later releases must read and match them, so never edit a fixture.

use crate::compatibility::{assert_record_holds, replay_outputs};
use crate::desk::Desk;

/// Each has a frozen record, an exported spreadsheet and an exported level pack.
const EDITIONS: [&str; 4] = ["book", "handout", "sheet", "toys"];

/// A desk that holds the fixtures.
pub fn fixtures() -> Desk {
    let desk = Desk::new();
    desk.copy("tests/fixtures/release-0.3", ".");
    desk
}

#[test]
fn json_outputs_keep_their_fields_and_values() {
    assert_eq!(replay_outputs(&fixtures(), std::convert::identity), 15);
}

#[test]
fn a_frozen_record_opens_whole_and_still_guards_its_edition() {
    let desk = fixtures();
    let content = |desk: &Desk, name: &str| {
        let mut record: toml::Table = toml::from_str(&desk.text(name)).unwrap();
        record.remove("made_with");
        record
    };
    for name in EDITIONS {
        assert_record_holds(&desk, name, content);
    }
}

#[test]
fn an_exported_spreadsheet_or_pack_gives_the_cards_of_its_edition() {
    let desk = fixtures();
    let cards = |file: String| {
        let report = desk.json(0, &format!("check {file}"));
        let cards = report["editions"][0]["cards"].as_array().unwrap().iter();
        Vec::from_iter(
            cards.map(|card| ["id", "check_code", "minimum", "letters"].map(|key| card[key].clone())),
        )
    };
    for name in EDITIONS {
        for ending in ["csv", "json"] {
            assert_eq!(
                cards(format!("exported/{name}.{ending}")),
                cards(format!("{name}.toml")),
                "{name}.{ending}"
            );
        }
    }
}
