//! Explanations and grades of random cards, against the brute force.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::brute::Sheet;
use crate::puzzle::{Board, Geometry, LampSet, Lights, Puzzle, Rule};
use crate::reason::{Explainer, Explanation, grade};
use crate::solve::{DEFAULT_LIMIT, Solver};
use crate::testing::{board, seeded};

/// A board from its name, with each switch jammed by this chance in a hundred.
pub fn jammed(names: &[&'static str]) -> impl Strategy<Value = Board> + use<> {
    (select(names.to_vec()), 0..55, vec(0..100, 192)).prop_map(|(name, chance, throws)| {
        let whole = board(name);
        whole.with_jammed(&Vec::from_iter(
            (1..whole.switches().len()).filter(|&switch| throws[switch] < chance),
        ))
    })
}

/// Switches `a`, `b`, `c` and so on, each with the lamps that it flips, counted from 0.
pub fn wired(lamps: usize, switches: impl IntoIterator<Item: IntoIterator<Item = usize>>) -> Board {
    let named = ('a'..).zip(switches).map(|(name, flips)| (name.into(), LampSet::of(lamps, flips)));
    Board::listed(Geometry::numbered(lamps), named)
}

/// Any wiring at all: lamps may be alike or have no switch, and switches may be alike.
pub fn listed() -> impl Strategy<Value = Board> {
    (2..12_usize).prop_flat_map(|lamps| {
        vec(btree_set(0..lamps, 1..=lamps.min(5)), 1..=lamps + 1)
            .prop_map(move |switches| wired(lamps, switches))
    })
}

pub fn small_boards() -> impl Strategy<Value = Board> {
    let names = [
        "3x3",
        "4x4",
        "5x5",
        "2x7",
        "4x4:wrap",
        "4x5:king",
        "5x5:knight",
        "4x4:diagonal",
        "3x4:row-column",
        "hexagon:3",
        "triangle:5",
        "ring:10",
        "lights-at-closing",
    ];
    prop_oneof![jammed(&names), listed()]
}

/// A card made by some presses towards some TARGET, with its proved key.
pub fn card(board: &Board, presses: &[bool], target: &[bool]) -> (Puzzle, Vec<usize>) {
    let presses: Vec<_> = (0..board.switches().len()).filter(|&switch| presses[switch]).collect();
    let target = Lights::only(LampSet::of(board.lamps(), (0..board.lamps()).filter(|&lamp| target[lamp])));
    let puzzle = Puzzle { start: target.flipped(&board.effect(&presses)), target, rule: Rule::Free };
    let outcome = Solver::new(Arc::new(board.clone()), DEFAULT_LIMIT).solve(&puzzle);
    (puzzle, outcome.solution().expect("it was made by pressing").key.clone())
}

/// Follows an explanation with a pencil, and asserts that each step holds and is of the simplest kind.
fn follow(board: &Board, puzzle: &Puzzle, key: &[usize], explanation: &Explanation) {
    let mut sheet = Sheet::new(board);
    let mut pressed = BTreeSet::new();
    for deduction in explanation.deductions() {
        let (lamps, switch) = (&deduction.step.lamps, deduction.step.switch);
        let simplest = (1..=3).find(|&size| !sheet.decidable(size).is_empty());
        assert_eq!(lamps.len(), simplest.unwrap_or(0), "{deduction:?} is not the simplest step at hand");
        let is_wrong = |lamp: usize| {
            let flips = pressed.iter().filter(|&&switch| board.flips(switch).has(lamp)).count();
            (flips % 2 == 1) != (puzzle.start.is_on(lamp) != puzzle.target.is_on(lamp))
        };
        assert!((0..board.lamps()).all(|lamp| deduction.wrong().has(lamp) == is_wrong(lamp)));
        assert!(deduction.open.iter().eq(sheet.open.iter().copied()));
        if !lamps.is_empty() {
            assert!(lamps.is_sorted_by(|a, b| a < b));
            assert_eq!(sheet.decided_by(lamps), Some(switch));
            assert_eq!(deduction.is_press(), lamps.iter().filter(|&&lamp| is_wrong(lamp)).count() % 2 == 1);
        }
        sheet.cross_out(switch);
        if deduction.is_press() {
            pressed.insert(switch);
        }
    }
    assert!(sheet.open.is_empty());
    assert!(pressed.iter().eq(key));
}

fn holds(board: &Board, presses: &[bool], target: &[bool]) {
    let (puzzle, key) = card(board, presses, target);
    let by_brute_force = Sheet::new(board).grade();
    assert_eq!(grade(board, DEFAULT_LIMIT), by_brute_force);
    let explanation = Explainer::new(board, DEFAULT_LIMIT).explain(&puzzle, &key);
    follow(board, &puzzle, &key, &explanation);
    assert_eq!(explanation.grade(), by_brute_force);
    assert_eq!(Explainer::rough(board, DEFAULT_LIMIT).explain(&puzzle, &key).grade(), by_brute_force);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_step_holds_and_the_grade_is_the_least(board in small_boards(), presses: [bool; 32], target: [bool; 32]) {
        holds(&board, &presses, &target);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn so_too_past_one_and_two_machine_words(
        board in jammed(&["10x10", "13x13", "hexagon:7"]),
        presses in vec(any::<bool>(), 192),
    ) {
        holds(&board, &presses, &[false; 192]);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_fewer_told_switches_would_do(board in prop_oneof![jammed(&["3x3", "4x4", "3x5", "3x4:wrap", "triangle:5"]), listed()]) {
        let explanation = Explainer::new(&board, DEFAULT_LIMIT).explain(&Puzzle::to_dark(board.no_lamps()), &[]);
        let told = explanation.tally().told();
        prop_assert!(told == 0 || !Sheet::new(&board).can_finish(told - 1));
    }
}

/// Random boards seldom have grade 3, so this goes through all the jams of one that often does.
#[test]
fn every_way_to_jam_a_small_grid_has_its_grade() {
    let whole = board("3x4");
    let mut by_grade = [0; 4];
    for jams in 0..(1 << 12) - 1 {
        let board = whole.with_jammed(&Vec::from_iter((0..12).filter(|switch| jams >> switch & 1 == 1)));
        let found = grade(&board, DEFAULT_LIMIT);
        assert_eq!(found, Sheet::new(&board).grade(), "{:?}", board.jammed_names());
        if found == Some(3) {
            holds(&board, &[true, false, true].repeat(4), &[false; 12]);
        }
        by_grade[found.unwrap_or(0)] += 1;
    }
    assert!(by_grade.iter().all(|&boards| boards > 10), "{by_grade:?}");
}
