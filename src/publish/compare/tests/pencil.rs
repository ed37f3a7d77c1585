//! Errata for worksheets and books, whose puzzles go by their numbers.

use super::against;
use crate::publish::compare::errata::{Corrections, Errata};
use crate::testing::draft;
use crate::verify::Report;

const A: &str = "{ id = 'a', start = 'ALL' }";
const B: &str = "{ id = 'b', start = '#.#/.../#.#' }";
const C: &str = "{ id = 'c', start = '##./#../...' }";

fn edition(layout: &str, cards: &[&str]) -> Report {
    draft(&format!("layout = '{layout}'\nboard = {{ rows = 3, columns = 3 }}\ncard = [{}]", cards.join(", ")))
        .check()
}

fn errata(cards: &[&str]) -> Errata {
    super::errata(edition("book", cards), &edition("book", &[A, B, C])).unwrap()
}

#[test]
fn a_changed_puzzle_is_replaced_under_its_published_number() {
    let errata = errata(&["{ id = 'c', start = '#../.../...' }", B, "{ id = 'a', start = '.../.#./...' }"]);
    assert_eq!(
        errata.corrections,
        Corrections { replaced: vec![0, 2], rekeyed: vec![0, 2], ..Default::default() }
    );
    let numbers = errata.cards(&[0, 2]).into_iter().map(|card| (card.id(), card.number));
    assert_eq!(Vec::from_iter(numbers), [("c", Some(3)), ("a", Some(1))]);
    assert!(!errata.is_empty());
}

#[test]
fn a_puzzle_that_is_gone_is_named_by_its_number() {
    assert_eq!(
        errata(&[A, C]).corrections,
        Corrections { withdrawn: vec!["2".into()], ..Default::default() }
    );
    assert!(errata(&[C, B, A]).is_empty());
}

#[test]
fn a_new_jam_replaces_its_puzzle_though_the_key_holds() {
    let jammed = errata(&[A, B, "{ id = 'c', start = '##./#../...', jammed = 'C3' }"]);
    assert_eq!(jammed.corrections, Corrections { replaced: vec![2], rekeyed: vec![2], ..Default::default() });
}

#[test]
fn a_new_layout_is_told_with_what_it_does_to_the_scoring() {
    for (then, now, told) in [
        ("book", "worksheet", "a book, and is now a worksheet"),
        ("booklet", "cards", "a booklet, and is now cards, which have points and a limit on presses"),
        ("cards", "book", "cards, and is now a book, which has no points and no limit on presses"),
    ] {
        let report = against(edition(now, &[A, B]), &edition(then, &[A, B]));
        assert_eq!(report.findings()[0].message(), format!("the layout was published as {told}"));
    }
}

#[test]
fn numbers_and_layouts_for_a_pencil_mean_nothing_to_the_owners_of_cards() {
    for (then, now) in [("cards", "book"), ("book", "cards")] {
        let errata = super::errata(edition(now, &[B, A]), &edition(then, &[A, B])).unwrap();
        let codes = errata.findings.iter().map(|finding| finding.code());
        assert_eq!(Vec::from_iter(codes), ["published-layout-changed"]);
        assert!(errata.is_empty());
    }
}
