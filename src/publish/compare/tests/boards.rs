//! Changes to a board: how each is told, and what errata replace for it.

use super::{against, compared, errata};
use crate::publish::compare::boards::board_change;
use crate::publish::compare::errata::Corrections;
use crate::puzzle::spot::Spot;
use crate::puzzle::{Board, Geometry};
use crate::testing::draft;
use crate::verify::Report;

/// An edition of one board, with one card that its last switch solves. No test changes that switch.
fn alone(board: &str) -> Report {
    with_cards(&format!("board = {{ {board} }}"), "")
}

/// The same card, ahead of one on another board.
fn mixed(board: &str) -> Report {
    with_cards(&format!("board = {{ {board} }}"), "{ id = 'b', board = '1x1', start = 'ALL' }")
}

fn with_cards(head: &str, more: &str) -> Report {
    let edition =
        |start: &[usize]| draft(&format!("{head}\ncard = [{{ id = 'a', start = {start:?} }}, {more}]"));
    let board = edition(&[1]).cards.remove(0).face.board;
    edition(&board.flips(board.switches().len() - 1).numbers()).check()
}

fn messages(now: Report, then: &Report, code: &str) -> Vec<String> {
    let now = against(now, then);
    let findings = now.findings().iter().filter(|finding| finding.code() == code);
    findings.map(|finding| finding.problem.cause.clone()).collect()
}

fn grid(more: &str) -> String {
    format!("rows = 4, columns = 4, {more}")
}

/// Three lamps that are given by these keys, and one switch.
fn three(lamps: [&str; 3]) -> String {
    format!("lamps = [{{ {} }}], switches = {{ S = [3] }}", lamps.join(" }, { "))
}

fn first_named(name: &str) -> String {
    three([&format!("name = '{name}'"), "name = 'Mill'", "name = 'Bar'"])
}

fn in_a_row(across: [f64; 3]) -> String {
    let lamps = [0, 1, 2]
        .map(|lamp| format!("name = '{}', x = {}, y = 50", ["Quay", "Mill", "Bar"][lamp], across[lamp]));
    three(lamps.each_ref().map(String::as_str))
}

/// Each published board with today's, and what is said of it. Today's card is the published one in each.
fn changes() -> Vec<(String, String, &'static str)> {
    vec![
        (grid("holes = 'A1'"), grid("holes = 'B1'"), "the holes were published as A1, and are now B1"),
        (grid(""), grid("holes = 'A1'"), "the holes were published as none, and are now A1"),
        (grid("holes = 'A1'"), grid(""), "the holes were published as A1, and are now none"),
        (
            first_named("Quay"),
            first_named("Pier"),
            "the names of the lamps were published as Quay, Mill, Bar, and are now Pier, Mill, Bar",
        ),
        (
            in_a_row([0.0, 50.0, 100.0]),
            in_a_row([0.0, 76.0, 100.0]),
            "lamp Mill has moved far from where it was published",
        ),
        (
            "lamps = 3, switches = { 3 = [3] }".into(),
            "lamps = 3, links = [[1, 2]]".into(),
            "the board was published as 3 lamps, and is now 3 linked lamps",
        ),
        (
            "lamps = 3, switches = { S = [3] }".into(),
            "lamps = 4, switches = { S = [3] }".into(),
            "the board was published as 3 lamps, and is now 4 lamps, which changes every check code",
        ),
    ]
}

#[test]
fn each_change_of_a_board_is_told_once_and_in_its_own_words() {
    for (then, now, told) in changes() {
        assert_eq!(messages(alone(&now), &alone(&then), "published-board-changed"), [told]);
        assert_eq!(compared(alone(&now), &alone(&then)), ["published-board-changed -"], "{told}");
        assert_eq!(compared(mixed(&now), &mixed(&then)), ["published-board-changed a"], "{told}");
    }
}

#[test]
fn errata_replace_each_card_that_draws_a_changed_board() {
    let redrawn =
        || Corrections { replaced: vec![0], rekeyed: vec![0], new_board: true, ..Default::default() };
    for (then, now, told) in changes() {
        for edition in [alone, mixed] {
            let corrections = errata(edition(&now), &edition(&then)).unwrap().corrections;
            assert_eq!(Corrections { rewired: false, ..corrections }, redrawn(), "{told}");
        }
    }
    let linked = |links: &str| format!("lamps = 5, links = [{links}, [4, 5]]");
    let in_a_line = |pattern: &str| format!("rows = 1, columns = 4, pattern = '{pattern}'");
    for edition in [alone, mixed] {
        let relinked = errata(edition(&linked("[1, 3]")), &edition(&linked("[1, 2]"))).unwrap();
        assert_eq!(relinked.corrections, Corrections { rewired: true, ..redrawn() });
        let repatterned = errata(edition(&grid("pattern = 'king'")), &edition(&grid(""))).unwrap();
        assert!(repatterned.corrections.new_board);
        // In one row, these two patterns flip the same lamps.
        assert!(errata(edition(&in_a_line("king")), &edition(&in_a_line("plus"))).unwrap().is_empty());
    }
}

#[test]
fn errata_bring_the_new_board_even_if_no_published_card_is_left() {
    let edition = |columns: usize, id: &str| {
        let board = format!("board = {{ rows = 1, columns = {columns} }}");
        draft(&format!("{board}\ncard = [{{ id = '{id}', start = [1, 2] }}]")).check()
    };
    let corrections = errata(edition(4, "b"), &edition(3, "a")).unwrap().corrections;
    assert!(corrections.new_board);
    assert_eq!(corrections.withdrawn, ["a"]);
}

#[test]
fn the_holes_and_jams_of_one_card_count_in_any_order() {
    let edition = |keys: &str| {
        draft(&format!("board = {{ {} }}\ncard = {{ id = 'a', start = 'D3 C4 D4', {keys} }}", grid("")))
            .check()
    };
    let published = edition("jammed = 'B1 A2', holes = 'A1'");
    assert_eq!(compared(edition("jammed = 'a2 b1', holes = 'A1'"), &published), [""; 0]);
    let told = messages(edition("jammed = 'B1'"), &published, "published-board-changed").concat();
    let expected = "the holes were published as A1, and are now none; \
                    the jammed switches were published as A2, B1, and are now B1";
    assert!(told.ends_with(expected), "{told}");
    let moved_jam = errata(edition("jammed = 'C1 A2', holes = 'A1'"), &published).unwrap();
    assert_eq!(moved_jam.corrections.replaced, [0]);
}

#[test]
fn on_a_picture_a_lamp_may_move_by_a_tenth_of_its_side() {
    let map = |left: f64, picture: Option<&str>| {
        let spots = vec![Spot::new(left, 50.0), Spot::new(90.0, 50.0)];
        Board::listed(Geometry::numbered(2).placed(spots, picture.map(Into::into)), [])
    };
    let published = map(20.0, Some("coast.svg"));
    let has_moved = |left, picture| board_change(&published, &map(left, picture)).is_some();
    assert_eq!([30.0, 30.1, 9.9].map(|left| has_moved(left, Some("coast.svg"))), [false, true, true]);
    assert!(!has_moved(30.1, None));
}

#[test]
fn a_board_that_misleads_nobody_is_no_change() {
    let row = in_a_row([0.0, 50.0, 100.0]);
    for (then, now) in [
        (first_named("Quay"), first_named("QUAY")),
        (row.clone(), in_a_row([0.0, 75.0, 100.0])),
        (row.clone(), in_a_row([20.0, 30.0, 40.0])),
        (row, first_named("Quay")),
    ] {
        for edition in [alone, mixed] {
            assert_eq!(compared(edition(&now), &edition(&then)), [""; 0], "{now}");
            assert!(errata(edition(&now), &edition(&then)).unwrap().is_empty(), "{now}");
        }
    }
}

#[test]
fn a_rewired_switch_is_told_once_for_its_board() {
    let wired = |switches: &str| format!("lamps = 3, switches = {{ {switches}, S = [3] }}");
    let (then, now) = (wired("A = [1], B = [2]"), wired("A = [1, 2]"));
    let told = ["switch A was published as flipping 1, and now flips 1, 2", "the published switch B is gone"];
    assert_eq!(messages(alone(&now), &alone(&then), "published-wiring-changed"), told);
    let with_two_cards = |board: &str| {
        let more = "{ id = 'b', board = '1x1', start = 'ALL' }, { id = 'c', start = [3], target = [1, 2] }";
        with_cards(&format!("board = {{ {board} }}"), more)
    };
    assert_eq!(
        messages(with_two_cards(&now), &with_two_cards(&then), "published-wiring-changed"),
        told.map(|change| format!("on the board of a, {change}"))
    );
    // Holes that stay as they were explain nothing.
    let holed = |flips: &str| grid(&format!("holes = 'D4', switches = {{ A = '{flips}', S = 'C1' }}"));
    assert_eq!(compared(alone(&holed("B1")), &alone(&holed("A1"))), ["published-wiring-changed -"]);
}
