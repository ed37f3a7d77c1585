//! More states, TOGGLE and the toys, through every command.

use serde_json::json;

use crate::boards::{cards, findings};
use crate::desk::Desk;

const THREE: &str = "board = { rows = 1, columns = 3, states = 3 }";

#[test]
fn a_card_with_more_states_has_a_number_for_each_lamp_and_a_name_for_each_press() {
    let desk = Desk::new();
    desk.edition("a.toml", &format!("{THREE}\ncard = [{{ id = 'a', start = '100', par = 3 }}]"));
    assert_eq!(
        cards(&desk, 0, "a.toml", "start start_states target_states minimum key"),
        [json!([[1], [1, 0, 0], [0, 0, 0], 3, ["B1", "B1", "C1"]])]
    );
    let score = |presses: &str| desk.json(0, &format!("score a.toml a \"{presses}\""));
    assert_eq!(score("C1 B1 B1"), json!({ "solved": true, "presses": 3, "points": 2 }));
    assert_eq!(score("A1 A1 A1 B1 B1 C1"), json!({ "solved": true, "presses": 6, "points": 1 }));
    assert_eq!(score("B1 C1")["solved"], false);
}

#[test]
fn every_way_to_write_a_pattern_of_states_gives_the_same() {
    let desk = Desk::new();
    let starts = ["'12/01'", "['12', '01']", "[[1, 2], [0, 1]]", "[1, 2, 0, 1]", "'1 2/0 1'", "'12/.1'"];
    let listed = starts.map(|start| format!("{{ id = {start:?}, start = {start} }}")).join(", ");
    desk.edition("a.toml", &format!("board = {{ rows = 2, columns = 2, states = 4 }}\ncard = [{listed}]"));
    assert_eq!(cards(&desk, 0, "a.toml", "start_states"), vec![json!([[1, 2, 0, 1]]); starts.len()]);
}

#[test]
fn what_no_number_of_states_allows_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        ("solve --board 3x3:mod10 --start ALL", "9"),
        ("solve --board 3x3:mod1 --start ALL", "2"),
        ("solve --board 1x3:mod3 --start 130", "3"),
        ("solve --board 3x3:mod3 --start ALL --lit-only", "two states"),
        ("solve --board 3x3:mod3 --start ALL --toggle", "two states"),
        ("solve --board 3x3 --start ALL --toggle --lit-only", "--toggle"),
        ("solve --board orbix --start A --toggle", "TOGGLE"),
        ("generate --board 4x4:mod3 --logic 1 --count 1", "two states"),
    ] {
        desk.fails(2, line, &[cause]);
    }
}

/// The codes were worked out from the recipe in the manual, by another program.
#[test]
fn a_check_code_ends_in_the_states_or_the_rule() {
    let desk = Desk::new();
    desk.edition(
        "a.toml",
        "card = [{ id = 'a', board = '1x3:mod3', start = '120' }, { id = 'b', board = '1x3', start = '1 2', toggle = true }]",
    );
    assert_eq!(cards(&desk, 0, "a.toml", "check_code"), [json!(["6YMZ"]), json!(["XQ0K"])]);
}

#[test]
fn a_key_that_is_out_of_turn_is_wrong_under_toggle() {
    let desk = Desk::new();
    let card =
        |key: &str| format!("{{ id = '{key}', board = '3x3', toggle = true, start = 'ALL', key = '{key}' }}");
    // Both keys press the same lamps, but the second begins with two that are ON.
    let listed = ["A1 B1 A3 C1 C3 B1 B2", "A1 A3 B1 C1 C3 B1 B2"].map(card).join(", ");
    desk.edition("a.toml", &format!("card = [{listed}]"));
    let wrong: Vec<_> =
        findings(&desk, 1, "a.toml").into_iter().filter(|found| found.starts_with("wrong")).collect();
    assert_eq!(wrong, ["wrong-key A1 A3 B1 C1 C3 B1 B2"]);
}

#[test]
fn a_change_of_states_or_rule_fails_against_the_record() {
    let desk = Desk::new();
    // One press of A1 solves it each time, so that only the change itself can be found.
    let edition = |states: usize, rule: &str| {
        let board = format!("board = {{ rows = 1, columns = 3, states = {states} }}");
        desk.edition(
            "a.toml",
            &format!(
                "{board}\n[[card]]\nid = 'a'\nstart = '010'\ntarget = '{}'\n{rule}",
                if states == 2 { "101" } else { "121" }
            ),
        );
    };
    for ((states, rule), (later_states, later_rule), expected) in [
        ((3, ""), (4, ""), "published-board-changed -"),
        ((2, ""), (3, ""), "published-board-changed -"),
        ((2, ""), (2, "toggle = true"), "published-card-changed a"),
        ((2, "toggle = true"), (2, ""), "published-card-changed a"),
        ((2, "toggle = true"), (2, "lit_only = true"), "published-card-changed a"),
    ] {
        edition(states, rule);
        desk.run("freeze a.toml --out old.toml --force");
        assert_eq!(findings(&desk, 0, "a.toml --against old.toml"), [""; 0]);
        edition(later_states, later_rule);
        assert!(findings(&desk, 1, "a.toml --against old.toml").contains(&expected.into()), "{expected}");
    }
}

#[test]
fn the_tour_comes_back_whole_from_a_record_a_spreadsheet_and_a_pack() {
    let desk = Desk::new();
    desk.write("tour.toml", include_str!("../../cards/lamp-family.toml"));
    let read = |name: &str| cards(&desk, 0, name, "id check_code minimum toggle start_states target");
    for (command, copy) in [("freeze", "old.toml"), ("export", "tour.csv"), ("export", "tour.json")] {
        desk.run(&format!("{command} tour.toml --out {copy}"));
        assert_eq!(read(copy), read("tour.toml"), "{copy}");
    }
}

#[test]
fn a_pack_or_a_sheet_may_give_its_states_once_or_for_each_level() {
    let desk = Desk::new();
    desk.write("once.json", r#"{ "stateCount": 3, "levels": [{ "start": [[1, 0, 0]], "par": 3 }] }"#);
    desk.write("each.json", r#"[{ "states": 3, "start": [[1, 0, 0]], "par": 3 }]"#);
    desk.write("each.csv", "id,board,states,start,par\n1,1x3,3,100,3\n");
    for name in ["once.json", "each.json", "each.csv"] {
        assert_eq!(cards(&desk, 0, name, "states minimum"), [json!([3, 3])], "{name}");
    }
    // Each of these could also be a list of cells, if the level had a board of another size.
    for start in [json!([[0, 3], [1, 0]]), json!(["33", "10"]), json!([3, 0, 1, 2])] {
        desk.write("four.json", json!({ "states": 4, "levels": [{ "start": start }] }).to_string());
        assert_eq!(cards(&desk, 0, "four.json", "board"), [json!(["2x2:mod4"])], "{start}");
    }
    desk.write("silent.json", r#"[{ "start": [[2, 0], [1, 1]] }]"#);
    desk.fails(2, "check silent.json", &["states"]);
}

#[test]
fn generated_cards_have_their_par_their_rule_and_their_target() {
    let desk = Desk::new();
    for (order, fields, expected) in [
        ("--board hexagon:2:mod6 --par 9", "states minimum", json!([6, 9])),
        ("--board 4x4 --toggle --par 4-6", "toggle minimum", json!([true, 5])),
        ("--board merlin --par 4", "target", json!([[1, 2, 3, 4, 6, 7, 8, 9]])),
        (
            "--board 3x3:mod3 --par 4 --target 000/020/000",
            "target_states",
            json!([[0, 0, 0, 0, 2, 0, 0, 0, 0]]),
        ),
    ] {
        desk.run(&format!("generate {order} --count 3 --seed 1 --force --out a.toml"));
        assert_eq!(cards(&desk, 0, "a.toml --strict --require-par", fields), vec![expected; 3], "{order}");
    }
}

#[test]
fn single_lamps_explain_how_often_each_switch_is_pressed() {
    let desk = Desk::new();
    desk.edition("a.toml", &format!("{THREE}\ncard = [{{ id = 'a', jammed = 'A1', start = '100' }}]"));
    let explained = desk.json(0, "explain a.toml a");
    let steps = explained["steps"].as_array().unwrap().iter();
    let steps: Vec<_> = steps.map(|step| json!([step["lamps"], step["switch"], step["times"]])).collect();
    assert_eq!((&explained["logic"], steps), (&json!(1), vec![json!([[1], "B1", 2]), json!([[2], "C1", 1])]));
}

#[test]
fn a_stored_record_still_means_the_same() {
    let desk = Desk::new();
    desk.copy("tests/fixtures/family", "stored");
    assert_eq!(
        cards(&desk, 0, "stored/record.toml --strict --against stored/record.toml", "check_code"),
        ["DQ5V", "YJRH", "5PNN", "P4VC", "44RM"].map(|code| json!([code]))
    );
}

#[test]
fn wherever_the_cards_come_from_one_slip_still_scores() {
    let desk = Desk::new();
    desk.run("generate --board 3x3:mod4 --par 3 --count 1 --seed 1 --out a.toml");
    desk.run("export a.toml --out a.csv");
    for name in ["a.toml", "a.csv"] {
        desk.run(&format!("freeze {name} --out old.toml --force"));
        assert!(desk.text("old.toml").contains("extra_presses = 4"), "{name}");
    }
}

#[test]
fn an_unsolvable_card_is_told_by_a_sum_that_no_press_changes() {
    // Each press moves both lamps, and so adds 3.
    let reason = "add up the states of A1; and 2 times the states of B1. Every press changes that sum by a multiple of 3";
    let solved = Desk::new().json(1, "solve --board 1x2:mod3 --start 10");
    assert!(solved["reason"].as_str().unwrap().starts_with(reason), "{solved}");
    assert_eq!(solved["invariant"], json!({ "weights": [1, 2], "modulus": 3 }));
}
