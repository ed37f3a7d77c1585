//! Switchboards in files and in commands.

use serde_json::{Value, json};

use crate::desk::Desk;

fn fixtures() -> Desk {
    let desk = Desk::new();
    desk.copy("tests/fixtures/switchboards", ".");
    desk
}

fn cards(desk: &Desk, edition: &str) -> Vec<Value> {
    desk.json(0, &format!("check {edition} --strict"))["editions"][0]["cards"].as_array().unwrap().clone()
}

fn codes(desk: &Desk, edition: &str) -> Vec<Value> {
    cards(desk, edition).iter().map(|card| card["check_code"].clone()).collect()
}

#[test]
fn a_grid_numbers_just_its_lamps_and_a_honeycomb_its_cells() {
    let desk = fixtures();
    let cards = cards(&desk, "sheet.toml");
    assert_eq!(cards[0]["switch_cells"], json!(["C1", "D1", "A2", "B2", "C2", "A3", "C4"]));
    assert_eq!((&cards[0]["start"], &cards[0]["key"]), (&json!([3, 5, 6, 7, 9]), &json!(["D1", "A3", "C4"])));
    assert_eq!(
        (&cards[2]["start"], &cards[2]["key"]),
        (&json!([1, 2, 4, 7, 9, 14, 16]), &json!(["5", "12", "15", "19"]))
    );
    assert_eq!(Vec::from_iter(cards.iter().map(|card| &card["logic"])), [1, 1, 2, 2]);
    assert_eq!(codes(&desk, "sheet.toml"), codes(&desk, "record.toml"));
    assert_eq!(codes(&desk, "sheet.toml")[..2], ["0SK0", "N1GY"]);

    let switches = cards[2]["switch_cells"].as_array().unwrap();
    for step in desk.json(0, "explain sheet.toml S3")["steps"].as_array().unwrap() {
        assert!(switches.contains(&step["switch"]));
        assert!(
            step["lamps"].as_array().unwrap().iter().all(|lamp| !switches.contains(&json!(lamp.to_string())))
        );
    }
}

#[test]
fn solve_reads_the_switches_from_a_start_and_draws_them() {
    let desk = Desk::new();
    let drawn = desk.json(0, "solve --board 3x3:king --start .?#/??#/..#");
    assert_eq!((&drawn["key"], &drawn["shortest_solutions"]), (&json!(["A2", "B2"]), &json!(1)));
    let told = desk.run("solve --board 3x3:king --start .?#/??#/..# --explain").out;
    assert!(
        told.contains("1  . (?) .") && told.contains("2 [?][?] .") && !told.contains("its own switch"),
        "{told}"
    );
}

#[test]
fn spreadsheets_and_packs_give_the_same_cards() {
    let desk = fixtures();
    let (expected, sheet) = (codes(&desk, "sheet.toml"), desk.run("export sheet.toml").out);
    desk.write("cards.csv", &sheet).write("pack.json", json!(cards(&desk, "sheet.toml").iter().map(|card| {
        json!({ "board": card["board"], "holes": card["holes"], "switch_cells": card["switch_cells"], "start": card["start"], "par": card["minimum"], "solution": card["key"] })
    }).collect::<Vec<_>>()).to_string());
    assert_eq!(codes(&desk, "pack.json"), expected);
    assert_eq!(codes(&desk, "cards.csv"), expected);
    assert_eq!(desk.run("export cards.csv").out, sheet);
    assert!(sheet.contains("GASTELI"));

    desk.write(
        "typed.csv",
        "Board;Switch cells;Start;Buchstaben\n4x4:king;C1 D1 A2 B2 C2 A3 C4;D2 C3 D3 A4 D4;G A S T E L I\n",
    );
    assert_eq!(codes(&desk, "typed.csv"), expected[..1]);
    assert!(desk.run("export typed.csv").out.contains("GASTELI"));
    let from_zero = json!([{ "size": 4, "pattern": "king", "switchCells": [2, 3, 4, 5, 6, 8, 14], "start": [7, 10, 11, 12, 15], "solution": [3, 8, 14] }]);
    desk.write("zero.json", from_zero.to_string());
    assert_eq!(codes(&desk, "zero.json --count-from 0"), expected[..1]);
    desk.write(
        "drawn.json",
        json!([{ "pattern": "king", "start": ["..??", "???#", "?.##", "#.?#"] }]).to_string(),
    );
    assert_eq!(codes(&desk, "drawn.json"), expected[..1]);
    // Beside other puzzles, such a column is about something else.
    desk.write("other.csv", "start,letters\n#../.../...,to parents\n").run("check other.csv");
}

#[test]
fn a_faulty_switchboard_is_told_its_cause() {
    let desk = Desk::new();
    for (card, cause) in [
        ("board = '2x2:sight', start = '##/..'", "only for switchboards"),
        ("board = 'ring:5', switch_cells = '1', start = [2]", "can be a switchboard"),
        ("board = '2x2', start = '??/??'", "leaves no lamp"),
        ("board = '2x2', start = '?#/..', switch_cells = 'B2'", "disagree at A1, B2"),
        ("board = '2x2', start = '?#/..', target = '?./?.'", "a ? at A2"),
        ("board = '2x2', start = '?#/..', holes = 'A1'", "A1 is both a hole and a switch"),
        ("board = '2x2', start = '?#/..', jammed = 'A1'", "no jammed switches"),
        ("board = '2x2', start = '?#/..', lit_only = true", "on a switchboard none does"),
        ("board = '2x2', start = '?#/#.', key = 'B1'", "B1 holds a lamp"),
        ("board = '2x2', switch_cells = 'A1', start = 'A1'", "A1 holds a switch"),
        ("board = 'hexagon:2', switch_cells = '4', start = [4]", "4 holds a switch"),
        ("board = '2x2', start = '?#/#.', letters = 'AB'", "2 letters for 1 switch"),
        ("board = '2x2', start = '##/#.', letters = 'ABCD'", "only a switchboard has letters"),
    ] {
        desk.edition("a.toml", &format!("card = [{{ id = 'S', {card} }}]")).fails(
            2,
            "check a.toml",
            &["a.toml:3", cause],
        );
    }
    for (flags, cause) in [
        ("--layout cards", "no board is given"),
        ("--layout worksheet --par 3", "PARs need a board"),
        ("--board 5x5 --switchboard", "needs a logic grade"),
        ("--board 5x5 --logic 1 --spell hello", "only switchboards can spell"),
        ("--layout worksheet --riddle Why?", "has no answer"),
    ] {
        desk.fails(2, &format!("generate {flags}"), &[cause]);
    }
}

#[test]
fn a_record_guards_switch_cells_and_letters() {
    let desk = fixtures();
    desk.run("check sheet.toml --against record.toml --strict");
    let sheet = desk.text("sheet.toml");
    for (old, new, code) in [
        ("GASTELI", "GOSTELI", "published-card-changed"),
        ("\"..??\"", "\".???\"", "published-board-changed"),
    ] {
        desk.write("new.toml", sheet.replace(old, new).replace("letters = \"GASTELI\"", ""));
        assert!(desk.exits(1, "check new.toml --against record.toml").out.contains(code), "{code}");
    }
}

#[test]
fn a_mirrored_switchboard_is_a_twin_and_other_switch_cells_make_none() {
    let desk = Desk::new();
    let with = |other: &str| {
        format!(
            "layout = 'book'\nboard = {{ rows = 3, columns = 3, pattern = 'king' }}\ncard = [{{ id = 'A', start = '.?#/??#/..#' }}, {{ id = 'B', start = '{other}' }}]"
        )
    };
    assert!(desk.edition("a.toml", &with("#?./#??/#..")).run("check a.toml").out.contains("a twin of A"));
    desk.edition("a.toml", &with("..#/??#/..#")).run("check a.toml --strict");
}

#[test]
fn the_command_in_a_generated_file_makes_it_again() {
    let desk = Desk::new();
    for order in [
        "--layout worksheet --spell moonlight --riddle What",
        "--board hexagon:3 --switchboard --logic 1-2 --count 4 --practice",
    ] {
        let text = desk.run(&format!("generate {order}")).out;
        assert_eq!(desk.run(text.lines().nth(1).unwrap().strip_prefix("# lampwright ").unwrap()).out, text);
    }
    assert!(desk.run("generate --board 4x4 --logic 1 --layout worksheet").out.contains("jammed"));
}

#[test]
fn an_edit_that_garbles_the_answer_to_a_riddle_is_an_error() {
    let desk = fixtures();
    let sheet = desk.text("sheet.toml");
    let [head, first, second, third, fourth] = sheet.split("[[card]]").collect::<Vec<_>>()[..] else {
        panic!()
    };
    let two_answers = "\nid = 'N'\nboard = '2x4:king'\nstart = '?##?/?##?'\nletters = 'NOGO'\n";
    let unstated = head.replace("spells =", "# spells =");
    for (parts, cause) in [
        (&[head, second, first, third][..], "do not spell"),
        (&[head, first, third], "do not spell"),
        (&[head, &first.replace("GASTELI", "GOSTELI"), second, third], "do not spell"),
        (&[head, fourth], "do not spell"),
        (&[&unstated, two_answers], "several shortest solutions"),
    ] {
        desk.write("edited.toml", parts.join("[[card]]"));
        let said = desk.exits(1, "check edited.toml").out;
        assert!(said.contains(cause) && said.contains("broken-riddle"), "{said}");
    }
    desk.write("idle.toml", [&unstated, fourth].join("[[card]]"));
    assert!(desk.run("check idle.toml").out.contains("the riddle is not printed"));
    desk.fails(2, "generate --layout worksheet --spell 3.5cm", &["--spell", "'.' would be lost"]);
    desk.write("plus.toml", sheet.replacen("4x4:king", "4x4", 1));
    assert!(desk.exits(1, "check plus.toml").out.contains("the pattern `king`"));
}
