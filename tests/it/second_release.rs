//! Files and JSON of version 0.2. Later releases must read and match them, so never edit a fixture.

use serde_json::Value;

use crate::compatibility::{assert_record_holds, replay_outputs, without_later_keys};
use crate::desk::Desk;

/// The editions of `tests/fixtures/boards`. Each has a frozen record and an exported spreadsheet.
const EDITIONS: [&str; 6] = ["book", "coast", "frame", "honey", "look", "mixed"];

/// A desk that holds the fixtures.
pub fn fixtures() -> Desk {
    let desk = Desk::new();
    desk.copy("tests/fixtures/boards", ".").copy("tests/fixtures/release-0.2", ".");
    desk
}

#[test]
fn json_outputs_keep_their_fields_and_values() {
    assert!(replay_outputs(&fixtures(), std::convert::identity) >= 15);
}

#[test]
fn a_frozen_record_opens_whole_and_still_guards_its_edition() {
    let desk = fixtures();
    for name in EDITIONS {
        assert_record_holds(&desk, name, without_later_keys);
    }
}

#[test]
fn an_exported_spreadsheet_gives_the_cards_of_its_edition() {
    let desk = fixtures();
    let cards = |line: String| {
        let mut cards = desk.json(0, &format!("check {line}"))["editions"][0]["cards"].take();
        // A spreadsheet spells out a board that an edition leaves unsaid. The check code shows that it is the same.
        cards.as_array_mut().unwrap().iter_mut().for_each(|card| card["board"] = Value::Null);
        cards
    };
    for name in EDITIONS {
        let from_sheet = cards(format!("exported/{name}.csv --board {name}.toml"));
        assert_eq!(from_sheet, cards(format!("{name}.toml")), "{name}");
    }
}

#[test]
fn the_generated_editions_still_hold() {
    let checked = fixtures().json(0, "check generated --require-par");
    assert_eq!(checked["editions"].as_array().unwrap().len(), 13);
}
