//! Editions of several boards, through every command.

use serde_json::{Value, json};

use crate::desk::Desk;

const MIXED: &str = include_str!("../fixtures/boards/mixed.toml");

fn mixed() -> Desk {
    let desk = Desk::new();
    desk.write("mixed.toml", MIXED);
    desk
}

/// Some fields of each card that a check lists.
pub fn cards(desk: &Desk, code: i32, arguments: &str, fields: &str) -> Vec<Value> {
    let checked = desk.json(code, &format!("check {arguments}"));
    let cards = checked["editions"][0]["cards"].as_array().unwrap().iter();
    cards.map(|card| fields.split(' ').map(|field| card[field].clone()).collect()).collect()
}

pub fn findings(desk: &Desk, code: i32, arguments: &str) -> Vec<String> {
    let checked = desk.json(code, &format!("check {arguments}"));
    let findings = checked["editions"][0]["findings"].as_array().unwrap().iter();
    findings
        .map(|found| format!("{} {}", found["code"].as_str().unwrap(), found["card"].as_str().unwrap_or("-")))
        .collect()
}

#[test]
fn each_card_is_proved_on_its_own_board() {
    assert_eq!(
        Value::from(cards(&mixed(), 0, "mixed.toml --strict", "board holes jammed key")),
        json!([
            [null, ["B2"], [], ["A1"]],
            [null, ["B2", "C3"], ["A1", "D1"], ["A3"]],
            ["4x4:wrap", [], [], ["A1"]],
            ["honey", [], ["10"], ["1"]],
            ["coast", [], [], ["North relay", "Fog horn"]],
            ["coast", [], ["Fog horn"], ["North relay", "=Bell"]],
            ["kite", [], [], ["4"]],
        ])
    );
}

#[test]
fn a_mixed_edition_survives_freeze_and_export() {
    const FACTS: &str = "id holes jammed start target lit_only minimum key check_code";
    let desk = mixed();
    let expected = cards(&desk, 0, "mixed.toml", FACTS);
    desk.run("freeze mixed.toml --out records/first.toml");
    desk.run("freeze records/first.toml --out records/second.toml");
    assert_eq!(desk.text("records/first.toml"), desk.text("records/second.toml"));
    assert!(desk.text("records/first.toml").contains("picture = \"../coast.png\""));
    desk.run("export records/first.toml --out cards.csv");
    desk.write(
        "sheet.toml",
        MIXED[..MIXED.find("[[card]]").unwrap()].replace("[board]", "cards = 'cards.csv'\n[board]"),
    );
    for again in ["records/first.toml", "cards.csv --board mixed.toml", "sheet.toml"] {
        assert_eq!(cards(&desk, 0, again, FACTS), expected, "{again}");
        assert_eq!(findings(&desk, 0, &format!("{again} --against mixed.toml")), [""; 0], "{again}");
    }
}

#[test]
fn each_new_way_to_break_printed_paper_is_found() {
    let desk = mixed();
    desk.run("freeze mixed.toml --out old.toml");
    for (old, new, code, card) in [
        ("id = \"G1\"", "id = \"G1\"\nholes = 'D4'", "board", "G1"),
        ("holes = \"C3\"", "holes = \"C4\"", "board", "G2"),
        ("holes = \"B2\"", "holes = \"B2 D4\"", "board", "G1"),
        ("id = \"K1\"", "id = \"K1\"\njammed = [1]", "board", "K1"),
        ("jammed = \"A1 D1\"", "jammed = \"A1\"", "board", "G2"),
        ("jammed = [10]", "jammed = [11]", "board", "H1"),
        ("\"4x4:wrap\"", "\"4x4\"", "board", "W1"),
        ("board = \"kite\"", "board = \"ring:4\"", "board", "K1"),
        ("size = 3", "size = 4", "board", "H1"),
        ("Bar", "Reef", "board", "C1"),
        ("x = 12, y = 40", "x = 85, y = 75", "board", "C1"),
        ("x = 80, y = 70", "x = 95, y = 95", "board", "C1"),
        ("[3, 1], ", "", "wiring", "-"),
        ("\"4x4:wrap\"", "\"4x4:king:wrap\"", "wiring", "-"),
    ] {
        desk.write("new.toml", MIXED.replace(old, new));
        let found = findings(&desk, 1, "new.toml --against old.toml");
        assert!(found.contains(&format!("published-{code}-changed {card}")), "{new}: {found:?}");
    }
    for (old, new) in [
        ("honey", "comb"),
        ("board = \"honey\"", "board = \"Hexagon:3\""),
        ("\"A1 D1\"", "['d1', 'a1']"),
        ("x = 12", "x = 15"),
        ("coast.png", "map.png"),
        ("[boards.kite]", "[boards.unused]\nrows = 2\ncolumns = 2\n[boards.kite]"),
    ] {
        desk.write("new.toml", MIXED.replace(old, new));
        assert_eq!(findings(&desk, 0, "new.toml --against old.toml"), [""; 0], "{new}");
    }
}

#[test]
fn an_edition_of_one_board_is_guarded_against_holes_and_jams_too() {
    let desk = Desk::new();
    let edition = |board: &str, card: &str| {
        format!("[board]\nrows = 3\ncolumns = 3\n{board}\n[[card]]\nid = 'a'\nstart = 'A1 B1 A2'\n{card}")
    };
    desk.edition("old.toml", &edition("", ""));
    for (board, card) in [("holes = 'C3'", ""), ("", "holes = 'C3'"), ("", "jammed = 'C3'")] {
        desk.edition("new.toml", &edition(board, card));
        assert_eq!(findings(&desk, 1, "new.toml --against old.toml"), ["published-board-changed -"]);
    }
    desk.edition("new.toml", &edition("", "[[card]]\nid = 'b'\nboard = 'ring:5'\nstart = 'ALL'"));
    assert_eq!(findings(&desk, 0, "new.toml --against old.toml"), ["card-added b"]);
}

#[test]
fn twins_keep_to_one_board_and_spoilers_count_on_any() {
    let desk = Desk::new();
    let card =
        |id: &str, rest: &str| format!("[[card]]\nid = '{id}'\nstart = 'A1 B1 A2 C3 D3 B3 C2 C4'\n{rest}\n");
    let cards = [
        card("shown", "practice = true"),
        card("same", "board = '4x4'"),
        card("jammed", "jammed = 'D1'"),
        card("holed", "holes = 'D4'"),
        card("larger", "board = '5x5'"),
    ];
    desk.edition("e.toml", &format!("board = {{ rows = 4, columns = 4 }}\n{}", cards.concat()));
    assert_eq!(
        findings(&desk, 0, "e.toml"),
        ["twin same", "given-away same", "given-away jammed", "given-away holed", "given-away larger"]
    );
}

#[test]
fn a_jammed_switch_is_in_no_key_no_log_and_no_check_code() {
    let desk = mixed();
    desk.write("keys.csv", "id,key\nC2,\"Fog horn, Fog horn, North relay, =Bell\"\nK1,4\n");
    assert_eq!(findings(&desk, 1, "mixed.toml --keys keys.csv")[0], "wrong-key C2");
    assert!(desk.run("score mixed.toml C2 \"Fog horn\"").out.contains("press 1 is on a jammed switch"));
    for log in ["\"Fog horn\" \"North relay\"", "Fog horn, North relay"] {
        assert_eq!(desk.json(0, &format!("score mixed.toml C1 {log}"))["points"], 2, "{log}");
    }
    let code = |switches: &str, jammed: &str| {
        let board = format!("board = {{ lamps = 2, switches = {{ {switches} }} }}");
        desk.edition("e.toml", &format!("{board}\ncard = {{ id = 1, start = [1], jammed = '{jammed}' }}"));
        cards(&desk, 0, "e.toml", "check_code")
    };
    assert_eq!(code("A = [1], B = [2]", "B"), code("A = [1]", ""));
    assert_ne!(code("A = [1], B = [2]", "B"), code("A = [1], B = [2]", "none"));
}

#[test]
fn faulty_boards_name_their_place_cause_and_fix() {
    let desk = Desk::new();
    let grid = "rows = 3, columns = 3";
    for (board, card, cause) in [
        (grid, "holes = 'B2', start = 'B2'", "B2 is a hole"),
        (grid, "holes = 'B2', start = '###/###/###'", "B2 is a hole"),
        (grid, "holes = 'B2', start = 1, key = 'B2'", "no switch"),
        (grid, "holes = 'ALL', start = 1", "nothing to press"),
        (grid, "jammed = 'D1', start = 1", "no switch `D1`"),
        (grid, "board = 'hexagn:3', start = 1", "did you mean `hexagon`"),
        (grid, "board = 'hexagon:20', start = 1", "the largest is hexagon:18"),
        (grid, "board = 'hexagon', start = 1", "with its size"),
        (grid, "board = 'kite', start = 1", "no board `kite`"),
        (grid, "board = 'ring:3', jammed = '1 2 3', start = 1", "every switch is jammed"),
        (grid, "board = 'ring:3', holes = 2, start = 1", "only a grid"),
        ("shape = 'ring', size = 3, wrap = true", "start = 1", "does not go with"),
        ("size = 3", "start = 1", "`shape` is missing"),
        ("rows = 1, columns = 1, kite = { lamps = 4 }", "start = 1", "[boards.kite]"),
        ("lamps = 3, links = [[1, 1]]", "start = 1", "joins two lamps"),
        ("lamps = 3, links = [[1, 4]]", "start = 1", "no lamp 4"),
        ("lamps = ['a', 'A'], links = []", "start = 1", "earlier lamp"),
        ("lamps = ['a', 'None'], links = []", "start = 1", "meaning of its own"),
        ("lamps = ['2', 'b'], links = []", "start = 1", "a lamp's number"),
        ("lamps = [{ x = 1, y = 1 }, { x = 1, y = 1 }], links = []", "start = 1", "one place"),
        ("lamps = [{ name = 'a', x = 1, y = 1 }, 'b'], links = []", "start = 1", "lamp 2 has no `x`"),
        ("lamps = [{ x = 101, y = 1 }], links = [], picture = 'a.png'", "start = 1", "0 to 100"),
        ("lamps = 2, links = [], picture = 'a.png'", "start = 1", "no places"),
        ("lamps = ['Old pier', 'Bar'], links = []", "start = 'Old peer'", "did you mean `Old pier`"),
        ("lamps = ['Old pier', 'Bar'], links = []", "start = 1, key = 'Old pier Bar'", "commas"),
        ("lamps = 2, switches = { 1 = [2] }", "start = 2, lit_only = true", "does not flip its own"),
    ] {
        desk.edition("e.toml", &format!("board = {{ {board} }}\ncard = {{ id = 1, {card} }}"));
        let said = desk.exits(2, "check e.toml").err;
        assert!(
            said.contains(cause) && said.contains("e.toml:") && said.matches("fix:").count() == 1,
            "{said}"
        );
    }
}

#[test]
fn too_many_boards_get_one_error() {
    let desk = Desk::new();
    let holed = |board: &str, cells: usize, cards: usize| {
        let pairs = (2..=cells).flat_map(|a| (2..a).map(move |b| [a, b])).take(cards).enumerate();
        pairs
            .map(|(id, holes)| {
                format!("[[card]]\nid = {id}\nboard = '{board}'\nholes = {holes:?}\nstart = 1\n")
            })
            .collect::<String>()
    };
    let named: String =
        (0..20_001).map(|name| format!("[boards.b{name}]\nrows = 1\ncolumns = 1\n")).collect();
    for (text, limit) in [(holed("32x32", 1024, 2_000), "1,000,000"), (named + &holed("3x3", 9, 2), "20,000")]
    {
        let said = desk.edition("e.toml", &text).exits(2, "check e.toml").err;
        assert!(
            said.contains(&format!("the limit is {limit}")) && said.matches("error").count() == 1,
            "{said}"
        );
    }
}

#[test]
fn generate_shares_the_cards_among_boards() {
    let desk = mixed();
    desk.run("generate --board 3x3 --board hexagon:3 --board mixed.toml#coast --par 1,2,3,4,1,2 --practice --seed 1 --out e.toml");
    desk.run("generate --board mixed.toml#kite --board mixed.toml#coast --board 3x3 --par 1,3,4 --seed 1 --append --out e.toml");
    assert_eq!(
        Value::from(cards(&desk, 0, "e.toml", "board minimum")),
        json!([
            [null, 2],
            [null, 1],
            [null, 2],
            ["hexagon:3", 3],
            ["hexagon:3", 4],
            ["coast", 1],
            ["coast", 2],
            ["kite", 1],
            ["coast", 3],
            [null, 4]
        ])
    );
    assert!(cards(&desk, 0, "e.toml", "target")[..5].iter().all(|target| *target == json!([[]])));
    desk.fails(2, "generate --board 3x3 --board 4x4 --par 2", &["1 card can't be shared among 2 boards"]);
    desk.fails(1, "generate --board 5x5 --board 4x4 --par 8,8", &["4x4: this board has 0 puzzles of PAR 8"]);
    desk.fails(0, "generate --board 6x6 --par 2 --avoid mixed.toml", &["all on other boards"]);
    desk.fails(1, "generate --board mixed.toml#kite --par 1 --count 3 --avoid mixed.toml", &["can be used"]);
}

#[test]
fn generate_cuts_holes_and_records_how() {
    let desk = Desk::new();
    desk.run("generate --board 5x5 --holes 3 --par 4-6 --count 12 --out e.toml");
    let holes = cards(&desk, 0, "e.toml --strict", "holes");
    assert!(
        holes.iter().all(|card| card[0].as_array().unwrap().len() == 3)
            && holes.iter().any(|card| *card != holes[0])
    );
    let text = desk.text("e.toml");
    assert_eq!(desk.run(text.lines().find_map(|line| line.strip_prefix("# lampwright ")).unwrap()).out, text);
    desk.fails(2, "generate --board ring:9 --holes 1 --par 2", &["only into a grid"]);
    desk.fails(1, "generate --board 2x2 --holes 4 --par 1", &["leave none"]);
    desk.fails(1, "generate --board 3x3 --holes 2 --par 9", &["has 0 puzzles of PAR 9", "a lower PAR"]);
    desk.fails(2, "generate --board 3x3 --holes B2 --par 2", &["how many holes"]);
    desk.run("generate --lamps 9 --switches 8 --par 3-8 --out f.toml");
    assert_eq!(desk.json(0, "analyze --board f.toml")["rank"], 8);
}

#[test]
fn generate_keeps_the_look_of_a_board_file() {
    let desk = Desk::new();
    desk.write("game/de.toml", "start = 'Anfang'").edition(
        "game/e.toml",
        "accent = '#123456'\nlogo = 'l.svg'\nlanguage = 'de'\nwords = 'de.toml'\nedition = 'First'\nboard = { rows = 3, columns = 3 }",
    );
    desk.run("generate --board game/e.toml --par 2 --out more/f.toml");
    let text = desk.text("more/f.toml");
    let kept = ["#123456", "logo = \"../game/l.svg\"", "language = \"de\"", "start = \"Anfang\""];
    assert!(kept.iter().all(|line| text.contains(line)) && !text.contains("First"), "{text}");
}

#[cfg(feature = "pdf")]
#[test]
fn every_kind_of_board_is_printed() {
    let desk = mixed();
    let grid = "rows = 3, columns = 3";
    for (board, card) in [
        (grid, "holes = 'C3'"),
        (grid, "jammed = 'C3'"),
        (grid, "board = '3x3:wrap'"),
        ("shape = 'ring', size = 4", ""),
        ("lamps = 2, links = []", ""),
        ("lamps = ['a', 'b'], switches = { A = [1], B = [2] }", ""),
        ("lamps = [{ x = 1, y = 1 }, { x = 2, y = 1 }], switches = { A = [1], B = [2] }", ""),
        ("lamps = 2, switches = { 'Fog horn' = [1], B = [2] }", ""),
        ("lamps = 2, switches = { 2 = [2], 1 = [1] }", "lit_only = true"),
    ] {
        let start = if board == grid { "B1 A2 B2 C2 B3" } else { "1" };
        let cards =
            format!("[[card]]\nid = 1\nstart = '{start}'\n[[card]]\nid = 2\nstart = '{start}'\n{card}");
        desk.edition("e.toml", &format!("board = {{ {board} }}\n{cards}"));
        desk.run("build e.toml --part cards --html --out themed");
        assert_eq!(desk.pdf("themed/e/cards.pdf").text().matches("PAR").count(), 2, "{board} {card}");
    }
    // The cards' own board is drawn, and not the default one.
    desk.edition(
        "e.toml",
        "board = { rows = 5, columns = 5 }\ncard = { id = 1, board = '3x3', start = 'ALL' }",
    );
    desk.edition("f/e.toml", "board = { rows = 3, columns = 3 }\ncard = { id = 1, start = 'ALL' }");
    desk.run("build e.toml --out a");
    desk.run("build f/e.toml --out b");
    assert!(desk.read("a/e/play-kit.pdf") == desk.read("b/e/play-kit.pdf"));
}
