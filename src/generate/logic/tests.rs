use std::collections::HashSet;

use proptest::prelude::*;

use super::keys::is_dull;
use super::wiring::invent_graded;
use crate::error::Error;
use crate::generate::deal::generate;
use crate::generate::deck::Deck;
use crate::generate::ladder::Ladder;
use crate::generate::pick::Candidate;
use crate::generate::request::{Request, Target};
use crate::generate::sets::Overlap;
use crate::puzzle::Rule;
use crate::reason::{Explainer, Explanation, grade};
use crate::solve::{DEFAULT_LIMIT, Solvers};
use crate::testing::{board, bundled, puzzle, seeded};

fn request(boards: &str, grades: &str, cards: usize) -> Request {
    let grades = Ladder::of_grades(grades).unwrap().fitted(cards);
    Request { boards: boards.split(' ').map(board).collect(), grades, seed: 1, ..Request::default() }
}

fn decks(request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    generate(&Solvers::new(DEFAULT_LIMIT), request, sets)
}

fn scored(deck: &Deck) -> Vec<Candidate> {
    deck.scored.iter().map(|(_, card)| card.clone()).collect()
}

fn cards(request: &Request) -> Vec<Candidate> {
    scored(&decks(request, None).unwrap_or_else(|error| panic!("{error}"))[0])
}

fn refusal(request: &Request) -> String {
    decks(request, None).err().filter(Error::is_refusal).expect("a refusal").to_string()
}

/// The explanation of a card's proved key, which must be the one that it was made with.
fn explained(card: &Candidate) -> Explanation {
    let outcome = Solvers::new(DEFAULT_LIMIT).of(&card.posed.board).solve(&card.posed.puzzle);
    assert_eq!(outcome.solution(), Some(&card.solution));
    Explainer::new(&card.posed.board, DEFAULT_LIMIT).explain(&card.posed.puzzle, &card.solution.key)
}

/// The grade, and the steps of three lamps and of two.
fn effort(card: &Candidate) -> [usize; 3] {
    let tally = explained(card).tally();
    [tally.grade().expect("it needs no guess"), tally.with_lamps(3), tally.with_lamps(2)]
}

fn efforts(cards: &[Candidate]) -> Vec<[usize; 3]> {
    cards.iter().map(effort).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cards_have_the_grade_and_each_its_own_chain(
        name in prop::sample::select(vec!["4x4", "5x5", "4x6", "5x5:knight", "5x5:diagonal", "hexagon:3", "triangle:5"]),
        grade in 1..4_usize,
        par in prop::option::of(4..7_usize),
        holes in 0..3_usize,
        target in prop::sample::select(vec![Target::Off, Target::Any, Target::All]),
        seed: u64,
    ) {
        let holes = if name.starts_with(char::is_numeric) { holes } else { 0 };
        let pars = par.map_or(Vec::new(), |par| vec![par; 3]);
        let request = Request { pars, holes, target: Some(target.clone()), seed, ..request(name, &grade.to_string(), 3) };
        let cards = scored(&decks(&request, Some(1)).unwrap()[0]);
        prop_assert!(efforts(&cards).is_sorted() && efforts(&cards).iter().all(|effort| effort[0] == grade));
        prop_assert_eq!(cards.iter().map(|card| &card.posed.board).collect::<HashSet<_>>().len(), 3);
        for card in &cards {
            let (board, puzzle) = (&card.posed.board, &card.posed.puzzle);
            prop_assert!(card.par() >= 3 && par.is_none_or(|par| card.par() == par));
            prop_assert!(puzzle.start.on().count() >= 3 && board.geometry().holes().len() == holes);
            prop_assert!(2 * board.jammed().len() <= board.lamps());
            prop_assert_eq!(puzzle.target.on().count() == board.lamps() || target == Target::Any, target != Target::Off);
        }
    }

    #[test]
    fn an_invented_wiring_has_the_highest_grade_and_gives_the_others(lamps in 7..16_usize, highest in 1..4_usize, seed: u64) {
        let grades: Vec<_> = (1..=highest).collect();
        let board = invent_graded(lamps, lamps, &grades, seed).unwrap();
        prop_assert_eq!(grade(&board, DEFAULT_LIMIT), Some(highest));
        let sizes: Vec<_> = board.switches().iter().map(|switch| switch.flips.count()).collect();
        prop_assert!(sizes.iter().all(|&size| size <= 3));
        prop_assert_eq!(sizes.iter().filter(|&&size| size == 1).count(), usize::from(highest == 1));
        let request = Request { boards: vec![board.into()], grades: grades.clone(), seed, ..Request::default() };
        prop_assert_eq!(Vec::from_iter(efforts(&cards(&request)).iter().map(|effort| effort[0])), grades);
    }
}

#[test]
fn one_ladder_spans_the_boards_and_rises() {
    let rising = cards(&request("4x4 5x5 6x6", "2", 9));
    assert_eq!(
        Vec::from_iter(rising.iter().map(|card| card.posed.board.lamps())),
        [[16; 3], [25; 3], [36; 3]].concat()
    );
    assert_eq!(Vec::from_iter(efforts(&rising).iter().map(|effort| effort[2])), [1, 1, 1, 2, 2, 2, 3, 4, 4]);
    // The small board can't keep up, so the large one before it is held back.
    let held_back = efforts(&cards(&request("7x7 lights-at-closing", "2", 8)));
    assert_eq!(held_back, [[2, 0, 1]; 8]);
    let unordered = Request { pars: vec![9, 4, 6], ..request("5x5", "3,1,2", 3) };
    assert_eq!(
        Vec::from_iter(cards(&unordered).iter().map(|card| (effort(card)[0], card.par()))),
        [(1, 4), (2, 6), (3, 9)]
    );
}

#[test]
fn few_switches_are_jammed_and_hard_steps_come_late_too() {
    let cards = cards(&request("6x6", "2", 60));
    let jams: usize = cards.iter().map(|card| card.posed.board.jammed().len()).sum();
    assert!(jams <= 7 * cards.len(), "{jams}");
    // Freeing at random alone leaves the last hard step a fifth of the way in, on average.
    let last_hard_steps = cards.iter().map(|card| {
        explained(card).deductions().iter().rposition(|deduction| deduction.step.lamps.len() > 1).unwrap() + 1
    });
    assert!(last_hard_steps.sum::<usize>() >= 9 * cards.len());
}

#[test]
fn jams_lie_all_over_the_grid() {
    let mut per_row = [0; 5];
    for card in cards(&request("5x5", "1", 40)) {
        for switch in card.posed.board.jammed() {
            per_row[switch.name[1..].parse::<usize>().unwrap() - 1] += 1;
        }
    }
    let (top, bottom) = (per_row[0] + per_row[1], per_row[3] + per_row[4]);
    assert!(top < 2 * bottom && bottom < 2 * top, "{per_row:?}");
}

#[test]
fn class_sets_match_and_one_more_changes_none() {
    let request = Request { practice: true, ..request("4x4 5x5", "1-3", 6) };
    let [some, more] = [8, 9].map(|sets| decks(&request, Some(sets)).unwrap());
    let outline = |deck: &Deck| {
        Vec::from_iter(deck.scored.iter().map(|(board, card)| (*board, effort(card), card.par())))
    };
    let puzzles = |deck: &Deck| Vec::from_iter(scored(deck).into_iter().map(|card| card.posed));
    assert!(more.iter().all(|deck| outline(deck) == outline(&more[0]) && deck.repeated_boards() == 0));
    assert!(some.iter().map(puzzles).eq(more[..8].iter().map(puzzles)));
    assert_eq!(Overlap::of(&more), Overlap { puzzles: 54, most_sets: 1, most_shared: 0 });
}

#[test]
fn class_sets_repeat_a_card_only_when_all_are_used() {
    // A 2x2 grid has one chain of grade 3. Of its six keys of PAR 2, two are their own pictures, and the other
    // four are one key, turned.
    let request = Request { pars: vec![2], ..request("2x2", "3", 1) };
    let sets = decks(&request, Some(4)).unwrap();
    assert_eq!(Overlap::of(&sets), Overlap { puzzles: 1, most_sets: 4, most_shared: 1 });
    assert_eq!(sets.iter().flat_map(scored).map(|card| card.posed).collect::<HashSet<_>>().len(), 4);
}

/// The lamps and the key of a card on a square grid, in the least of its eight positions.
fn in_least_position(card: &Candidate) -> [Vec<[usize; 2]>; 2] {
    let (board, side) = (&card.posed.board, card.posed.board.lamps().isqrt());
    let layers = [card.posed.puzzle.difference(), board.seats(&card.solution.key)];
    let position = |turn: usize| {
        layers.each_ref().map(|lamps| {
            let mut cells: Vec<_> = lamps.iter().map(|lamp| [lamp / side, lamp % side]).collect();
            for _ in 0..turn / 2 {
                cells.iter_mut().for_each(|cell| *cell = [cell[1], side - 1 - cell[0]]);
            }
            cells.iter_mut().filter(|_| turn % 2 == 1).for_each(|cell| cell.reverse());
            cells.sort_unstable();
            cells
        })
    };
    (0..8).map(position).min().unwrap()
}

#[test]
fn jams_alone_make_no_new_puzzle() {
    let book = cards(&request("4x4", "1", 80));
    assert_eq!(book.iter().map(in_least_position).collect::<HashSet<_>>().len(), 80);

    let class = decks(&request("3x3", "1", 4), Some(20)).unwrap();
    let different: HashSet<_> = class.iter().flat_map(scored).map(|card| in_least_position(&card)).collect();
    assert!(different.len() < 80);
    assert_eq!(Overlap::of(&class).puzzles, different.len());
}

#[test]
fn an_avoided_picture_does_not_come_up_under_other_jams() {
    let avoid: Vec<_> =
        bundled("lights-at-closing").cards().iter().map(|card| card.face.identity()).collect();
    let request = Request { pars: vec![3; 4], avoid: avoid.clone(), ..request("lights-at-closing", "2", 4) };
    for card in decks(&request, Some(8)).unwrap().iter().flat_map(scored) {
        assert!(avoid.iter().all(|avoided| avoided.puzzle.difference() != card.posed.puzzle.difference()));
    }
}

#[test]
fn further_cards_get_other_chains_than_the_avoided_ones() {
    let first = Vec::from_iter(cards(&request("4x4", "2", 12)).into_iter().map(|card| card.posed));
    for card in cards(&Request { avoid: first.clone(), ..request("4x4", "2", 12) }) {
        assert!(first.iter().all(|earlier| earlier.board != card.posed.board));
    }
}

#[test]
fn a_short_key_still_needs_every_hard_step() {
    for card in cards(&Request { pars: vec![2; 30], ..request("5x5", "2", 30) }) {
        let explanation = explained(&card);
        let last_hard = explanation.deductions().iter().rfind(|deduction| deduction.step.lamps.len() > 1);
        assert!(!last_hard.unwrap().wrong().is_empty());
    }
}

#[test]
fn hard_steps_are_not_all_in_corners() {
    let elsewhere = cards(&request("6x6", "2", 40)).into_iter().filter(|card| {
        let explanation = explained(card);
        let first_hard = explanation.deductions().iter().find(|deduction| deduction.step.lamps.len() > 1);
        first_hard.unwrap().step.lamps.iter().all(|lamp| ![0, 5, 30, 35].contains(lamp))
    });
    assert!(elsewhere.count() >= 10);
}

#[test]
fn dull_cards_are_known() {
    let is_dull = |name: &str, start: &str, target: &str, par: usize| {
        let board = board(name);
        is_dull(&board, &puzzle(&board, start, target, false), par)
    };
    assert!(is_dull("5x5", "A1 E5", "NONE", 8), "almost nothing is lit");
    assert!(is_dull("5x5", "ALL", "1-23", 8), "almost nothing changes");
    assert!(is_dull("keychain", "#.../.#../..#./...#", "NONE", 4), "it is its own key");
    assert!(is_dull("keychain", ".###/#.##/##.#/###.", "ALL", 4), "the wrong lamps are the key");
    assert!(is_dull("2x3", "##./#..", "NONE", 1), "the first lit lamp solves it");
    assert!(!is_dull("5x5", "...../...../..#.#/##.../#....", "NONE", 5));
}

#[test]
fn what_cannot_be_met_is_refused_with_its_reason() {
    let with_par = |par| Request { pars: vec![par], ..request("4x4", "1", 1) };
    for (request, reason) in [
        (with_par(1), "leaves nothing to reason out"),
        (with_par(13), "leave at most 12 switches"),
        (with_par(17), "out of reach with 16 switches"),
        (request("5x5 ring:12", "3", 2), "ring:12: the search found no switches to jam"),
        (
            request("lights-at-closing", "2", 40),
            "found 11 cards of logic grade 2 that are unlike and not dull, and you asked for 40",
        ),
        (Request { rule: Rule::LitOnly, ..with_par(4) }, "has no logic grade"),
    ] {
        let message = refusal(&request);
        assert!(message.contains(reason), "{message}");
    }
    for (lamps, switches, reason) in [(9, 10, "several keys"), (3, 3, "no wiring of 3 lamps")] {
        let error = invent_graded(lamps, switches, &[3], 1).unwrap_err();
        assert!(error.is_refusal() && error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_seed_gives_the_same_logic_cards_everywhere() {
    let invented = invent_graded(8, 8, &[2, 3], 1).unwrap();
    let mut lines = vec![format!(
        "{:?}",
        Vec::from_iter(invented.switches().iter().map(|switch| switch.flips.numbers()))
    )];
    let holed = Request { holes: 3, ..request("6x6", "2-3", 2) };
    let sets = decks(&request("5x5", "2", 2), Some(2)).unwrap();
    for card in [cards(&request("4x4 hexagon:3 6x6", "1-3", 6)), cards(&holed), scored(&sets[1])].concat() {
        let board = &card.posed.board;
        let (holes, jammed) = (board.geometry().hole_names().join(" "), board.jammed_names().join(" "));
        lines.push(format!("holes {holes}; jammed {jammed}; key {}", board.spell(&card.solution.key)));
    }
    insta::assert_snapshot!(lines.join("\n"));
}
