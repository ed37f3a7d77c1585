//! Hints are true of the key, and the free one knows nothing of it.

use std::sync::Arc;

use proptest::prelude::*;

use super::properties::{card, small_boards, wired};
use crate::puzzle::{Board, Puzzle, Rule};
use crate::reason::{Explainer, Hint};
use crate::solve::{DEFAULT_LIMIT, Solver};
use crate::testing::{board, closing, lamps, puzzle, seeded};

fn hints(board: &Board, puzzle: &Puzzle, key: &[usize]) -> [Hint; 3] {
    Hint::all(board, puzzle, &Explainer::rough(board, DEFAULT_LIMIT).explain(puzzle, key))
}

fn solved(board: &Arc<Board>, puzzle: &Puzzle) -> Option<Vec<usize>> {
    Some(Solver::new(board.clone(), DEFAULT_LIMIT).solve(puzzle).solution()?.key.clone())
}

fn is_true_of(hint: &Hint, key: &[usize]) -> bool {
    match hint {
        Hint::Look(lamps) => !lamps.is_empty(),
        Hint::First(step, _) | Hint::Hardest(step, _) => {
            !step.step.is_told() && step.press == key.contains(&step.step.switch)
        }
        Hint::Among(switches, _) => switches.iter().any(|switch| key.contains(switch)),
        Hint::Press(switches) => !switches.is_empty() && switches.iter().all(|switch| key.contains(switch)),
        Hint::Leave(switch) => !key.contains(switch),
        Hint::Repeats(any) => *any == key.iter().any(|a| key.iter().filter(|b| a == *b).count() > 1),
        Hint::Opening(presses) => !presses.is_empty() && key.starts_with(presses),
    }
}

/// How many presses some hints give outright.
fn presses_given(hints: &[Hint]) -> usize {
    let mut given = Vec::new();
    for hint in hints {
        match hint {
            Hint::First(step, _) | Hint::Hardest(step, _) if step.press => given.push(step.step.switch),
            Hint::Press(switches) | Hint::Opening(switches) => given.extend(switches),
            _ => {}
        }
    }
    given.sort_unstable();
    given.dedup();
    given.len()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_are_true_and_leave_something_to_find(
        board in small_boards(), presses: [bool; 32], target: [bool; 32], lit_only: bool,
    ) {
        let board = Arc::new(board);
        let lit_only = lit_only && board.unseated_switch().is_none() && board.lamps() <= 16;
        let puzzle = Puzzle { rule: Rule::stated(lit_only), ..card(&board, &presses, &target).0 };
        let Some(key) = solved(&board, &puzzle).filter(|key| !key.is_empty()) else { return Ok(()) };
        let all = hints(&board, &puzzle, &key);
        prop_assert!(all.iter().all(|hint| is_true_of(hint, &key)), "{all:?} of {key:?}");
        prop_assert_eq!(presses_given(&all[..1]), 0);
        prop_assert!(key.len() < 3 || presses_given(&all) < key.len());
        prop_assert!(!all[1].is_free() && !all[2].is_free());
        if all[0].is_free() {
            let (other, other_key) = card(&board, &[true; 32], &[false; 32]);
            prop_assert_eq!(format!("{:?}", hints(&board, &other, &other_key)[0]), format!("{:?}", all[0]));
        }
        let thorough = Explainer::new(&board, DEFAULT_LIMIT).explain(&puzzle, &key);
        prop_assert_eq!(format!("{:?}", Hint::all(&board, &puzzle, &thorough)), format!("{all:?}"));
    }
}

#[test]
fn a_graded_card_is_told_where_to_look_then_the_first_step_then_the_hardest() {
    let board = closing();
    let puzzle = puzzle(&board, "2, 5, 6, 7", "1, 3, 5, 6, 7", false);
    let [Hint::Look(lamps), Hint::First(first, next), Hint::Hardest(hardest, _)] =
        hints(&board, &puzzle, &[1, 5, 6])
    else {
        panic!("other kinds of hint")
    };
    assert_eq!((lamps, first.step.switch, first.press, next), (vec![0], 5, true, vec![4]));
    assert_eq!((&hardest.step.lamps[..], hardest.step.switch), (&[1, 5][..], 6));
    assert_eq!(board.spell(&hardest.decided_around(&board)), "A C E");
}

#[test]
fn without_a_first_step_no_hint_is_free_and_they_go_from_a_row_to_a_press() {
    let board = board("keychain");
    let free = puzzle(&board, "#..#/#.#./..##/#.#.", "NONE", false);
    let all = hints(&board, &free, &solved(&board, &free).unwrap());
    let [Hint::Among(row, Some(_)), Hint::Press(one), Hint::Press(_)] = &all else { panic!("{all:?}") };
    assert!(row.len() == 4 && one.len() == 1 && row.contains(&one[0]) && !all[0].is_free());
    let lit = Puzzle { rule: Rule::LitOnly, ..free };
    let all = hints(&board, &lit, &solved(&board, &lit).unwrap());
    let [Hint::Repeats(true), Hint::Opening(first), Hint::Opening(half)] = &all else { panic!("{all:?}") };
    assert_eq!([first.len(), half.len()], [1, 4]);
}

#[test]
fn the_last_hint_points_to_the_hard_steps_on_the_way() {
    let whole = board("6x6");
    let jammed = ["A2", "A3", "B3", "D3", "B4", "C6"].map(|name| whole.switch_named(name).unwrap());
    let board = whole.with_jammed(&jammed);
    let (puzzle, key) = card(&board, &[true; 30], &[false; 36]);
    let explanation = Explainer::new(&board, DEFAULT_LIMIT).explain(&puzzle, &key);
    let steps: Vec<_> =
        explanation.deductions().iter().map(|deduction| deduction.step.lamps.to_vec()).collect();
    let [_, _, Hint::Hardest(hardest, waymarks)] = hints(&board, &puzzle, &key) else {
        panic!("another hint")
    };
    let first_triple = steps.iter().position(|lamps| lamps.len() == 3).unwrap();
    assert_eq!(hardest.step.lamps.to_vec(), steps[first_triple]);
    assert!(
        !waymarks.is_empty()
            && waymarks.iter().eq(steps[2..first_triple].iter().filter(|lamps| lamps.len() == 2))
    );
}

/// The hints of the card that these presses solve. They must be a shortest key.
fn hints_for(board: &Board, key: &[usize]) -> [Hint; 3] {
    let puzzle = Puzzle::to_dark(board.effect(key));
    let shortest = solved(&Arc::new(board.clone()), &puzzle).unwrap();
    assert_eq!(key.len(), shortest.len(), "{shortest:?} is shorter than {key:?}");
    hints(board, &puzzle, key)
}

/// The switch of a card's hardest step, and the lamps that are named on the way.
fn hardest_step(board: &Board, key: &[usize]) -> (usize, Vec<Vec<usize>>) {
    match hints_for(board, key) {
        [_, _, Hint::Hardest(hardest, waymarks)] => (hardest.step.switch, waymarks),
        all => panic!("{all:?}"),
    }
}

#[test]
fn of_single_lamps_the_hardest_is_one_that_no_hint_has_shown_and_then_a_press() {
    let board = wired(5, [[0], [1], [2], [3], [4]]);
    for (key, expected) in [(&[0][..], 2), (&[1], 2), (&[3], 3), (&[2, 3, 4], 2), (&[1, 4], 4)] {
        assert_eq!(hardest_step(&board, key), (expected, Vec::new()), "{key:?}");
    }
    assert!(hints_for(&board, &[0])[0].is_free());
}

#[test]
fn a_single_lamp_is_hardest_where_the_eye_must_jump() {
    let whole = board("1x9");
    let row = whole.with_holes(&lamps(&whole, "B1 D1 F1 G1 H1")).unwrap();
    assert_eq!(row.spell(&[hardest_step(&row, &[2, 3]).0]), "I1");
    // Once all lamps are right, a jump no longer matters.
    assert_eq!(row.spell(&[hardest_step(&row, &[2]).0]), "E1");
}

#[test]
fn where_the_steps_get_stuck_the_last_hint_is_a_press_from_beyond() {
    // The last two switches are alike, so no step can tell them apart.
    let board = wired(3, [[0], [1], [2], [2]]);
    assert_eq!(format!("{:?}", hints_for(&board, &[0, 3])[2]), "Press([3])");
    assert_eq!(hardest_step(&board, &[0]).0, 1);
}

#[test]
fn without_reasons_the_presses_that_look_least_helpful_are_given() {
    let board = board("3x3");
    let told = |key: &[usize]| format!("{:?}", hints_for(&board, key));
    // B1 and B2 leave A1, C1, A2, C2 and B3 wrong. Pressing B1 makes that five, B2 four, and A1 four too.
    assert_eq!(told(&[1, 4]), "[Among([0, 1, 2], Some(0)), Leave(0), Press([1])]");
    // The diagonal leaves itself wrong. Pressing B2 makes that six lamps, and either corner four.
    assert_eq!(told(&[0, 4, 8]), "[Among([3, 4, 5], Some(1)), Press([4]), Press([0, 4])]");
}

#[test]
fn a_long_key_is_given_by_half_up_to_four_presses() {
    let board = board("6x6");
    for (par, given) in [(3, 2), (5, 2), (6, 3), (8, 4), (12, 4)] {
        let [_, _, Hint::Press(presses)] = hints_for(&board, &Vec::from_iter(0..par)) else {
            panic!("{par}")
        };
        assert_eq!(presses.len(), given, "PAR {par}");
    }
}

#[test]
fn the_first_hint_names_the_row_of_a_press_or_else_a_fixed_group() {
    let first = |board: &Board, switch| format!("{:?}", hints_for(board, &[switch])[0]);
    assert_eq!(first(&board("3x4:wrap"), 6), "Among([4, 5, 6, 7], Some(1))");
    // One row would say nothing, and a row of one switch would say all.
    for name in ["1x10:wrap", "10x1:wrap", "ring:10"] {
        let groups = [3, 4, 9].map(|switch| first(&board(name), switch));
        assert_eq!(groups, ["Among([0, 1, 2, 3], None)", "Among([4, 5, 6], None)", "Among([7, 8, 9], None)"]);
    }
}

#[test]
fn under_lit_only_a_short_key_is_given_last() {
    let board = board("3x3");
    let told = |key: &[usize]| {
        let puzzle = Puzzle { rule: Rule::LitOnly, ..Puzzle::to_dark(board.effect(key)) };
        format!("{:?}", hints(&board, &puzzle, key))
    };
    assert_eq!(told(&[8, 0]), "[Repeats(false), Among([6, 7, 8], Some(2)), Opening([8])]");
    assert_eq!(told(&[8, 0, 2]), "[Repeats(false), Opening([8]), Opening([8, 0])]");
}
