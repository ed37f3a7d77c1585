//! Known figures. Those for square boards are from the On-Line Encyclopedia of Integer Sequences
//! (oeis.org, CC BY-SA 4.0): A075464, A159257, A165738 and, after Jaap Scherphuis, A079873.

use std::collections::HashSet;

use crate::puzzle::symmetry::likeness;
use crate::puzzle::{Board, Geometry, Graph, LampSet, Puzzle, Rule};
use crate::solve::chase;
use crate::solve::difficulty::{Difficulty, greedy_percent};
use crate::solve::solver::Solver;
use crate::testing::{board, bundled, puzzle, solver};

fn minimum(name: &str, start: &str, lit_only: bool) -> Option<usize> {
    let solver = solver(name);
    solver
        .solve(&puzzle(solver.board(), start, "NONE", lit_only))
        .solution()
        .map(|solution| solution.key.len())
}

#[test]
fn square_boards() {
    for (side, all_on, nullity, on_torus) in
        [(4, 4, 4, 0), (5, 15, 2, 8), (9, 25, 8, 4), (12, 72, 0, 16), (19, 141, 16, 0), (30, 376, 20, 24)]
    {
        let name = format!("{side}x{side}");
        let nullities = [name.clone(), format!("{name}:wrap")].map(|name| solver(&name).linear().nullity());
        assert_eq!((minimum(&name, "ALL", false), nullities), (Some(all_on), [nullity, on_torus]), "{name}");
    }
    let classic = solver("5x5").by_minimum().unwrap();
    assert_eq!((classic.len(), classic[7], classic[15], classic.iter().sum()), (16, 467_104, 7_350, 1 << 23));
}

#[test]
fn faults_that_other_programs_have_shipped() {
    for (fault, name, start, expected) in [
        ("random lamps taken for a puzzle", "5x5", "1", None),
        ("a lone lamp taken for impossible", "5x5", "13", Some(11)),
        ("a scramble's length taken for PAR", "5x5", "...../...../..#.#/##.../#....", Some(5)),
        ("a solution taken for the shortest", "5x5", "...../...../...../....#/...##", Some(1)),
        ("solving over the reals", "3x3", ".#./##./.##", Some(4)),
        ("a narrow torus that flips a lamp twice", "2x2:wrap", "1", Some(3)),
    ] {
        assert_eq!(minimum(name, start, false), expected, "{fault}");
    }
    assert_eq!(
        [false, true].map(|lit_only| minimum("4x4:wrap", "#..#/#.#./..##/#.#.", lit_only)),
        [Some(4), Some(8)]
    );
}

#[test]
fn the_first_game() {
    let (edition, solver) = (bundled("lights-at-closing"), solver("lights-at-closing"));
    assert_eq!(
        (solver.linear().rank(), solver.hardest(), solver.by_minimum()),
        (7, Some(7), Some(vec![1, 7, 21, 35, 35, 21, 7, 1]))
    );
    assert_eq!(solver.board().giveaways(), [(0, 5), (4, 2), (6, 0)]);
    assert!(edition.cards().iter().all(|card| card.proved().unwrap().solutions() == Some(1)));
    // A greedy player who may undo meets PAR on LC00 two times in three, and finishes nothing else.
    let greedy = |card: &crate::publish::PrintedCard| {
        greedy_percent(edition.main_board(), &card.face.puzzle, if card.face.practice { 2 } else { 40 }, true)
    };
    assert_eq!(edition.cards().iter().map(greedy).collect::<Vec<_>>(), [67, 0, 0, 0, 0, 0, 0, 0, 0]);
    let estimates: Vec<_> = edition.cards().iter().map(|card| card.proved().unwrap().difficulty()).collect();
    assert_eq!(
        estimates.iter().map(|estimate| estimate.score).collect::<Vec<_>>(),
        [13, 73, 73, 33, 73, 33, 51, 48, 51]
    );
    assert_eq!([0, 1, 6].map(|card| estimates[card].label), ["gentle", "tricky", "steady"]);
    // B, F and G make seven flips to change three lamps, and only F helps at once.
    assert_eq!((estimates[1].cancelled_flips, estimates[1].setbacks), (4, 1));
}

#[test]
fn a_long_key_of_separate_presses_is_gentle() {
    let solver = solver("1x91");
    let apart = Puzzle::to_dark(LampSet::of(91, (0..90).filter(|lamp| lamp % 5 < 3)));
    let estimate = Difficulty::estimate(solver.board(), &apart, solver.solve(&apart).solution().unwrap());
    assert_eq!((estimate.setbacks, estimate.cancelled_flips, estimate.label), (0, 0, "gentle"));
    let square = self::solver("6x6");
    let all_on = puzzle(square.board(), "ALL", "NONE", false);
    let estimate = Difficulty::estimate(square.board(), &all_on, square.solve(&all_on).solution().unwrap());
    assert!(estimate.setbacks > 2 && estimate.setbacks < 14 && estimate.label == "tricky", "{estimate:?}");
}

#[test]
fn the_keychain() {
    let solver = solver("4x4:wrap");
    let (board, census) = (solver.board(), solver.census(Rule::LitOnly).unwrap());
    assert_eq!(
        solver.by_minimum().unwrap(),
        [1, 16, 120, 560, 1820, 4368, 8008, 11440, 12870, 11440, 8008, 4368, 1820, 560, 120, 16, 1]
    );
    assert_eq!(
        census.by_minimum,
        [1, 16, 88, 304, 860, 1936, 4168, 7344, 10502, 11824, 11016, 8464, 5100, 2608, 984, 272, 49]
    );
    assert_eq!((census.by_extra, census.lost), (vec![31_728, 0, 30_720, 0, 3_088], 0));

    let (mut classes, mut by_minimum, mut own_keys) = (HashSet::new(), [[0; 17]; 2], 0);
    for start in (0..1 << 16).map(LampSet::from_word) {
        let free = Puzzle::to_dark(start.clone());
        let key = solver.solve(&free).solution().unwrap().key.clone();
        let tally = chase::tally(&chase::chase(board, &start).unwrap());
        assert!(key.iter().copied().eq((0..16).filter(|&lamp| tally[lamp] % 2 == 1)), "chasing");
        assert!(
            key.iter().copied().eq((0..16).filter(|&lamp| board.flips(lamp).shared(&start) % 2 == 1)),
            "the odd-cross rule"
        );
        own_keys += usize::from(!key.is_empty() && start.iter().eq(key.iter().copied()));
        // Every class has a member with its first lamp ON, but for the dark board's.
        if (start.has(0) || start.is_empty()) && classes.insert(likeness(board, &free)) {
            by_minimum[0][key.len()] += 1;
            by_minimum[1]
                [solver.solve(&Puzzle { rule: Rule::LitOnly, ..free }).solution().unwrap().key.len()] += 1;
        }
    }
    assert_eq!((classes.len(), own_keys), (805, 255));
    assert_eq!(by_minimum[0], [1, 1, 5, 10, 33, 53, 101, 122, 153, 122, 101, 53, 33, 10, 5, 1, 1]);
    assert_eq!(by_minimum[1], [1, 1, 4, 7, 20, 28, 61, 85, 130, 127, 129, 90, 71, 30, 14, 4, 3]);
}

#[test]
fn chasing_follows_the_printed_steps_and_only_on_the_keychain() {
    let torus = board("4x4:wrap");
    let passes = chase::chase(&torus, &LampSet::of(16, [12])).unwrap();
    let read: Vec<_> =
        passes.iter().map(|pass| (pass.row + 1, torus.names(&pass.presses).join(" "))).collect();
    assert_eq!(
        read,
        [
            (4, "A1".into()),
            (1, "A2 B2 D2".into()),
            (3, "A4 B4 D4".into()),
            (1, "A2 B2 D2".into()),
            (2, "A3".to_string())
        ]
    );
    assert!(chase::chase(&board("5x5:wrap"), &LampSet::all(25)).is_none());
}

#[test]
fn lit_only_on_flat_boards() {
    assert_eq!(
        solver("3x3").census(Rule::LitOnly).unwrap().by_minimum,
        [1, 9, 24, 44, 66, 94, 100, 92, 53, 17, 12]
    );
    let flat = solver("4x4");
    assert_eq!(flat.census(Rule::LitOnly).unwrap().by_minimum, [1, 16, 96, 328, 774, 1228, 1123, 476, 54]);
    assert_eq!((flat.hardest(), flat.free_distances().unwrap().at(7).len()), (Some(7), 32));
    assert!(solver("2x13").census(Rule::LitOnly).is_none());
}

#[test]
fn counts_past_exact_numbers_are_withheld() {
    assert_eq!(
        [("1x55", 27), ("1x57", 28), ("1x57", 56), ("1x3", 4)]
            .map(|(name, length)| solver(name).lone_keys(length)),
        [Some(3_824_345_300_380_220), None, Some(57), Some(0)]
    );
    assert_eq!(
        (solver("8x8").by_minimum(), solver("8x8").hardest(), solver("9x9").hardest()),
        (None, Some(64), None)
    );
}

/// The triangles without quiet sets were reported by the blog "A Piece of the Pi", and the counts of Orbix
/// by Jaap Scherphuis. The others are our own.
#[test]
fn other_likenesses() {
    for (side, nullity, all_on) in [(2, 2, 1), (3, 3, 8), (4, 4, 7), (5, 0, 31), (6, 3, 36), (7, 3, 60)] {
        let name = format!("hexagon:{side}");
        assert_eq!(
            (solver(&name).linear().nullity(), minimum(&name, "ALL", false)),
            (nullity, Some(all_on)),
            "{name}"
        );
    }
    let regular = (1..=22).filter(|rows| solver(&format!("triangle:{rows}")).linear().nullity() == 0);
    assert_eq!(regular.collect::<Vec<_>>(), [1, 3, 4, 7, 8, 9, 11, 15, 16, 17, 20, 21]);
    assert_eq!(minimum("ring:57", "ALL", false), Some(19));
    assert_eq!(minimum("tests/fixtures/boards/frame.toml", "ALL", false), Some(8));
}

#[test]
fn orbix() {
    // An icosahedron: a top, a bottom, and two rings of five. A press flips its neighbours, not itself.
    let mut links = Vec::new();
    for step in 0..5 {
        let (upper, lower, next) = (1 + step, 6 + step, (step + 1) % 5);
        links.extend([
            [0, upper],
            [11, lower],
            [upper, 1 + next],
            [lower, 6 + next],
            [upper, lower],
            [upper, 6 + next],
        ]);
    }
    let graph = Graph::new(12, links);
    let wiring =
        (0..12).map(|lamp| ((lamp + 1).to_string(), LampSet::of(12, graph.neighbours(lamp).to_vec())));
    let solver = Solver::new(Board::listed(Geometry::numbered(12), wiring).into(), 1);
    assert_eq!(solver.by_minimum().unwrap(), [1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1]);
    assert!(solver.board().unseated_switch().is_some());
}
