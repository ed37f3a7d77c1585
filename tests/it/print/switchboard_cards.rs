//! Switchboards as a kit of cards and as a booklet.

use super::pdf::{PLAIN_TRIM, Page, Pdf};
use crate::desk::Desk;

/// Its one shortest key is B1 A2 B3 C5 D5, whose letters spell LIGHT.
const KING: &str = "[[card]]\nid = 'S'\nboard = '5x5:king'\nletters = 'QLIZGXJKVHTY'\n\
    start = ['??#..', '?#.?.', '.??.?', '#?#.?', '.#???']\n";
const SWITCHES: [&str; 12] = ["A1", "B1", "A2", "D2", "B3", "C3", "E3", "B4", "E4", "C5", "D5", "E5"];
const ORDINARY: &str = "[[card]]\nid = 'O'\nboard = '5x5:king'\nstart = 'A1 B1 A2 B2 D4 D5 E4 E5'\n";
/// Its left corners would do as well as its right ones, so it has no grade.
const UNGRADED: &str = "[[card]]\nid = 'U'\nboard = '3x3'\nstart = ['?#?', '.?.', '?#?']\n";

fn printed(edition: &str, part: &str, flags: &str) -> Pdf {
    let desk = Desk::new();
    desk.edition("e.toml", edition).run(&format!("build e.toml --part {part} {flags}"));
    desk.pdf(&format!("output/e/{part}.pdf"))
}

#[track_caller]
fn assert_says(text: &str, said: &[&str], unsaid: &[&str]) {
    for words in said {
        assert!(text.contains(words), "no {words:?} in: {text}");
    }
    for words in unsaid {
        assert!(!text.contains(words), "{words:?} in: {text}");
    }
}

/// The lamps of a page's first picture of five rows, and the function that names the cell at a point.
fn first_picture(page: &Page) -> (Vec<&str>, impl Fn([f64; 2]) -> String) {
    let rows: Vec<_> = page.runs.iter().filter(|run| run.lamps && run.text != PLAIN_TRIM).take(5).collect();
    let ([left, baseline], cell) = (rows[0].at, rows[1].at[1] - rows[0].at[1]);
    let name = move |[x, y]: [f64; 2]| {
        let column = char::from(b'A' + ((x - left) / cell) as u8);
        format!("{column}{}", ((y - baseline) / cell + 2.0).floor())
    };
    (rows.iter().map(|run| run.text.as_str()).collect(), name)
}

#[test]
fn a_card_has_a_key_with_its_letter_in_the_cell_of_each_switch() {
    let pdf = printed(KING, "cards", "");
    let page = &pdf.pages[0];
    let (rows, cell_at) = first_picture(page);
    assert_eq!(rows, ["__Loo", "_Lo_o", "o__o_", "L_Lo_", "oL___"]);

    // The keys are the only shapes with an upright side of this length.
    let is_key_side =
        |[from, to]: &&[[f64; 2]; 2]| from[0] == to[0] && (4.0..6.0).contains(&(to[1] - from[1]));
    let mut keys: Vec<_> = page.lines.iter().filter(is_key_side).map(|[from, _]| cell_at(*from)).collect();
    keys.truncate(SWITCHES.len());
    assert_eq!(keys, SWITCHES);

    let lettered: Vec<_> = "QLIZGXJKVHTY"
        .chars()
        .map(|letter| page.runs.iter().find(|run| run.text == letter.to_string()).unwrap())
        .map(|run| cell_at(run.at))
        .collect();
    assert_eq!(lettered, SWITCHES);
    assert_says(
        &pdf.strings("Alt").concat(),
        &["Switches: A1 (Q), B1 (L), A2 (I),", "ON: C1, B2, A4, C4, B5."],
        &[],
    );
}

#[test]
fn letters_that_no_key_can_hold_are_listed() {
    let comb =
        "[[card]]\nid = 'H'\nboard = 'hexagon:2'\nswitch_cells = '1 4 7'\nstart = [2, 3]\nletters = 'XYZ'";
    for (layout, part) in [("cards", "cards"), ("booklet", "booklet")] {
        let text = printed(&format!("layout = '{layout}'\n{comb}"), part, "").text();
        assert_says(&text, &["Letters: 1 X, 4 Y, 7 Z"], &[]);
    }
}

#[test]
fn a_kit_asks_the_riddle_and_only_its_guide_answers() {
    let desk = Desk::new();
    desk.edition("e.toml", &format!("riddle = 'What weighs least?'\n{KING}{UNGRADED}"))
        .run("build e.toml --host-chart");
    let [kit, guide, chart] =
        ["play-kit", "answer-guide", "host-chart"].map(|part| desk.pdf(&format!("output/e/{part}.pdf")));
    assert_says(
        &(kit.text() + &kit.strings("Alt").concat()),
        &[
            "What weighs least?",
            "on the board stay empty",
            "needs an odd number",
            "B3 is the cell",
            "ringed switch",
        ],
        &["LIGHT", "its own switch", "flips that lamp", "marked lamp", "B3 is the lamp", "its 25 lamps"],
    );
    assert_says(
        &(guide.text() + &guide.strings("Alt").concat()),
        &["The letters spell LIGHT.", "Switches to press: B1, A2, B3, C5, D5.", "Presses in each row"],
        &["Lamps to press"],
    );
    assert_says(&chart.strings("Alt").concat(), &[&format!("Switches: {}.", SWITCHES.join(", "))], &[]);
}

#[test]
fn each_board_sheet_states_the_rule_of_its_own_cards() {
    let sight = "[[card]]\nid = 'W'\nboard = '2x3:sight:wrap'\nstart = ['??#', '.#?']\n";
    let sheets = printed(&format!("{KING}{ORDINARY}{sight}"), "board", "").pages;
    assert_says(&sheets[0].text(), &["at a side or a corner", "stay empty"], &["flips that lamp"]);
    assert_says(&sheets[1].text(), &["flips that lamp and all"], &["A switch flips", "stay empty"]);
    assert_says(&sheets[2].text(), &["past any other switches", "The edges wrap", "reached twice"], &[]);
}

#[test]
fn a_booklet_claims_nothing_of_the_keychain_for_a_switchboard_of_its_size() {
    let edition = "layout = 'booklet'\n[[card]]\nid = 'K'\nboard = '4x4:wrap'\nletters = 'NOXWZQ'\n\
        start = ['?#?#', '#?#.', '?#?#', '#?#.']";
    let desk = Desk::new();
    desk.edition("e.toml", edition).run("build e.toml --zine");
    let text = |part: &str| desk.pdf(&format!("output/e/{part}.pdf")).text();
    let rules = ["that share a side with it", "stay empty", "needs an odd number"];
    assert_says(&text("zine"), &rules, &["its own switch"]);
    assert_says(&text("booklet"), &rules, &["its own switch"]);
    assert_says(
        &text("booklet"),
        &["those are your switches", "perhaps in fewer"],
        &["Light chasing", "Every pattern", "Its PAR is the number", "space beside a puzzle"],
    );
    assert_says(&text("answer-guide"), &["The letters spell NZ."], &["odd-cross"]);
}

#[test]
fn the_key_to_class_sets_rings_the_switches_and_spells_the_answer() {
    let desk = Desk::new();
    desk.run("generate --board 5x5:king --switchboard --logic 1 --count 1 --sets 2 --spell glow --seed 1 --out sets");
    desk.run("build sets/set-01.toml sets/set-02.toml --collate --part answer-guide");
    let guide = desk.pdf("output/collated/answer-guide.pdf");
    let (page, text) = (&guide.pages[1], guide.text());
    let (_, cell_at) = first_picture(page);
    // Of a circle, the reader keeps just the point at which it begins: its leftmost, on the edge of its cell.
    let rings =
        page.shapes.iter().filter(|shape| shape.points.is_some() && shape.corners[0] == shape.corners[1]);
    let ringed: Vec<_> = rings.map(|ring| ring.corners[0]).map(|[x, y]| cell_at([x + 1.0, y])).collect();
    let checked = desk.json(0, "check sets/set-01.toml");
    // The last eight circles are the four rings of each set.
    assert_eq!(checked["editions"][0]["cards"][0]["key"], serde_json::json!(ringed[ringed.len() - 8..][..4]));
    assert_eq!(text.matches("The letters spell GLOW.").count(), 2);
    assert_says(&text, &[], &["marked lamps"]);
}

#[test]
fn errata_replace_a_card_whose_switches_have_moved_but_not_the_board() {
    let desk = Desk::new();
    desk.edition("old.toml", UNGRADED).edition("e.toml", &UNGRADED.replace(".?.", "..."));
    desk.run("errata e.toml --against old.toml");
    let slip = desk.pdf("output/e/errata.pdf").text();
    assert_says(&slip, &["Throw out U,"], &["The board has changed", "The wiring has changed"]);
}

#[test]
fn a_mixed_edition_fits_its_pages_in_every_theme_and_language() {
    for (layout, part, flags, title) in [
        ("cards", "play-kit", "--theme cafe --language fr --low-ink", "Tableaux électriques"),
        ("cards", "rules", "--language es --large-print", "Cuadros de luces"),
        ("booklet", "zine", "--theme pocket --language de --mono", "Schalttafeln"),
    ] {
        let pdf = printed(&format!("layout = '{layout}'\n{KING}{ORDINARY}"), part, flags);
        assert_says(&pdf.text(), &[title], &[]);
    }
}
