//! Of the steps at hand, a chain takes the one that a person would.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::brute::Sheet;
use super::properties::{jammed, listed};
use crate::puzzle::{Board, SwitchSet};
use crate::reason::{Chain, Position, Reach, Step};
use crate::solve::{Budget, DEFAULT_LIMIT};
use crate::testing::{board, closing, seeded};

fn apart(board: &Board, a: usize, b: usize) -> usize {
    let share_a_switch = board.switches().iter().any(|switch| switch.flips.has(a) && switch.flips.has(b));
    let in_a_list = if share_a_switch { 1 } else { 2 };
    if a == b { 0 } else { board.geometry().apart(a, b).unwrap_or(in_a_list) }
}

fn distances(board: &Board, from: &[usize], to: &[usize]) -> BTreeSet<usize> {
    from.iter().flat_map(|&a| to.iter().map(move |&b| apart(board, a, b))).collect()
}

/// The lamps of the step to take, when the eye rests on some others; none if no step applies.
fn best_step(board: &Board, sheet: &Sheet, eye: &[usize]) -> Vec<usize> {
    let gap = |lamps: &[usize]| distances(board, eye, lamps).first().copied();
    let untouched = Sheet::new(board);
    let lone = sheet.steps(1).into_iter().map(|(lamps, _)| lamps);
    if let Some(lamps) = lone.min_by_key(|lamps| (untouched.open_at(lamps[0]) > 1, gap(lamps))) {
        return lamps;
    }
    let Some(mut steps) = (2..=3).map(|size| sheet.steps(size)).find(|steps| !steps.is_empty()) else {
        return Vec::new();
    };
    steps.sort_by_key(|(lamps, _)| {
        let compared: u32 = lamps.iter().map(|&lamp| sheet.open_at(lamp)).sum();
        (distances(board, lamps, lamps).last().copied(), gap(lamps), compared)
    });
    let mut decided = BTreeSet::new();
    steps.retain(|&(_, switch)| decided.len() < 8 && decided.insert(switch));
    let left_open = |(lamps, switch): &(Vec<usize>, usize)| {
        let mut next = sheet.clone();
        next.cross_out(*switch);
        next.after_steps(lamps.len() - 1).open.len()
    };
    steps.into_iter().min_by_key(left_open).unwrap().0
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_step_is_the_nearest_or_the_one_that_opens_most(
        board in prop_oneof![3 => jammed(&["4x5", "5x5", "4x4:wrap", "hexagon:3", "ring:12"]), 1 => listed()],
    ) {
        let mut sheet = Sheet::new(&board);
        let mut eye = Vec::new();
        for step in Chain::of(&board, DEFAULT_LIMIT).steps() {
            prop_assert_eq!(step.lamps.to_vec(), best_step(&board, &sheet, &eye));
            sheet.cross_out(step.switch);
            eye = if step.is_told() { board.flips(step.switch).iter().collect() } else { step.lamps.to_vec() };
        }
    }
}

#[test]
fn the_opening_is_what_comes_before_the_first_told_switch() {
    let board = board("5x5").with_jammed(&[0, 1]);
    let opening = Chain::opening(&board, DEFAULT_LIMIT);
    assert!(!opening.is_empty() && !opening.iter().any(Step::is_told));
    for chain in [Chain::of(&board, DEFAULT_LIMIT), Chain::rough(&board, DEFAULT_LIMIT)] {
        assert!(chain.steps().starts_with(&opening) && chain.steps()[opening.len()].is_told());
    }
}

#[test]
fn a_chain_is_forced_only_by_steps_of_its_grade_and_within_its_budget() {
    let board = closing();
    let reach = Reach::new(&board);
    let forced = |position: &Position, grade, work| {
        Chain::forced(position.clone(), grade, &mut Budget(work)).map(|chain| chain.steps().len())
    };
    let all_open = Position::new(&reach);
    assert_eq!([1, 2].map(|grade| forced(&all_open, grade, u64::MAX)), [None, Some(7)]);
    // G is the one switch that takes two lamps.
    let without_g = all_open.with_decided(&SwitchSet::of(7, [6]), &mut Budget(u64::MAX));
    assert_eq!([u64::MAX, 0].map(|work| forced(&without_g, 1, work)), [Some(6), None]);
}

#[test]
fn a_rough_chain_tells_a_switch_at_a_lamp_that_has_the_fewest_and_takes_single_lamps() {
    // With a jam in the last corner, the first switch is not the handiest.
    let board = board("5x5").with_jammed(&[24]);
    let mut sheet = Sheet::new(&board);
    for step in Chain::rough(&board, DEFAULT_LIMIT).steps() {
        let fewest_beside = |switch| board.flips(switch).iter().map(|lamp| sheet.open_at(lamp)).min();
        let fewest = sheet.open.iter().map(|&switch| fewest_beside(switch)).min().unwrap();
        assert!(step.lamps.len() <= 1 && fewest_beside(step.switch) == fewest, "{step:?}");
        sheet.cross_out(step.switch);
    }
}

#[test]
fn lamps_in_a_list_are_neighbours_if_they_share_a_switch() {
    let board = closing();
    let reach = Reach::new(&board);
    // F flips lamps 1 and 3.
    assert_eq!([0, 2, 1].map(|lamp| reach.apart(0, lamp)), [0, 1, 2]);
}
