//! Cards with the same lamps and answer are one puzzle.

use crate::desk::{Desk, slashed};

/// Each card that `check` calls a twin, with what it says of it.
fn twins(desk: &Desk, line: &str) -> Vec<String> {
    let checked = desk.json(0, line);
    let findings = checked["editions"][0]["findings"].as_array().unwrap().iter();
    let twins = findings.filter(|finding| finding["code"] == "twin");
    twins.map(|twin| twin["cause"].as_str().unwrap().split(':').take(2).collect()).collect()
}

/// The presses A1 and B1 solve the first card.
const FIRST: &str = "{ id = 'A', board = '3x4', start = 'C1 A2 B2' }";
const OTHERS: &str = "
    { id = 'jammed', board = '3x4', jammed = 'D3', start = 'C1 A2 B2' },
    { id = 'holed', board = '3x4', holes = 'D3', start = 'C1 A2 B2' },
    { id = 'mirrored', board = '3x4', jammed = 'A1', start = 'B3 C2 D2' },
    { id = 'upright', board = '4x3', start = 'B1 B2 A3' },
    { id = 'larger', board = '4x4', start = 'C1 A2 B2' },
    { id = 'rewired', board = '3x4:knight', start = 'A1 C2 B3' }";
const REPEATS: [&str; 4] = ["jammed", "holed", "mirrored", "upright"];

#[test]
fn check_finds_the_cards_that_repeat_another_edition() {
    let desk = Desk::new();
    desk.edition("first/a.toml", &format!("card = [{FIRST}]"))
        .edition("second.toml", &format!("card = [{OTHERS}]"));
    let expected = REPEATS.map(|id| format!("{id} a twin of A in first/a.toml"));
    let found = twins(&desk, "check second.toml --avoid first");
    assert_eq!(Vec::from_iter(found.iter().map(|twin| slashed(twin))), expected);
    desk.exits(1, "check second.toml --avoid first --strict");
    desk.run("check second.toml --strict");
}

#[test]
fn a_book_is_warned_of_its_own_repeats() {
    let desk = Desk::new();
    desk.edition("book.toml", &format!("layout = 'book'\ncard = [{FIRST}, {OTHERS}]"));
    assert_eq!(twins(&desk, "check book.toml"), REPEATS.map(|id| format!("{id} a twin of A")));
}

#[test]
fn the_same_lamps_with_another_answer_are_another_puzzle() {
    // With A1 and B1 jammed, this grid still has a way to that picture, but a longer one.
    let cards = "{ id = 'A', start = 'C1 A2 B2' }, { id = 'B', jammed = 'A1 B1', start = 'C1 A2 B2' }";
    let desk = Desk::new();
    desk.edition(
        "book.toml",
        &format!("layout = 'book'\nboard = {{ rows = 4, columns = 4 }}\ncard = [{cards}]"),
    );
    desk.run("check book.toml --strict");
}

#[test]
fn honeycombs_rings_and_boards_that_wrap_turn_too() {
    for (board, first, turned) in
        [("hexagon:2", "1-4", "4-7"), ("ring:7", "1, 4", "3, 7"), ("4x4:wrap", "A1 B1", "C4 C1")]
    {
        let card = |start| format!("{{ id = '{start}', board = '{board}', start = '{start}' }}");
        let desk = Desk::new();
        desk.edition("book.toml", &format!("layout = 'book'\ncard = [{}, {}]", card(first), card(turned)));
        assert_eq!(twins(&desk, "check book.toml"), [format!("{turned} a twin of {first}")], "{board}");
    }
}

#[test]
fn cards_that_are_added_later_still_avoid_what_the_first_line_did() {
    let desk = Desk::new();
    let order = |count| format!("generate --board 5x5 --par 2 --count {count} --seed 1");
    desk.run(&format!("{} --out first.toml", order(12)));
    desk.run(&format!("{} --avoid first.toml --avoid keychain --out books/second.toml", order(3)));
    assert!(desk.text("books/second.toml").contains(r#"avoid = ["../first.toml", "keychain"]"#));
    desk.run(&format!("{} --append --out books/second.toml", order(9)));
    assert_eq!(twins(&desk, "check books/second.toml --avoid first.toml"), [""; 0]);

    // Only new cards need the avoided file.
    std::fs::remove_file(desk.path("first.toml")).unwrap();
    desk.run("check books/second.toml");
    let append = format!("{} --append --out books/second.toml", order(1));
    desk.fails(2, &append, &["second.toml", "first.toml, which is missing", "`avoid`"]);
}

#[test]
fn an_edition_that_is_avoided_later_joins_the_key_and_all_else_stays() {
    let desk = Desk::new();
    desk.edition("first.toml", &format!("card = [{FIRST}]"));
    let head = "\u{feff}# Mine\r\nformat = 1\r\ntitle = 'T' # so far\r\n";
    let card = "\r\n[[card]]\r\nid = 'A'\r\nboard = '3x3'\r\nstart = 'ALL'\r\n";
    desk.write("e.toml", format!("{head}{card}"));
    for avoid in ["first.toml", "./first.toml --avoid keychain"] {
        desk.run(&format!("generate --board 5x5 --par 3 --seed 1 --append --out e.toml --avoid {avoid}"));
    }
    let text = desk.text("e.toml");
    let expected = format!("{head}avoid = [\"first.toml\", \"keychain\"]\r\n{card}");
    assert!(text.starts_with(&expected), "{text}");
}

#[test]
fn cards_can_be_added_to_any_file_that_loads() {
    let desk = Desk::new();
    let clean = desk.edition("e.toml", "[[card]]\nid = 'A'\nboard = '3x3'\nstart = 'ALL'\n").text("e.toml");
    let appended = |text: String| {
        desk.write("e.toml", text)
            .run("generate --board 5x5 --par 3 --seed 1 --append --out e.toml --avoid keychain");
        desk.text("e.toml").trim().to_owned()
    };
    for text in [clean.replace('\n', "\r"), format!("```toml\n{clean}\n```\n")] {
        assert_eq!(appended(text), appended(clean.clone()));
    }
}

#[test]
fn a_stored_key_avoid_is_honoured() {
    let desk = Desk::new();
    desk.copy("tests/fixtures/avoiding", ".");
    desk.run("generate --board 4x4 --par 2 --count 6 --seed 1 --append --out second.toml");
    desk.run("check second.toml --avoid first.toml --strict");
}

#[test]
fn the_avoided_folder_may_be_the_editions_own() {
    let desk = Desk::new();
    let order = "generate --board 5x5 --par 2 --count 6 --seed 1";
    for flags in ["--out first.toml", "--avoid . --out second.toml", "--append --out second.toml"] {
        desk.run(&format!("{order} {flags}"));
    }
    desk.run("check first.toml second.toml --avoid . --strict");
}
