mod boards;
mod paper;
mod pencil;

use super::changes::Changes;
use super::errata::{Corrections, Errata};
use crate::error::Error;
use crate::publish::Record;
use crate::testing::draft;
use crate::verify::Report;
use crate::verify::tests::{edited, found};

const LC08: &str = "[[card]]\nid = \"LC08\"\ntitle = \"Closing panel 8\"\nstart = [4, 5]\ntarget = [1, 4, 6, 7]\npar = 5\nkey = [\"A\", \"B\", \"C\", \"F\", \"G\"]";

/// The report of a check against a published edition.
fn against(mut now: Report, then: &Report) -> Report {
    now.add(Changes::between(&Record::open(then), &now).findings());
    now
}

fn errata(now: Report, then: &Report) -> Result<Errata, Error> {
    Errata::new(&Record::open(then), now)
}

fn against_published(edits: &[(&str, &str)]) -> Vec<String> {
    compared(edited(edits), &edited(&[]))
}

#[test]
fn each_break_with_the_published_edition_is_found() {
    let check = |edits: &[(&str, &str)], expected: &[&str]| {
        assert_eq!(against_published(edits), expected, "{edits:?}")
    };
    check(
        &[("start = [4, 5]", "start = [5]")],
        &["published-card-changed LC08", "published-key-broken LC08"],
    );
    check(&[("[4, 5]\ntarget = [1, 4, 6, 7]", "[5]\ntarget = [1, 6, 7]")], &["published-card-changed LC08"]);
    check(&[(LC08, "")], &["published-card-removed LC08"]);
    check(&[("practice = true", "")], &["published-practice-changed LC00"]);
    check(&[("par = 5", "par = 5\npractice = true")], &["published-practice-changed LC06"]);
    check(&[("extra_presses = 2", "extra_presses = 3")], &["published-rules-changed -"]);
    check(&[("cards_per_game = 3", "cards_per_game = 2")], &["published-rules-changed -"]);
    check(
        &[("A = [6, 7]", "A = [7]")],
        &[
            "published-wiring-changed -",
            "published-card-changed LC07",
            "published-key-broken LC07",
            "published-card-changed LC08",
            "published-key-broken LC08",
        ],
    );
    // The old key still works, but H does the work of A, B, C, F and G at once.
    assert!(
        against_published(&[("G = [4, 6]", "G = [4, 6]\nH = [1, 5, 6, 7]")])
            .ends_with(&["published-card-changed LC08".into(), "published-key-broken LC08".into()])
    );
    let renamed =
        against_published(&[("A = [6, 7]", "Q = [6, 7]"), ("[\"A\",", "[\"Q\","), ("[\"A\",", "[\"Q\",")]);
    assert_eq!(
        renamed,
        ["published-wiring-changed -", "published-key-broken LC07", "published-key-broken LC08"]
    );

    let grid = |lit_only| {
        draft(&format!("board = {{ rows = 3, columns = 3 }}\ncard = [{{ id = 'a', start = '1 2 4', lit_only = {lit_only} }}]")).check()
    };
    let mut restricted = grid(true);
    restricted = against(restricted, &grid(false));
    assert_eq!(found(&restricted), ["published-card-changed a"]);
}

#[test]
fn harmless_edits_are_no_break() {
    let moved_first = format!("{LC08}\n[[card]]\nid = \"LC00\"");
    for edits in [
        &[("Closing panel 3", "Last orders")][..],
        &[(LC08, ""), ("[[card]]\nid = \"LC00\"", &moved_first)],
        &[("[\"B\", \"F\", \"G\"]", "\"g f b\"")],
        &[("\"LC05\"", "\"lc05\""), ("par = 4\n", "")],
        &[("A = [6, 7]\n", ""), ("G = [4, 6]", "G = [4, 6]\na = [7, 6]\nH = [6, 7]")],
        &[("cards_per_game = 3", "")],
        &[(LC08, ""), ("[board]", "retired = [\"lc08\"]\n[board]")],
    ] {
        assert_eq!(against_published(edits), [""; 0], "{edits:?}");
    }
    assert_eq!(
        against_published(&[(LC08, &format!("{LC08}\n[[card]]\nid = \"LC09\"\nstart = [1]"))]),
        ["card-added LC09"]
    );
}

#[test]
fn what_was_printed_counts_though_it_was_wrong_or_not_stated() {
    let mut report = edited(&[]);
    report = against(report, &edited(&[("par = 5", "par = 4")]));
    let message = report.findings().last().unwrap().message();
    assert!(message.starts_with("LC06: PAR was 4 and is now 5"), "{message}");
    let (unstated, two) = ([("cards_per_game = 3", "")], [("cards_per_game = 3", "cards_per_game = 2")]);
    assert_eq!(compared(edited(&two), &edited(&unstated)), ["published-rules-changed -"]);
    assert_eq!(compared(edited(&unstated), &edited(&two)), ["published-rules-changed -"]);
}

#[test]
fn a_retired_id_stays_retired() {
    let old = edited(&[(LC08, ""), ("[board]", "retired = [\"LC08\"]\n[board]")]);
    for edits in [&[][..], &[("[board]", "retired = [\"LC08\"]\n[board]")]] {
        let mut report = edited(edits);
        report = against(report, &old);
        assert_eq!(found(&report).iter().filter(|line| *line == "retired-id-reused LC08").count(), 1);
        assert!(errata(edited(edits), &old).is_err());
    }
}

fn corrections(edits: &[(&str, &str)]) -> Corrections {
    errata(edited(edits), &edited(&[])).unwrap().corrections
}

#[test]
fn errata_name_what_to_replace() {
    let none = Corrections::default;
    let all_cards = || (0..9).collect();
    assert_eq!(corrections(&[("Closing panel 3", "Last orders")]), none());
    assert_eq!(corrections(&[("G = [4, 6]", "G = [4, 6]\nH = [6, 7]")]), none());
    assert_eq!(
        corrections(&[(LC08, "[[card]]\nid = \"LC08\"\nstart = [1]")]),
        Corrections { replaced: vec![8], rekeyed: vec![8], ..none() }
    );
    assert_eq!(corrections(&[(LC08, "")]), Corrections { withdrawn: vec!["LC08".into()], ..none() });
    assert_eq!(
        corrections(&[
            ("cards_per_game = 3", "cards_per_game = 2"),
            ("G = [4, 6]", "G = [4, 6]\nH = [6, 7]")
        ]),
        Corrections { new_rules: true, rewired: true, ..none() }
    );
    assert_eq!(
        corrections(&[
            ("extra_presses = 2", "extra_presses = 1"),
            (LC08, "[[card]]\nid = \"NEW\"\nstart = [1]")
        ]),
        Corrections { replaced: (0..8).collect(), withdrawn: vec!["LC08".into()], new_rules: true, ..none() }
    );
    assert_eq!(
        corrections(&[("A = [6, 7]", "Q = [6, 7]"), ("[\"A\",", "[\"Q\","), ("[\"A\",", "[\"Q\",")]),
        Corrections { rekeyed: vec![7, 8], rewired: true, ..none() }
    );
    assert_eq!(
        corrections(&[("lamps = 7", "lamps = 8")]),
        Corrections { replaced: all_cards(), rekeyed: all_cards(), new_board: true, ..none() }
    );
    assert_eq!(
        corrections(&[("practice = true", "")]),
        Corrections { replaced: vec![0], reassigned: vec![0], ..none() }
    );
    assert_eq!(
        corrections(&[("[board]", "layout = \"booklet\"\n[board]")]),
        Corrections { new_layout: true, ..none() }
    );
    assert!(errata(edited(&[("par = 2", "par = 3")]), &edited(&[])).is_err());
}

/// The findings of a comparison alone.
fn compared(now: Report, then: &Report) -> Vec<String> {
    let own = now.findings().len();
    found(&against(now, then)).split_off(own)
}

#[test]
fn another_board_or_layout_is_found_though_every_key_holds() {
    assert_eq!(against_published(&[("lamps = 7", "lamps = 8")]), ["published-board-changed -"]);
    assert_eq!(
        against_published(&[("[board]", "layout = \"booklet\"\n[board]")]),
        ["published-layout-changed -"]
    );
    let listed = |shape: &str| {
        draft(&format!(
            "board = {{ {shape}, switches = {{ A = [1] }} }}\ncard = [{{ id = 'a', start = [1] }}]"
        ))
        .check()
    };
    for shape in ["rows = 3, columns = 2", "rows = 2, columns = 3, wrap = true"] {
        assert_eq!(compared(listed(shape), &listed("rows = 2, columns = 3")), ["published-board-changed -"]);
    }
}

#[test]
fn a_puzzle_that_gets_another_number_is_noticed_only_where_numbers_are_printed() {
    let (a, b) = ("{ id = 'a', start = 'ALL' }", "{ id = 'b', start = '#.#/.../#.#' }");
    for (layout, expected) in [("book", &["published-number-changed -"][..]), ("cards", &[])] {
        let report = |cards: String| {
            draft(&format!("layout = '{layout}'\nboard = {{ rows = 3, columns = 3 }}\ncard = [{cards}]"))
                .check()
        };
        assert_eq!(compared(report(format!("{b}, {a}")), &report(format!("{a}, {b}"))), expected);
        assert_eq!(compared(report(format!("{a}, {b}")), &report(a.into())), ["card-added b"]);
    }
}
