//! Hints are true of the key, narrow the search, and leave something to find.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::properties::{card, small_boards, wired};
use crate::puzzle::{Board, Puzzle, Rule};
use crate::reason::{Explainer, Headway, Hint};
use crate::solve::{DEFAULT_LIMIT, Solver};
use crate::testing::{board, bundled, closing, puzzle, seeded};

fn hints(board: &Board, puzzle: &Puzzle, key: &[usize]) -> Vec<Hint> {
    Hint::all(board, puzzle, &Explainer::rough(board, DEFAULT_LIMIT).explain(puzzle, key))
}

fn solved(board: &Arc<Board>, puzzle: &Puzzle) -> Option<Vec<usize>> {
    Some(Solver::new(board.clone(), DEFAULT_LIMIT).solve(puzzle).solution()?.key.clone())
}

/// Whether a reader who makes a hint's presses and rules out its switches can take its step.
fn can_be_taken(board: &Board, puzzle: &Puzzle, Headway { pressed, left, step, .. }: &Headway) -> bool {
    let lamps = &step.step.lamps;
    let open =
        (0..board.switches().len()).filter(|switch| !pressed.contains(switch) && !left.contains(switch));
    let odd =
        open.filter(|&switch| lamps.iter().filter(|&&lamp| board.flips(switch).has(lamp)).count() % 2 == 1);
    let now = puzzle.start.flipped(&board.effect(pressed));
    let wrong = lamps.iter().filter(|&&lamp| now.on().has(lamp) != puzzle.target.on().has(lamp)).count();
    odd.eq([step.step.switch]) && step.is_press() == (wrong % 2 == 1)
}

fn is_true_of(hint: &Hint, board: &Board, key: &[usize]) -> bool {
    let times = |switch: &usize| key.iter().filter(|press| *press == switch).count();
    let are =
        |switches: &[usize], pressed: bool| switches.iter().all(|switch| (times(switch) > 0) == pressed);
    match hint {
        Hint::Look(route) => {
            let is_flipped = |lamp: &usize| key.iter().any(|&switch| board.flips(switch).has(*lamp));
            route.first_press.iter().all(is_flipped)
        }
        Hint::Headway(Headway { pressed, left, step, leads_to }) => {
            are(pressed, true)
                && are(leads_to.as_slice(), true)
                && are(left, false)
                && are(&[step.step.switch], step.is_press())
        }
        Hint::Spread { rows, detours } => {
            let row_of = |switch| board.cell_of(switch).unwrap() / board.geometry().grid().unwrap().columns;
            let lasting: BTreeSet<_> = key.iter().filter(|switch| times(switch) % 2 == 1).collect();
            let in_row = |row| lasting.iter().filter(|&&&switch| row_of(switch) == row).count();
            rows.iter().copied().eq((0..rows.len()).map(in_row)) && lasting.len() + 2 * detours == key.len()
        }
        Hint::Press(switches) => !switches.is_empty() && are(switches, true),
        Hint::Leave(switches) => !switches.is_empty() && are(switches, false),
        Hint::Opening(presses) => !presses.is_empty() && key.starts_with(presses),
    }
}

/// How many presses some hints give outright.
fn presses_given(hints: &[Hint]) -> usize {
    let mut given = BTreeSet::new();
    for hint in hints {
        match hint {
            Hint::Headway(Headway { pressed, step, leads_to, .. }) => {
                given.extend(
                    pressed
                        .iter()
                        .copied()
                        .chain(step.is_press().then_some(step.step.switch))
                        .chain(*leads_to),
                );
            }
            Hint::Press(switches) | Hint::Opening(switches) => given.extend(switches),
            _ => {}
        }
    }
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
        let puzzle = Puzzle { rule: crate::testing::rule(lit_only), ..card(&board, &presses, &target).0 };
        let Some(key) = solved(&board, &puzzle).filter(|key| !key.is_empty()) else { return Ok(()) };
        let all = hints(&board, &puzzle, &key);
        prop_assert!(all.len() <= 3 && all.iter().all(|hint| is_true_of(hint, &board, &key)), "{all:?} of {key:?}");
        prop_assert!(presses_given(&all) < key.len());
        prop_assert!(all.iter().skip(1).all(|hint| !hint.is_free()));
        for hint in &all {
            if let Hint::Headway(headway) = hint {
                prop_assert!(can_be_taken(&board, &puzzle, headway), "{headway:?}");
                prop_assert!(presses_given(std::slice::from_ref(hint)) > 0, "it costs the points");
            }
        }
        let thorough = Explainer::new(&board, DEFAULT_LIMIT).explain(&puzzle, &key);
        prop_assert_eq!(format!("{:?}", Hint::all(&board, &puzzle, &thorough)), format!("{all:?}"));
    }
}

#[test]
fn a_graded_card_is_told_where_its_presses_show_and_then_taken_past_its_hard_step() {
    let board = closing();
    let puzzle = puzzle(&board, "1, 4, 6, 7", "1, 4, 5, 7", false);
    let all = hints(&board, &puzzle, &[1, 2, 4, 6]);
    let [Hint::Look(route), Hint::Headway(headway)] = &all[..] else { panic!("{all:?}") };
    assert_eq!(format!("{route:?}"), "Route { start: [], first_press: Some(4), stuck: [1, 5] }");
    assert_eq!([board.spell(&headway.pressed), board.spell(&headway.left)], ["C E", "A"]);
    assert_eq!((board.spell(&[headway.step.step.switch]), headway.step.is_press()), ("G".into(), true));
}

fn hints_of_each_card(edition: &str) -> Vec<Vec<Hint>> {
    let of_card = |card: &crate::publish::PrintedCard| {
        hints(card.proved().unwrap().board(), card.proved().unwrap().puzzle(), card.proved().unwrap().key())
    };
    bundled(edition).cards().iter().map(of_card).collect()
}

#[test]
fn the_free_hint_differs_between_cards_of_one_wiring() {
    let first: BTreeSet<_> =
        hints_of_each_card("lights-at-closing").iter().map(|all| format!("{:?}", all[0])).collect();
    assert_eq!(first.len(), 3, "one for each lamp that has a single switch: {first:?}");
}

#[test]
fn a_preset_has_two_hints_unless_it_presses_one_whole_row_or_everything() {
    let counts = (1..).zip(hints_of_each_card("keychain").iter().map(Vec::len)).collect::<Vec<_>>();
    assert_eq!(Vec::from_iter(counts.into_iter().filter(|(_, hints)| *hints != 2)), [(8, 1), (32, 0)]);
}

/// The hints of the card that these presses solve. They must be a shortest key.
fn told(board: &Board, key: &[usize]) -> String {
    let puzzle = Puzzle::to_dark(board.effect(key));
    let shortest = solved(&Arc::new(board.clone()), &puzzle).unwrap();
    assert_eq!(key.len(), shortest.len(), "{shortest:?} is shorter than {key:?}");
    format!("{:?}", hints(board, &puzzle, key))
}

#[test]
fn without_reasons_the_rows_are_counted_and_then_the_least_likely_half_is_given() {
    let board = board("3x3");
    // The diagonal leaves itself wrong. Pressing B2 makes that six lamps, and either corner four.
    assert_eq!(told(&board, &[0, 4, 8]), "[Spread { rows: [1, 1, 1], detours: 0 }, Press([4])]");
    assert_eq!(told(&board, &[4]), "[Spread { rows: [0, 1, 0], detours: 0 }]");
    assert_eq!(told(&board, &[0, 1, 2, 3, 5, 6, 8]), "[Spread { rows: [3, 2, 2], detours: 0 }, Leave([4])]");
}

#[test]
fn whole_rows_are_not_counted_since_that_would_be_the_answer() {
    assert!(!told(&board("4x4:wrap"), &[4, 5, 6, 7]).contains("Spread"));
}

#[test]
fn the_second_hint_names_nothing_that_the_counts_have_told() {
    let told = told(&board("4x4:wrap"), &[0, 1, 2, 3, 9, 14]);
    assert!(told.ends_with("Press([9])]") || told.ends_with("Press([14])]"), "{told}");
}

#[test]
fn a_card_of_single_lamps_is_taken_halfway() {
    let board = wired(6, [[0], [1], [2], [3], [4], [5]]);
    let all = hints(&board, &Puzzle::to_dark(board.effect(&[1, 2, 4, 5])), &[1, 2, 4, 5]);
    let [Hint::Look(route), Hint::Headway(headway)] = &all[..] else { panic!("{all:?}") };
    assert_eq!((route.first_press, &headway.pressed[..], headway.step.step.switch), (Some(1), &[1][..], 2));
}

#[test]
fn where_the_steps_get_stuck_the_last_hint_is_a_press_from_beyond() {
    // The last two pairs of switches are alike, so no step can tell them apart.
    let board = wired(3, [[0], [1], [1], [2], [2]]);
    assert!(told(&board, &[0, 1, 3]).ends_with("Press([1])]"));
}

#[test]
fn under_lit_only_the_detours_are_counted_and_the_opening_is_given() {
    let board = board("keychain");
    let lit = puzzle(&board, "#..#/#.#./..##/#.#.", "NONE", true);
    let key = solved(&board, &lit).unwrap();
    let all = hints(&board, &lit, &key);
    let [Hint::Spread { rows, detours }, Hint::Opening(opening)] = &all[..] else { panic!("{all:?}") };
    assert!(*detours > 0 && opening[..] == key[..4]);
    // The rows are those of the only key without the rule, so every shortest way agrees with them.
    let free = Puzzle { rule: Rule::Free, ..lit };
    let Hint::Spread { rows: free_rows, .. } = &hints(&board, &free, &solved(&board, &free).unwrap())[0]
    else {
        panic!("the rows are counted first")
    };
    assert_eq!(rows, free_rows);
}

#[test]
fn the_first_hint_that_costs_explains_the_hardest_step_of_each_skerry_card() {
    let publication = bundled("cards/skerry-lights.toml");
    for card in publication.cards() {
        let (board, puzzle, key) =
            (card.proved().unwrap().board(), card.proved().unwrap().puzzle(), card.proved().unwrap().key());
        let explanation = Explainer::new(board, DEFAULT_LIMIT).explain(puzzle, key);
        // The step that finds the last press would be the answer.
        let last = explanation.deductions().iter().rposition(|deduction| deduction.is_press()).unwrap();
        let hardest = explanation.deductions()[..last].iter().map(|each| each.step.lamps.len()).max();
        let Hint::Headway(headway) = &hints(board, puzzle, key)[1] else { panic!("{}", card.id()) };
        assert_eq!(Some(headway.step.step.lamps.len()), hardest, "{}", card.id());
    }
}

#[test]
fn no_two_cards_of_blown_fuses_give_way_at_the_same_lamps() {
    let first_hard = |all: &Vec<Hint>| match &all[0] {
        Hint::Look(route) if route.start.len() > 1 => route.start.clone(),
        Hint::Look(route) => route.stuck.clone(),
        other => panic!("{other:?}"),
    };
    let scored = &hints_of_each_card("cards/blown-fuses.toml")[1..];
    let places: BTreeSet<_> = scored.iter().map(first_hard).filter(|lamps| lamps.len() > 1).collect();
    assert_eq!(places.len(), 8);
}
