//! New cards that the published pages solve.

use super::{LC08, against, against_published, compared, errata};
use crate::draft::Draft;
use crate::publish::Record;
use crate::publish::choose::Dice;
use crate::publish::compare::Changes;
use crate::read::bundled::BUNDLED;
use crate::read::notation::keys;
use crate::testing::{board, draft};
use crate::verify::Report;
use crate::verify::tests::found;

/// The bundled keychain with more text at its end.
fn keychain_with(more: &str) -> Report {
    Draft::from_toml("keychain.toml", &format!("{}{more}", BUNDLED[1].1)).unwrap().check()
}

/// A card that these presses solve on the keychain's board.
fn card_solved_by(presses: &str) -> String {
    let keychain = board("keychain");
    let start = keychain.effect(&keys::parse(presses, &keychain).unwrap());
    format!("\n[[card]]\nid = 'N'\nstart = {:?}\n", start.numbers())
}

#[test]
fn a_new_card_that_the_published_booklet_solves_is_found() {
    let published = keychain_with("");
    let rolled = published.deck().rolled(Dice::Common);
    let third_rolled = published.draft().main_board().names(rolled[2].proved.key()).join(" ");
    for (presses, harm) in [
        ("B2 D2", "worked example"),
        (&third_rolled, "ready-rolled puzzle R03"),
        ("C1 A2 D2", "lesson on LIT ONLY"),
        ("A3 B3 C3 A1", "light chasing"),
    ] {
        let mut report = keychain_with(&card_solved_by(presses));
        report = against(report, &published);
        let finding = report.findings().last().unwrap();
        assert_eq!((finding.code(), finding.card()), ("published-paper-solves", Some("N")), "{presses}");
        assert!(finding.message().contains(harm), "{}", finding.message());
        assert!(errata(keychain_with(&card_solved_by(presses)), &published).is_err());
    }
    for harmless in
        [card_solved_by("A1 C3 D4"), card_solved_by("A3"), card_solved_by("B2 D2") + "practice = true"]
    {
        assert_eq!(compared(keychain_with(&harmless), &published), ["card-added N"], "{harmless}");
    }
}

#[test]
fn a_new_or_changed_card_that_the_published_practice_card_solves_is_found() {
    let twin = "start = [1, 2, 3, 6]";
    assert_eq!(
        against_published(&[(LC08, &format!("{LC08}\n[[card]]\nid = \"LC09\"\n{twin}"))]),
        ["card-added LC09", "published-paper-solves LC09"]
    );
    let changed = against_published(&[(LC08, &format!("[[card]]\nid = \"LC08\"\n{twin}"))]);
    assert_eq!(changed.last().unwrap(), "published-paper-solves LC08");
}

#[test]
fn where_a_practice_card_gave_a_card_away_both_examples_count() {
    let edition = |more: &str| {
        draft(&format!(
            "[board]\nrows = 4\ncolumns = 4\nwrap = true\n{}practice = true\n{}{more}",
            card_solved_by("A1 B2 D3").replace("'N'", "'P'"),
            card_solved_by("B2 D3").replace("'N'", "'S'"),
        ))
        .check()
    };
    let published = edition("");
    let invented = published.deck().invented_examples().remove(0);
    for presses in ["A1 B2", &published.draft().main_board().names(invented.proved.key()).join(" ")] {
        assert_eq!(
            compared(edition(&card_solved_by(presses)), &published),
            ["card-added N", "published-paper-solves N"]
        );
    }
}

#[test]
fn a_card_that_renumbers_the_ready_rolled_puzzles_is_noticed() {
    let published = keychain_with("");
    // The fourth one, upside down: no key of the old guide solves it, but the rolling now passes it over.
    let fourth = published.deck().rolled(Dice::Common).remove(3);
    let mut rows =
        crate::write::picture::rows(published.draft().main_board(), &fourth.proved.puzzle().start).unwrap();
    rows.reverse();
    let mut report = keychain_with(&format!("\n[[card]]\nid = 'N'\nstart = {rows:?}"));
    report = against(report, &published);
    assert_eq!(found(&report), ["published-rolled-changed -", "card-added N"]);
    assert!(report.findings()[0].message().contains("from R04 on") && report.is_ok());
    assert_eq!(
        compared(keychain_with(&card_solved_by("A1 C3 D4").replace("'N'", "'r09'")), &published),
        ["published-rolled-changed -", "card-added r09"]
    );
}

#[test]
fn an_older_printing_counts_only_for_what_its_pages_solve() {
    let published = keychain_with("");
    let mut draft = keychain_with(&card_solved_by("B2 D2")).draft().clone();
    draft.cards.remove(1);
    let solved = Changes::between(&Record::open(&published), &draft.check()).on_solved_cards();
    assert_eq!(Vec::from_iter(solved.iter().map(|finding| finding.card())), [Some("N")]);
    assert!(!is_solved_by(&published, &keychain_with(&card_solved_by("A1 C3 D4"))));
}

/// A practice card on a 3x3 grid that shows the presses A1 and B1, and some more cards.
fn with_practice(head: &str, cards: &str) -> Report {
    draft(&format!("{head}\ncard = [{{ id = 'P', start = 'C1 A2 B2', practice = true }}, {cards}]")).check()
}

const GRID: &str = "board = { rows = 3, columns = 3 }";

fn is_solved_by(published: &Report, now: &Report) -> bool {
    !Changes::between(&Record::open(published), now).on_solved_cards().is_empty()
}

#[test]
fn an_example_solves_its_puzzle_under_either_rule() {
    let published = with_practice(GRID, "{ id = 'S', start = 'ALL' }");
    for rule in ["", ", lit_only = true"] {
        let card = format!("{{ id = 'N', start = 'A1 C1 A2 B2', target = 'A1'{rule} }}");
        assert!(is_solved_by(&published, &with_practice(GRID, &card)), "{rule}");
    }
}

#[test]
fn presses_count_under_another_rule_only_if_that_has_replaced_theirs() {
    let published = with_practice(GRID, "{ id = 'S', start = 'ALL' }");
    // On a wider grid, A1 and B1 solve the same picture.
    assert!(is_solved_by(
        &published,
        &with_practice(GRID, "{ id = 'N', board = '3x4', start = 'C1 A2 B2' }")
    ));
    let king = "{ id = 'N', board = '3x3:king', start = 'C1 C2' }";
    assert!(!is_solved_by(&published, &with_practice(GRID, king)));
    let rewired = "board = { rows = 3, columns = 3, pattern = 'king' }";
    assert!(is_solved_by(&published, &with_practice(rewired, king)));
}

#[test]
fn a_published_card_is_new_once_it_moves_to_another_board() {
    let on = |board: &str| {
        let other = "{ id = 'T', board = '1x1', start = 'ALL' }";
        with_practice(GRID, &format!("{{ id = 'S', board = '{board}', start = [3, 4, 5] }}, {other}"))
    };
    assert!(is_solved_by(&on("ring:9"), &on("3x3")));
    assert!(!is_solved_by(&on("3x3"), &on("3x3")));
}

#[test]
fn a_booklet_that_lists_no_puzzles_guards_those_of_both_dice() {
    let booklet = |more: &str| {
        let top = "layout = 'booklet'\nboard = { rows = 5, columns = 5 }\n[[card]]\nid = 'A'\nstart = '##.../#..../...../....#/...##'";
        draft(&format!("{top}\n{more}")).check()
    };
    let published = booklet("");
    for dice in [Dice::Common, Dice::Own] {
        let start = published.deck().rolled(dice)[8].proved.puzzle().start.on().numbers();
        let found = compared(booklet(&format!("[[card]]\nid = 'N'\nstart = {start:?}")), &published);
        assert!(found.contains(&"published-paper-solves N".into()), "{found:?}");
    }
}
