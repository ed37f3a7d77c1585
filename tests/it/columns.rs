//! A column that seems to change a puzzle or to state a claim is read, or is asked about. Others raise no alarm.

use serde_json::{Value, json};

use crate::boards::{cards, findings};
use crate::desk::Desk;

const FACTS: &str = "board holes jammed target lit_only practice minimum check_code";

/// Two cards for a 3 × 3 board, each of one press, with a cell under one more header.
fn sheet(header: &str, [first, second]: [&str; 2]) -> String {
    format!("id,start,{header}\nA,A1 B1 A2,{first}\nB,B1 C1 C2,{second}\n")
}

/// The cards of that sheet, whether or not they can be solved.
fn facts(header: &str, cells: [&str; 2], flags: &str) -> Vec<String> {
    let desk = Desk::new();
    let said = desk.write("a.csv", sheet(header, cells)).run(&format!("export a.csv --board 3x3 {flags}"));
    said.out.lines().map(String::from).collect()
}

#[test]
fn a_header_that_means_a_key_is_read_as_that() {
    for (key, cells, headers) in [
        (
            "jammed",
            ["C3", "A3 B3"],
            "Jammed switches|jammedCells|Blockierte Schalter|Boutons bloqués|Stuck|Locked buttons",
        ),
        ("holes", ["C3", ""], "Hole positions|Lücken|Trous|Huecos|Gaps|Missing lamps"),
        (
            "target",
            ["#../.../...", "ALL"],
            "Target state|Goal pattern|End state|ZIEL|Zielmuster|BUT|META|Level target",
        ),
        ("key", ["A1", "C1"], "Answer key|Optimal solution|Lösung|Solución|Corrigé|Presses"),
        ("lit_only", ["ja", "non"], "Only lit|NUR HELLE|SI ALLUMÉE|Solo luz|Lit-only mode"),
        ("practice", ["oui", ""], "Übung|Práctica|Practice card"),
        ("par", ["1", "2"], "Minimum moves|Par (presses)|Level par|Fewest clicks"),
        ("title", ["Porch", "Attic"], "Titel|Título|Puzzle title"),
    ] {
        let expected = facts(key, cells, "");
        assert_ne!(expected, facts("notes", cells, ""));
        for header in headers.split('|') {
            assert_eq!(facts(header, cells, ""), expected, "{header}");
        }
    }
}

#[test]
fn start_has_other_names_too() {
    let desk = Desk::new();
    for header in ["Départ", "Start state", "Startmuster", "Initial pattern", "INICIO"] {
        desk.write(
            "a.csv",
            format!("Starting positions\nStart date;{header};But\n2026-01-05;##./#../...;..#/.../...\n"),
        );
        assert_eq!(cards(&desk, 0, "a.csv", "start target"), [json!([[1, 2, 4], [3]])], "{header}");
    }
}

#[test]
fn a_slip_in_one_cell_is_an_error_at_that_cell() {
    let desk = Desk::new();
    for (header, cells) in [
        ("jammed", ["C3", "B22"]),
        ("Stuck", ["C3", "B22"]),
        ("holes", ["C3", "two"]),
        ("minimum", ["1", "l"]),
        ("wrap", ["no", "noo"]),
        ("pattern", ["plus", "pluss"]),
        ("board", ["3x3", "3y3"]),
        ("Size", ["3", "three"]),
        ("rows", ["3", "e"]),
        ("Ziel", ["#../.../...", "#../../..."]),
        ("Ziel", ["", "#../../..."]),
        ("Lösung", ["A1", "C11"]),
        ("image", ["porch.png", "ask the illustrator"]),
    ] {
        desk.write("a.csv", sheet(header, cells)).fails(2, "check a.csv --board 3x3", &["cell C3"]);
    }
}

#[test]
fn a_column_that_cannot_be_read_without_a_guess_is_asked_about() {
    let desk = Desk::new();
    let expected = cards(desk.write("a.csv", sheet("notes", ["", ""])), 0, "a.csv --board 3x3", FACTS);
    for (header, cells, cause) in [
        ("board", ["3x3", "5x5"], "cell C3: the column `board` contradicts"),
        ("Size", ["4", "5"], "contradicts"),
        ("wrap", ["no", "yes"], "contradicts"),
        ("pattern", ["king", ""], "contradicts"),
        ("board", ["oak", "pine"], "there is no board `oak`"),
        ("pattern", ["heart", "arrow"], "unknown choice `heart`"),
        ("jammed", ["no", "yes"], "seems to be `jammed`"),
        ("holes", ["2", "9"], "may be counts"),
        ("Goal", ["1", "1"], "may be counts"),
        ("End", ["3-4", "4-5"], "seems to hold `target`"),
        ("Doel", ["#../../...", ""], "lamps or switches"),
        ("jamed", ["C3", "A3"], "seems to hold `jammed`"),
        ("warp", ["yes", "no"], "seems to hold `wrap`"),
        ("New_target", ["ALL", "B2"], "seems to hold `target`"),
        ("Doel", ["#../.../...", "###/.../..."], "lamps or switches"),
        ("Vast", ["A3 B3", "C3"], "lamps or switches"),
        ("Mode", ["classic", "Torus"], "a rule"),
        ("Veld", ["3x3", "4x4"], "boards"),
        ("States", ["2", "3"], "contradicts the board"),
    ] {
        desk.write("a.csv", sheet(header, cells));
        desk.fails(2, "check a.csv --board 3x3", &[cause, &format!("--ignore {header}")]);
        assert_eq!(
            cards(&desk, 0, &format!("a.csv --board 3x3 --ignore {header}"), FACTS),
            expected,
            "{header}"
        );
    }
    desk.write("a.csv", sheet("Target (age)", ["7", "8"])).fails(
        2,
        "check a.csv --board 3x3",
        &["may be counts"],
    );
    desk.write("a.csv", sheet("par,minimum", ["1,1", "1,4"]));
    desk.fails(2, "check a.csv --board 3x3", &["cell D3", "--column par=minimum"]);
    assert_eq!(findings(&desk, 1, "a.csv --board 3x3 --column par=minimum"), ["wrong-par B"]);
    desk.write("a.csv", sheet(",notes", ["#../.../...,", "###/.../...,"]));
    desk.fails(2, "check a.csv --board 3x3", &["cell C2", "no header"]);
}

#[test]
fn a_column_that_agrees_with_the_given_board_needs_no_word() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("board,Grid size,wrap,pattern", ["3x3,3,no,plus", ",3x3,,"]));
    assert_eq!(desk.run("check a.csv --board 3x3").err, "");
    assert_eq!(
        facts("wrap", ["yes", "no"], "--column wrap=wrap"),
        facts("board", ["3x3:wrap", ""], "--column board=board")
    );
}

#[test]
fn a_column_about_something_else_changes_nothing() {
    let desk = Desk::new();
    let expected = cards(desk.write("a.csv", sheet("notes", ["", ""])), 0, "a.csv --board 3x3", FACTS);
    for (header, cells) in [
        ("Designer notes", ["took me a week", "A1 B2"]),
        ("Date", ["10/11/01", "2026-01-02"]),
        ("Year", ["2020", "2021"]),
        ("Start date", ["2026-01-05", "3 May"]),
        ("Start time", ["9", "10"]),
        ("Target audience", ["All", "Adults"]),
        ("Target age", ["6-8", "7"]),
        ("Target level", ["A2", "B1"]),
        ("Learning goal", ["parity", "symmetry"]),
        ("Ziel", ["Muster erkennen", "Parität"]),
        ("Exercice", ["1", ""]),
        ("Room", ["B2", "C1"]),
        ("Shelf", ["B2", "C1"]),
        ("Hint", ["A1 B1", "C1"]),
        ("Class size", ["24", "30"]),
        ("Print size", ["6x9", "5x8"]),
        ("Size", ["large", "small"]),
        ("Number of holes", ["0", "2"]),
        ("Locked", ["yes", "no"]),
        ("jammed", ["no", "no"]),
        ("Key stage", ["2", "3"]),
        ("Name", ["Torus", "Ann"]),
        ("Session", ["1", "2"]),
        ("Picture", ["a heart", "an arrow"]),
        ("Student answer", ["B2 C1", "A1"]),
        ("Max moves", ["3", "4"]),
    ] {
        desk.write("a.csv", sheet(header, cells));
        assert_eq!(cards(&desk, 0, "a.csv --board 3x3", FACTS), expected, "{header}");
    }
}

#[test]
fn a_picture_that_is_not_there_is_not_dropped() {
    assert!(facts("image", ["art/porch.png", ""], "")[1].ends_with(",art/porch.png"));
}

#[test]
fn columns_of_one_key_fill_each_others_gaps() {
    let desk = Desk::new();
    desk.write("a.csv", sheet("holes,jammed,par,min moves", ["C3,,1,1", ",A3,,7"]));
    assert_eq!(findings(&desk, 1, "a.csv --board 3x3"), ["wrong-par B"]);
    assert_eq!(
        Value::from(cards(&desk, 1, "a.csv --board 3x3", "holes jammed")),
        json!([[["C3"], []], [[], ["A3"]]])
    );
}

#[test]
fn switches_that_may_not_be_pressed_are_never_passed_over() {
    let sheet = |header: &str, cell: &str| {
        let desk = Desk::new();
        desk.write("a.csv", format!("start,{header}\n##./#../...,{cell}\n"));
        desk
    };
    let exported = |header| sheet(header, "B2").run("export a.csv --board 3x3").out;
    assert_eq!(exported("Not allowed"), exported("jammed"));
    sheet("Broken switch", "5").fails(
        2,
        "check a.csv --board 3x3",
        &["Broken switch", "--column", "--ignore"],
    );
}
