//! The schema, held against the loader by an independent validator.

use lampwright::Draft;
use serde_json::{Value, json};

use crate::desk::{Desk, repository};

struct Validator {
    schemas: boon::Schemas,
    root: boon::SchemaIndex,
    schema: Value,
}

impl Validator {
    fn new() -> Self {
        let schema: Value = serde_json::from_str(&Desk::new().run("schema").out).unwrap();
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("urn:edition", schema.clone()).unwrap();
        let root = compiler.compile("urn:edition", &mut schemas).unwrap();
        Self { schemas, root, schema }
    }

    fn judge(&self, edition: &str) -> Result<(), String> {
        let edition: Value = toml::from_str(edition).unwrap();
        self.schemas.validate(&edition, self.root).map_err(|error| format!("{error:#}"))
    }
}

#[test]
fn real_editions_pass() {
    let validator = Validator::new();
    for path in [
        "cards/lights-at-closing.toml",
        "cards/keychain.toml",
        "cards/after-hours.toml",
        "cards/blown-fuses.toml",
        "cards/lamp-family.toml",
        "cards/skerry-lights.toml",
        "cards/published/keychain.toml",
        "templates/starters/cards.toml",
        "templates/starters/worksheet.toml",
        "templates/starters/book.toml",
        "tests/fixtures/format-1/every-key.toml",
        "tests/fixtures/format-1/other-keys.toml",
        "tests/fixtures/format-1/frozen.toml",
        "tests/fixtures/boards/mixed.toml",
        "tests/fixtures/boards/coast.toml",
        "tests/fixtures/boards/look.toml",
        "tests/fixtures/boards/book.toml",
        "tests/fixtures/tables/answered.toml",
        "tests/fixtures/avoiding/second.toml",
    ] {
        assert_eq!(validator.judge(&std::fs::read_to_string(repository(path)).unwrap()), Ok(()), "{path}");
    }
}

/// A small edition, with one value put at a path such as `/print/paper`.
fn edition_with(path: &str, value: &Value) -> String {
    let mut edition = json!({
        "format": 1, "title": "T", "rules": {}, "print": {}, "words": {},
        "board": { "rows": 3, "columns": 3 }, "card": [{ "id": "a", "start": [1] }],
    });
    if path.starts_with("/board/lamps") || path.starts_with("/board/switches") || path == "/card/0/key" {
        edition["board"] = json!({ "lamps": 3, "switches": { "1": [1], "A": [1] } });
    }
    if path == "/board/shape" || path == "/board/size" {
        edition["board"] = json!({ "shape": "ring", "size": 3 });
    }
    if ["/board/links", "/board/picture", "/board/own_lamp"].contains(&path) {
        edition["board"] = json!({ "lamps": [{ "x": 1, "y": 1 }, { "x": "2.5 %", "y": 1 }], "links": [] });
    }
    let (table, key) = path.rsplit_once('/').unwrap();
    edition.pointer_mut(table).unwrap()[key] = value.clone();
    toml::to_string(&edition).unwrap()
}

/// The path of every key that the schema knows.
fn paths(schema: &Value) -> Vec<String> {
    let top = &schema["properties"];
    let mut paths = vec!["/words/start".to_owned(), "/board/switches/A".to_owned()];
    for (table, keys) in [
        ("", top),
        ("/board", &top["board"]["properties"]),
        ("/rules", &top["rules"]["properties"]),
        ("/print", &top["print"]["properties"]),
        ("/card/0", &top["card"]["anyOf"][0]["items"]["properties"]),
    ] {
        paths.extend(keys.as_object().unwrap().keys().map(|key| format!("{table}/{key}")));
    }
    paths
}

#[test]
fn whatever_the_loader_takes_the_schema_takes() {
    let values = json!([
        0, 1, 2, 3.0, 7.5, 123456, true, "1", " 2 ", "3 presses", "YES", "x", "off", "de", "A4", "Letter", "Booklet",
        "ROW COLUMN", "duplex_long", "PNG", "Cards.pdf", "Poker", "70x100", "1.5,-1", "8 mm", "#fff", "ALL", "A",
        [], [1], ["A"], [70, 100], [0.5, -1], ["70", "100"], [[0, 1, 0], [0, 0, 0], [0, 0, 0]],
        "Café", "Hexagon", "3x3", "B2", [[1, 2]], ["A", "B", "C"], [{ "name": "A", "x": 0.5, "y": -1 }],
        "Cream", "KDP", "Separate", "6x9in", "978-0-306-40615-7", 9_780_306_406_157_u64,
        {}, { "id": "a", "start": 1 }, { "A": 1 }, { "rows": 2, "columns": 2 },
    ]);
    let (validator, desk) = (Validator::new(), Desk::new());
    let mut never_taken = Vec::new();
    for path in paths(&validator.schema) {
        let editions = values.as_array().unwrap().iter().map(|value| edition_with(&path, value));
        let loaded: Vec<_> =
            editions.filter(|text| Draft::load(desk.write("e.toml", text).path("e.toml")).is_ok()).collect();
        for text in &loaded {
            assert_eq!(validator.judge(text), Ok(()), "{text}");
        }
        if loaded.is_empty() {
            never_taken.push(path);
        }
    }
    assert_eq!(never_taken, ["/cards"], "only this key can't stand beside [[card]]");
}

#[test]
fn common_slips_fail() {
    let validator = Validator::new();
    for (path, value) in [
        ("/titel", json!("T")),
        ("/format", json!(2)),
        ("/layout", json!("boklet")),
        ("/board/rows", json!(0)),
        ("/print/paper", json!("a5")),
        ("/card/0/practice", json!("maybe")),
        ("/card/0/targt", json!([1])),
        ("/card/0/start", json!(4.6)),
        ("/words/strat", json!("START")),
    ] {
        assert!(validator.judge(&edition_with(path, &value)).is_err(), "{path}");
    }
}
