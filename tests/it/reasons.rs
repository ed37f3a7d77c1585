//! `explain`, `solve --explain`, and the logic grade in `check`.

use serde_json::{Value, json};

use crate::desk::Desk;

const CARDS: &str = "board = { rows = 4, columns = 4 }
card = [
    { id = 'graded', jammed = 'C1 A2 A3 B3', start = '#.##/#.##/..##/...#' },
    { id = 'stated', start = '..../#..#/#..#/....', key = 'A3 D3 B4 C4' },
    { id = 'lit', jammed = 'A1 B1 C1 D1', lit_only = true, start = '#.../##../#.../....' },
    { id = 'unsolvable', jammed = 'A1 B1 C1 D1', start = 'D4' },
]";

fn pressed(explained: &Value) -> Vec<&str> {
    let steps = explained["steps"].as_array().unwrap().iter().filter(|step| step["press"] == true);
    let mut names: Vec<_> = steps.map(|step| step["switch"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

/// The logic grade of each card, from a check that ends with this code.
pub fn grades(desk: &Desk, code: i32, edition: &str) -> Vec<Value> {
    let checked = desk.json(code, &format!("check {edition}"));
    checked["editions"][0]["cards"].as_array().unwrap().iter().map(|card| card["logic"].clone()).collect()
}

#[test]
fn only_a_solved_card_in_free_play_has_a_grade() {
    let desk = Desk::new();
    desk.edition("e.toml", CARDS);
    assert_eq!(grades(&desk, 1, "e.toml"), [json!(2), Value::Null, Value::Null, Value::Null]);
    assert_eq!(grades(&desk, 0, "lights-at-closing"), vec![json!(2); 9]);
}

#[test]
fn explain_gives_the_steps_of_the_printed_key() {
    let desk = Desk::new();
    let closing = desk.json(0, "explain lights-at-closing lc01");
    assert_eq!((&closing["logic"], pressed(&closing)), (&json!(2), vec!["B", "F", "G"]));
    assert_eq!(closing["steps"][4], json!({ "lamps": [2, 6], "switch": "G", "press": true }));
    desk.edition("e.toml", CARDS);
    let stated = desk.json(0, "explain e.toml stated");
    assert_eq!((&stated["logic"], pressed(&stated)), (&Value::Null, vec!["A3", "B4", "C4", "D3"]));
    assert_eq!(stated["steps"][0]["lamps"], json!([]));
    assert_eq!(pressed(&desk.json(0, "explain e.toml lit")), ["A2"]);
    desk.fails(1, "explain e.toml unsolvable", &["no presses reach TARGET"]);
    desk.fails(2, "explain e.toml other", &["there is no card `other`", "such as graded"]);
    desk.edition("class/set-01.toml", CARDS).fails(2, "explain class graded", &["a folder", "set-01.toml"]);
    desk.fails(2, "explain e.toml graded --hint 4", &["1..=3"]);
}

#[test]
fn solve_adds_the_same_two_fields_on_request() {
    let desk = Desk::new();
    let line = "solve --board lights-at-closing --start 2,5,6,7 --target 1,3,5,6,7";
    let (solved, explained) =
        (desk.json(0, &format!("{line} --explain")), desk.json(0, "explain lights-at-closing LC01"));
    assert_eq!([&solved["logic"], &solved["steps"]], [&explained["logic"], &explained["steps"]]);
    assert!(desk.json(0, line).get("steps").is_none());
    let unsolvable = desk.json(1, "solve --board 5x5 --start 1 --explain");
    assert_eq!([unsolvable.get("logic"), unsolvable.get("steps")], [Some(&Value::Null); 2]);
}

#[test]
fn explanations_and_hints_read_as_they_should() {
    let desk = Desk::new();
    desk.edition("e.toml", CARDS);
    let mut lines = vec![
        "explain lights-at-closing LC01".to_owned(),
        "explain e.toml graded".into(),
        "explain e.toml lit".into(),
        "solve --board 2x2 --start A1 --explain".into(),
        "solve --board hexagon:2 --start ALL --explain".into(),
    ];
    for card in ["lights-at-closing LC01", "e.toml graded", "e.toml stated", "e.toml lit"] {
        lines.extend((1..=3).map(|hint| format!("explain {card} --hint {hint}")));
    }
    let said: String = lines.iter().map(|line| format!("$ {line}\n{}\n", desk.run(line).out)).collect();
    assert!(said.lines().all(|line| line.chars().count() <= 80));
    insta::assert_snapshot!(said);
}
