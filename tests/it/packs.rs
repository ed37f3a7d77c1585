//! Level packs, and the same columns in spreadsheets.

use serde_json::{Value, json};

use crate::boards::{cards, findings};
use crate::desk::Desk;

const LEVELS: &str = include_str!("../fixtures/boards/levels.json");

fn boards(desk: &Desk, arguments: &str) -> Value {
    cards(desk, 0, arguments, "board").into_iter().map(|card| card[0].clone()).collect()
}

#[test]
fn each_level_gets_its_number_its_board_and_its_verdict() {
    let desk = Desk::new();
    desk.write("levels.json", LEVELS);
    assert_eq!(
        Value::from(cards(&desk, 1, "levels.json", "id board holes minimum")),
        json!([
            ["1", "3x3", [], 1],
            ["2", "3x3", ["B2"], 8],
            ["3", "2x4", ["D2"], 1],
            ["honey", "hexagon:2", [], 1]
        ])
    );
    let checked = desk.json(1, "check levels.json");
    let finding = &checked["editions"][0]["findings"][0];
    assert_eq!(finding["location"], json!({ "file": "levels.json", "line": 4, "cell": null }));
    assert_eq!(finding["cause"], "3: PAR is stated as 3, but the minimum is 1");
    assert_eq!(finding["fix"], "write par = 1");
    desk.write("cells.json", LEVELS.replace("start", "cells"));
    desk.fails(2, "check cells.json", &["--column start=cells"]);
    assert_eq!(findings(&desk, 1, "cells.json --column start=cells"), ["wrong-par 3"]);
    desk.write("levels.json", LEVELS.replace("\"best\": 3", "\"best\": 1"))
        .edition("e.toml", "cards = 'levels.json'");
    desk.run("freeze e.toml --out record.toml");
    desk.run("export record.toml --out cards.csv");
    assert_eq!(findings(&desk, 0, "cards.csv --against levels.json"), [""; 0]);
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    let exported = |bytes: &[u8]| desk.write("a.json", bytes).run("export a.json").out;
    let expected = exported(LEVELS.as_bytes());
    assert!(expected.contains("3,Café,,,,2x4,D2,,##../#...,NONE,3"), "{expected}");
    let parsed: Value = serde_json::from_str(LEVELS).unwrap();
    let lines: Vec<_> = parsed["levels"].as_array().unwrap().iter().map(Value::to_string).collect();
    for text in [
        parsed.to_string(),
        serde_json::to_string_pretty(&parsed["levels"]).unwrap().replace('\n', "\r\n"),
        json!({ "tags": ["easy"], "data": parsed }).to_string(),
        lines.join("\n"),
        format!("\u{feff}// My levels [2]\n/* all */ {}", LEVELS.replace("] }\n]", "], },\n]")),
        format!("```json\n{LEVELS}```\n"),
        format!("export const levels = {};\n", LEVELS.replace("\"best\"", "best").replace('"', "'")),
        LEVELS.replace(" 0,", " false,").replace(" 1,", " true,"),
        LEVELS.replace(" 1,", " 1.0,").replace(": 3", ": \"3\""),
        LEVELS.replace('é', "\\u00e9").replace("best", "Min Moves").replace("start", "START"),
        LEVELS
            .replace('é', "e\u{301}")
            .replace("best", "optimalMoves")
            .replace("\"id\"", "\"section\": null, \"id\""),
    ] {
        assert_eq!(exported(text.as_bytes()), expected, "{text}");
    }
    let utf_16: Vec<_> = format!("\u{feff}{LEVELS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(exported(&utf_16), expected);
    assert_eq!(exported(&encoding_rs::WINDOWS_1252.encode(LEVELS).0), expected);
}

#[test]
fn the_given_board_fills_in_what_a_level_leaves_open() {
    let desk = Desk::new();
    for (pack, flags, expected) in [
        (json!([[[1, 1], [1, 0]], ["###", "###"], "1111"]), "", json!(["2x2", "2x3", "2x2"])),
        (
            json!({ "size": 3, "levels": [{ "start": "A1" }, { "start": "ALL", "size": "1x2" }] }),
            "",
            json!(["3x3", "1x2"]),
        ),
        (
            json!([{ "start": [[1, 1], [1, 1]] }, { "start": "ALL" }]),
            "--board 3x3:king:wrap",
            json!(["2x2:king:wrap", null]),
        ),
        (json!([{ "start": [1, 1, 1, 1] }]), "--board 1x4", json!([null])),
        (
            json!([{ "start": "ALL", "size": 3 }, { "start": [[1], [1, 1]] }]),
            "--board triangle:2",
            json!(["triangle:3", null]),
        ),
        (json!([{ "start": "ALL", "board": "4x4" }]), "--board 3x3:king", json!(["4x4"])),
        (
            json!({ "easy": [{ "start": "#./.." }], "hard": [{ "start": "###/###" }] }),
            "--sheet hard",
            json!(["2x3"]),
        ),
        (
            json!({ "wrap": true, "levels": [{ "start": "11/11" }, { "start": "11/11", "wrap": false, "pattern": "king" }] }),
            "",
            json!(["2x2:wrap", "2x2:king"]),
        ),
        (
            json!({ "worlds": [{ "name": "Sea", "size": 2, "levels": [{ "start": "A1" }] }, { "levels": [{ "start": "ALL" }] }] }),
            "--sheet sea",
            json!(["2x2"]),
        ),
    ] {
        desk.write("a.json", pack.to_string());
        assert_eq!(boards(&desk, &format!("a.json {flags}")), expected, "{pack}");
    }
    desk.write("a.json", "[[1, 1, 1, 0]]").fails(0, "check a.json", &["taken for a square"]);
}

#[test]
fn no_claim_or_rule_of_a_pack_goes_unread_in_silence() {
    let desk = Desk::new();
    let levels = json!([{ "start": "110/100/000", "par": 1 }, { "start": "100/000/000", "best": 1 }]);
    desk.write("a.json", json!({ "levels": levels, "bonus": ["100/000/000"] }).to_string());
    assert_eq!(findings(&desk, 1, "a.json"), ["wrong-par 2"]);
    desk.fails(1, "check a.json", &["`levels`, `bonus`; choose one with --sheet"]);
    assert_eq!(boards(&desk, "a.json --sheet bonus"), json!(["3x3"]));
    desk.write(
        "a.json",
        json!({ "holes": "C3", "jammed": "A1", "litOnly": true, "levels": [levels[0]] }).to_string(),
    );
    assert_eq!(cards(&desk, 1, "a.json", "holes jammed lit_only"), [json!([["C3"], ["A1"], true])]);
}

#[test]
fn an_export_keeps_its_boards_beside_any_given_one() {
    let desk = Desk::new();
    desk.run("generate --board ring:7 --board hexagon:2 --par 2,2 --seed 1 --out e.toml");
    desk.run("export e.toml --out e.csv");
    desk.write("levels.json", "[[[1, 1], [1, 0]]]").run("freeze levels.json --out no-default.toml");
    for flags in ["", "--board e.toml", "--board no-default.toml"] {
        assert_eq!(boards(&desk, &format!("e.csv {flags}")), json!(["ring:7", "hexagon:2"]));
        assert_eq!(desk.run(&format!("check e.csv {flags}")).err, "");
    }
}

#[test]
fn a_faulty_pack_gets_one_error_with_its_cause() {
    let desk = Desk::new();
    let events = Value::from(vec![json!({ "start": "noon", "size": 3 }); 3_345]).to_string();
    for (text, cause) in [
        (r#"[{ "start": [[0, 2], [1, 0]] }]"#, "lamps have two states here"),
        (r#"[{ "start": [0, 2, 1, 0] }]"#, "lamps have two states here"),
        (r#"{ "states": 3, "levels": [{ "start": [[0, 3], [1, 0]] }] }"#, "has a 3 at B1"),
        (r#"[{ "start": [[0, 1], [1]] }]"#, "row 2 of the picture has 1 cell"),
        (r#"[{ "start": [0, 1, 1, 0, 1], "size": 2 }]"#, "5 cells, but the board has 4"),
        (r#"[{ "start": [1, 5] }, { "start": [2, 5] }]"#, "no board"),
        (r#"[{ "start": "11/11", "board": "hexagn:2" }]"#, "did you mean `hexagon`"),
        (r#"[{ "start": "11/11", "jammed": "A3" }]"#, "no switch `A3`"),
        (r#"[{ "start": "11/11", "jammed": "A1-B2" }]"#, "one by one"),
        (r#"[{ "start": "ALL", "board": "ring:12", "jammed": "4.1" }]"#, "decimal number"),
        (r#"[{ "start": "11/11", "best": 4 }, { "start": "11/10", "best": -1 }]"#, "the number -1"),
        (r#"[{ "start": "11/11", "target": [[0, 0], [0, null]] }]"#, "a hole at B2"),
        (r#"[{ "start": "110100000", "board": "4x4" }]"#, "9 cells, but the board has 16"),
        (r#"[{ "start": "ALL", "board": "ring:4", "wrap": true }]"#, "no plain grid"),
        (r#"[{ "start": "ALL", "rows": 2 }]"#, "only one of"),
        (r#"[{ "start": "ALL", "size": 40 }]"#, "limit is 1,024"),
        (r#"[{ "start": "10/00", "start": "ALL" }]"#, "given twice"),
        ("[{ \"start\": \"10/00\" },\n{ \"name\": \"x\" }]", "a.json:2: this card has no `start`"),
        ("[{ \"start\": \"10/00\" }\n{ \"start\": \"10/00\" }]", "a.json:1: not valid JSON: expected comma"),
        (r#"[{ "start": [[1, 0], [0"#, "never closes"),
        (
            "{ start: '10/00' }\n{ start: '10/00' }\n{ start '10/00' }",
            "a.json:3: not valid JSON: expected colon",
        ),
        ("const levels =\n[{ start: '10/00' }]\n]", "a.json:3: not valid JSON: unexpected close bracket"),
        ("[{ “start”: 1 }]", "curly quotes"),
        (r#"{ "a": [{ "start": "10/00" }], "b": [{ "start": "10/00" }] }"#, "--sheet"),
        (r#"{ "name": "a package", "files": ["a.js"] }"#, "no list of levels"),
        ("", "no list of levels"),
        (&events, "none of its 3,345 entries"),
        (&"[".repeat(1_000_000), "the limit is 32"),
        (&format!("[{}]", "0,".repeat(4_000_000)), "the limit is 4,000,000"),
        (&format!("[{}]", "{},".repeat(100_001)), "the limit is 100,000"),
    ] {
        let said = desk.write("a.json", text).exits(2, "check a.json").err;
        assert!(
            said.contains(cause) && said.contains("a.json") && said.matches("fix:").count() == 1,
            "{cause}: {said}"
        );
    }
}

#[test]
fn a_file_that_is_no_edition_gets_one_error() {
    let desk = Desk::new();
    for (name, text, cause) in [
        ("levels.lua", format!("title = 'Game';\n{}", "add([1, 0]);\n".repeat(3_345)), "not an edition"),
        ("Cargo.toml", "[package]\nname = 'x'\nedition = '2024'\n[dependencies]".into(), "not an edition"),
        ("levels.dat", LEVELS.into(), "end its name in .json"),
    ] {
        for command in ["check", "analyze --board"] {
            let said = desk.write(name, &text).exits(2, &format!("{command} {name}")).err;
            assert!(said.contains(cause) && said.lines().count() <= 3, "{said}");
        }
    }
}

#[test]
fn a_spreadsheet_may_give_each_card_its_board() {
    let desk = Desk::new();
    desk.write("a.csv", "id,board,start,Fewest_Presses\nA,3x3,##./#../...,1\nB,2x4,..##/...#,2\n");
    assert_eq!(findings(&desk, 1, "a.csv"), ["wrong-par B"]);
    desk.fails(
        2,
        "check a.csv --board 3x3",
        &["contradicts the board that is given", "--column board=board"],
    );
    assert_eq!(findings(&desk, 1, "a.csv --board 3x3 --column board=board"), ["wrong-par B"]);
    desk.write("a.csv", "Size;Start;Holes\n3;ALL;B2\n;\"[[1, 1], [1, null]]\";\n");
    assert_eq!(
        Value::from(cards(&desk, 0, "a.csv", "id board holes")),
        json!([["1", "3x3", ["B2"]], ["2", "2x2", ["B2"]]])
    );
    desk.write("a.csv", "board,jammed,start,key\nring:9,4.0,1-3,2.0\nring:9,4-6,1-3,\n");
    assert_eq!(
        Value::from(cards(&desk, 0, "a.csv", "jammed key")),
        json!([[["4"], ["2"]], [["4", "5", "6"], ["2"]]])
    );
    desk.write("a.csv", "id,board,start\nA,3x3,ALL\nB,3x3,1\nC,3x3:kinng,ALL\n").fails(
        2,
        "check a.csv",
        &["cell B4", "`king`"],
    );
}
