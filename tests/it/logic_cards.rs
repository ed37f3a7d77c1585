//! `generate --logic`.

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::reasons::grades;

#[test]
fn logic_cards_pass_the_check_and_their_command_makes_them_again() {
    let desk = Desk::new();
    desk.run(
        "generate --board 4x4 --board 5x5 --logic 1-3 --count 6 --holes 1 --practice --unique --out a.toml",
    );
    assert_eq!(grades(&desk, 0, "a.toml --strict"), [1, 1, 1, 2, 2, 3, 3].map(Value::from));
    let text = desk.text("a.toml");
    let command = text.lines().nth(1).unwrap().strip_prefix("# lampwright ").unwrap();
    assert_eq!(desk.run(command).out, text);
    desk.run("generate --board hexagon:3 --logic 2,2 --target all --append --out a.toml");
    assert_eq!(grades(&desk, 0, "a.toml --strict")[7..], [2, 2].map(Value::from));
}

#[test]
fn a_practice_card_gives_no_logic_card_away() {
    let desk = Desk::new();
    let line = "generate --board 3x3 --logic 1 --par 2,2,2,3,3,3 --practice --sets 12 --seed 1 --out class";
    assert!(desk.run(line).err.contains("the same board, logic grade, hard steps and PAR"));
    desk.run("check class --strict");
}

#[test]
fn a_small_invented_wiring_shares_its_chains_and_says_so() {
    let desk = Desk::new();
    let said = desk.run("generate --lamps 5 --logic 3 --count 6 --seed 1 --out a.toml");
    assert!(said.err.contains("too few chains"), "{}", said.err);
    assert_eq!(grades(&desk, 0, "a.toml --strict"), vec![json!(3); 6]);
    desk.fails(2, "generate --board 5x5 --logic 4", &["--logic", "write 1, 2 or 3"]);
    desk.fails(2, "generate --board 5x5 --logic 2 --count 30000", &["too many different boards"]);
    desk.fails(2, "generate --board 5x5", &["--par"]);
}
