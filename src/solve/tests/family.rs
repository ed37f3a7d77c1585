//! Known figures for more states, for TOGGLE and for the toys. Those without a source are our own count.

use crate::puzzle::{Puzzle, Rule};
use crate::solve::{Obstacle, Outcome, Solver};
use crate::testing::{board, puzzle, solver};

/// The minimum from a pattern to the board's own target.
fn minimum(name: &str, start: &str, rule: Rule) -> Option<usize> {
    let solver = solver(name);
    let target = solver.board().target().clone();
    let outcome = solver.solve(&Puzzle { target, rule, ..puzzle(solver.board(), start, "NONE", false) });
    assert_ne!(outcome.status(), "unproven");
    outcome.solution().map(|solution| solution.key.len())
}

fn all_at_one(side: usize, states: usize) -> Option<usize> {
    minimum(&format!("{side}x{side}:mod{states}"), &vec!["1".repeat(side); side].join("/"), Rule::Free)
}

#[test]
fn square_boards_with_three_and_five_states() {
    for (side, nullity) in (1..).zip([0, 1, 0, 2, 3, 0, 0, 4, 2, 0, 3, 6]) {
        assert_eq!(
            solver(&format!("{side}x{side}:mod3")).keys_each().exact(),
            Some(3_u64.pow(nullity)),
            "{side}"
        );
    }
    let minima = [1, 2, 3, 4, 5, 6, 7].map(|side| all_at_one(side, 3));
    assert_eq!(minima, [Some(2), None, Some(5), Some(8), Some(18), Some(28), Some(58)]);
    assert_eq!(all_at_one(7, 5), Some(141));
    // The last is MATLAB Cody's problem 44767.
    let starts =
        ["00000/00000/00100/00000/00000", "10000/00000/00000/00000/00000", "11022/10002/00000/02200/21120"];
    assert_eq!(starts.map(|start| minimum("5x5:mod3", start, Rule::Free)), [Some(17), None, Some(5)]);
}

#[test]
fn how_many_patterns_can_be_solved_and_the_hardest() {
    for (name, solvable, hardest) in
        [("2x3:mod4", 512, 10), ("2x3:mod6", 3_888, 17), ("3x3:king:mod4", 262_144, 27)]
    {
        let solver = solver(name);
        assert_eq!((solver.solvable().exact(), solver.hardest()), (Some(solvable), Some(hardest)), "{name}");
    }
    // Alien Tiles, which is CSPLib's problem 27.
    assert_eq!(solver("4x4:row-column:mod3").hardest(), Some(10));
}

#[test]
fn toggle_solves_few_patterns_and_each_in_an_odd_number_of_presses() {
    assert_eq!(solver("3x3").census(Rule::Toggle).unwrap().by_minimum, [1, 9, 0, 40, 0, 60, 0, 10, 0, 1]);
    assert_eq!(minimum("3x3", "ALL", Rule::Toggle), Some(7));
}

#[test]
fn toggle_on_a_board_too_large_for_a_table_is_settled_by_whose_turn_is_last() {
    let solver = solver("6x6");
    let start = solver.board().before(&solver.board().dark(), &[0, 20]);
    let outcome = solver.solve(&Puzzle { start, target: solver.board().dark(), rule: Rule::Toggle });
    assert!(matches!(outcome, Outcome::Unsolvable(Obstacle::WrongTurn(_))), "{outcome:?}");
}

#[test]
fn the_toys() {
    // The last two are as published for the puzzle Firelight.
    let cards = [("NONE", Rule::Free), ("B2", Rule::Free), ("B2", Rule::LitOnly)];
    assert_eq!(cards.map(|(start, rule)| minimum("merlin", start, rule)), [8, 5, 11].map(Some));
    assert_eq!(minimum("xl-25", "NONE", Rule::Free), Some(17));
    // These two are from Jaap Scherphuis' puzzle page.
    assert_eq!(
        solver("orbix").by_minimum().unwrap(),
        [1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1]
    );
    assert_eq!(solver("cube:3").linear().nullity(), 6);
}

#[test]
fn each_press_on_a_cube_or_a_globe_flips_five_lamps() {
    for (name, lamps) in [("orbix", 12), ("cube:1", 6), ("cube:2", 24), ("cube:5", 150)] {
        let board = board(name);
        assert_eq!(board.lamps(), lamps);
        for switch in 0..lamps {
            assert_eq!((board.flips(switch).count(), board.flips(switch).has(switch)), (5, name != "orbix"));
        }
    }
}

/// A small limit makes the solver turn from weighing all keys to its table, or to a search for short keys.
#[test]
fn with_more_states_the_limit_changes_the_method_and_never_the_key() {
    for name in ["4x4:row-column:mod3", "6x6:wrap:mod3", "6x6:king:wrap:mod3", "4x4:wrap:mod4"] {
        let board = board(name);
        for presses in [&[0, 0, 7][..], &[1, 5, 9, 9, 14]] {
            let puzzle = Puzzle {
                start: board.before(&board.dark(), presses),
                target: board.dark(),
                rule: Rule::Free,
            };
            let [hasty, patient] = [20, 4_000].map(|limit| Solver::new(board.clone(), limit).solve(&puzzle));
            let key = &patient.solution().expect(name).key;
            assert!(key.len() <= presses.len() && board.after(&puzzle.start, key) == puzzle.target, "{name}");
            assert_eq!(hasty, patient, "{name}");
        }
    }
}
