//! Changes to a class set leave alone what they are not about.

use serde_json::{Value, json};

use super::{dealt, open, pars, recipe};
use crate::edit::{Manuscript, with_board_renewed, with_sheet_count};
use crate::publish::Publication;
use crate::puzzle::Posed;
use crate::solve::{DEFAULT_LIMIT, Solvers};

const WORKSHEETS: &str = include_str!("jammed.toml");

fn counted(sheets: &[Manuscript], choices: Value) -> Vec<Manuscript> {
    with_sheet_count(sheets, &recipe(choices), &Solvers::new(DEFAULT_LIMIT)).unwrap()
}

fn puzzles(sheet: &Manuscript) -> Vec<Posed> {
    sheet.draft().cards.iter().map(|card| card.face.identity()).collect()
}

/// The lamps, the grade and the PAR of each card, in rising order.
fn ladder(sheet: &Manuscript) -> Vec<(usize, Option<usize>, usize)> {
    let grades = sheet.draft().clone().check().logic_grades();
    let cards = sheet.draft().cards.iter().zip(grades).zip(pars(sheet));
    let mut rungs: Vec<_> = cards.map(|((card, grade), par)| (card.face.board.lamps(), grade, par)).collect();
    rungs.sort_unstable();
    rungs
}

fn collate(sheets: &[Manuscript]) {
    let editions = sheets.iter().map(|sheet| sheet.draft().clone().check().into_edition().unwrap());
    Publication::collate(&Vec::from_iter(editions), "class").unwrap();
}

#[test]
fn more_sheets_match_the_first_and_change_none() {
    let first = open(WORKSHEETS);
    let three = counted(std::slice::from_ref(&first), json!({"style": "logic", "sheets": 3}));
    let four = counted(&three, json!({"style": "logic", "sheets": 4}));
    assert_eq!(puzzles(&three[0]), puzzles(&first));
    assert!(three.iter().zip(&four).all(|(before, after)| before.text() == after.text()));
    assert!(four.iter().all(|sheet| ladder(sheet) == ladder(&first)));
    let all: std::collections::HashSet<_> = four.iter().flat_map(puzzles).collect();
    assert_eq!(all.len(), 24);
    collate(&four);
    assert_eq!(counted(&four, json!({"sheets": 1}))[0].text(), WORKSHEETS);
}

#[test]
fn every_kind_of_edition_gets_more_sheets_even_on_a_board_that_runs_out() {
    let small = dealt(&open(WORKSHEETS), json!({"board": "3x3", "style": "logic", "count": 3})).unwrap();
    let lit = dealt(&open(WORKSHEETS), json!({"board": "4x4", "style": "lit-only", "holes": 1})).unwrap();
    let cards = vec![open(include_str!("../../../studio/examples/cards.toml"))];
    for (first, sheets) in [(small, 40), (lit, 3), (cards, 3)] {
        let class = counted(&first, json!({"sheets": sheets}));
        assert_eq!(
            (class.len(), pars(&class[sheets - 1]).iter().sum()),
            (sheets, pars(&first[0]).iter().sum::<usize>())
        );
        collate(&class);
    }
}

#[test]
fn new_puzzles_for_one_board_leave_those_of_the_others() {
    let choices = json!({"style": "logic", "sheets": 2, "difficulty": "rising"});
    let class = counted(&[open(WORKSHEETS)], choices.clone());
    let hole = serde_json::from_value(json!({"do": "hole", "cell": 0})).unwrap();
    let cut: Vec<_> =
        class.iter().map(|sheet| sheet.edit_board(Some("5x5"), &hole, &mut Vec::new()).unwrap()).collect();
    let solvers = Solvers::new(DEFAULT_LIMIT);
    let renewed = with_board_renewed(&cut, Some("board-2"), &recipe(choices), &solvers, &mut Vec::new());
    for (before, after) in cut.iter().zip(&renewed.unwrap()) {
        let kept: Vec<_> = puzzles(before).iter().zip(&puzzles(after)).map(|(a, b)| a == b).collect();
        assert_eq!(kept, [true, true, true, false, false, false]);
        assert!(ladder(after)[3..].iter().all(|&(lamps, grade, _)| (lamps, grade) == (24, Some(2))));
    }
}
