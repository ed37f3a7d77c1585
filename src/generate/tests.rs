use std::collections::HashSet;

use proptest::prelude::*;

use super::deal::generate;
use super::deck::{Deck, Naming};
use super::dice::Dice;
use super::holes::cut_at_random;
use super::ladder::{Ladder, check_count};
use super::request::{Request, Target, Taste};
use super::sets::Overlap;
use super::wiring;
use crate::draft::{BaseBoard, Boards, Draft, DraftCard, Game};
use crate::error::Error;
use crate::files::Memory;
use crate::puzzle::Rule;
use crate::solve::{Solver, Solvers};
use crate::testing::{bundled, seeded, solver};
use crate::write;

fn decks(solver: &Solver, request: &Request, sets: Option<usize>) -> Result<Vec<Deck>, Error> {
    generate(
        &Solvers::new(solver.limit()),
        &Request { boards: vec![solver.board().clone()], ..request.clone() },
        sets,
    )
}

fn named(solver: &Solver, deck: &Deck) -> Vec<DraftCard> {
    let base = BaseBoard { name: None, board: solver.board().clone() };
    deck.cards(
        &[base],
        &Naming { prefix: "C", noun: Some("Card".into()), practice: "Practice".into(), ..Naming::default() },
    )
}

fn cards(solver: &Solver, request: &Request) -> Vec<DraftCard> {
    named(solver, &decks(solver, request, None).unwrap_or_else(|error| panic!("{error}"))[0])
}

fn request(pars: &[usize]) -> Request {
    Request { pars: pars.into(), seed: 1, ..Request::default() }
}

fn refusal(solver: &Solver, request: &Request) -> String {
    decks(solver, request, None).err().filter(Error::is_refusal).expect("a refusal").to_string()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn cards_pass_the_verifier_with_the_asked_pars(
        name in prop::sample::select(vec!["lights-at-closing", "3x3", "4x4:wrap", "3x5:king", "6x6", "9x9", "5x7:knight:wrap", "hexagon:3", "triangle:5", "ring:11"]),
        pars in prop::collection::vec(2..5_usize, 1..6),
        seed: u64,
        holes in 0..3_usize,
        [any_target, lit_only, practice, tricky]: [bool; 4],
    ) {
        let solver = solver(name);
        let lit_only = lit_only && solver.board().unseated_switch().is_none();
        let holes = if solver.board().pattern().is_some() { holes } else { 0 };
        let request = Request { seed, target: Some(if any_target { Target::Any } else { Target::Off }), holes, rule: crate::testing::rule(lit_only), practice, taste: (tricky && !lit_only).then_some(Taste::Tricky), ..request(&pars) };
        let draft = Draft::new(Game::new("new".as_ref(), std::sync::Arc::new(Memory::default()), Boards::only(solver.board().clone())), cards(&solver, &request));
        let report = Draft::from_toml("new", &write::edition(&draft, &[], "".as_ref())).unwrap().check();
        prop_assert!(report.findings().is_empty(), "{:?}", report.findings());
        let edition = report.into_edition().unwrap();
        prop_assert_eq!(edition.cards().iter().skip(practice.into()).map(|card| card.par()).collect::<Vec<_>>(), pars);
        prop_assert!(edition.cards().iter().all(|card| card.face.puzzle.rule.is_ordered() == lit_only && (any_target || card.face.puzzle.target.is_dark())));
    }

    #[test]
    fn fewer_switches_than_lamps_still_flip_every_lamp(lamps in 3..40_usize, fewer in 1..30_usize, seed: u64) {
        let switches = lamps.saturating_sub(fewer).max(lamps.div_ceil(3));
        let board = wiring::invent(lamps, switches, seed).unwrap();
        prop_assert!(board.switches_by_lamp().iter().all(|switches| !switches.is_empty()));
        prop_assert_eq!(Solver::new(board.into(), 1).linear().rank(), switches);
    }

    #[test]
    fn holes_leave_a_grid_in_one_piece(rows in 1..7_usize, columns in 2..7_usize, count: usize, seed: u64) {
        let count = count % (rows * columns);
        let holed = cut_at_random(&crate::testing::board(&format!("{rows}x{columns}")), count, &mut Dice::new(seed, 0));
        // Under the plain pattern, a press flips just the lamps that share a side.
        let mut reached = holed.flips(0).clone();
        for lamp in (0..holed.lamps()).cycle().take(holed.lamps().pow(2)) {
            if reached.has(lamp) {
                reached.add_all(holed.flips(lamp));
            }
        }
        prop_assert_eq!((holed.lamps(), reached.count()), (rows * columns - count, rows * columns - count));
    }

    #[test]
    fn invented_wirings_keep_the_spirit(lamps in 3..40_usize, spare in 0..2_usize, seed: u64) {
        let board = wiring::invent(lamps, lamps + spare, seed).unwrap();
        let different: HashSet<_> = board.switches().iter().map(|switch| &switch.flips).filter(|flips| flips.count() > 1).collect();
        prop_assert_eq!(different.len(), lamps + spare);
        let solver = Solver::new(board.into(), 1);
        prop_assert_eq!(solver.linear().rank(), lamps);
        prop_assert!(solver.board().giveaways().len() <= 1 + lamps / 8);
    }
}

#[test]
fn a_seed_gives_the_same_cards_everywhere() {
    let mut text = String::new();
    for (name, pars, any_target) in
        [("lights-at-closing", [3, 5], true), ("4x4", [3, 7], false), ("9x9", [4, 20], false)]
    {
        let solver = solver(name);
        text += &write::cards(
            &cards(
                &solver,
                &Request {
                    target: Some(if any_target { Target::Any } else { Target::Off }),
                    ..request(&pars)
                },
            ),
            ".".as_ref(),
        );
    }
    let invented = wiring::invent(5, 6, 1).unwrap();
    insta::assert_snapshot!(
        text + &format!(
            "{:?}",
            invented.switches().iter().map(|switch| switch.flips.numbers()).collect::<Vec<_>>()
        )
    );
}

#[test]
fn the_whole_supply_can_be_ordered_and_no_more() {
    let closing = solver("lights-at-closing");
    assert_eq!(
        cards(&closing, &request(&[5; 21]))
            .iter()
            .map(|card| card.face.puzzle.identity(&card.face.board))
            .collect::<HashSet<_>>()
            .len(),
        21
    );
    assert!(refusal(&closing, &request(&[5; 22])).contains("just 21 puzzles of PAR 5"));
    assert!(refusal(&closing, &request(&[0])).contains("already solved"));
    let avoid = bundled("lights-at-closing").cards().iter().map(|card| card.face.identity()).collect();
    assert!(refusal(&closing, &Request { avoid, ..request(&[5; 19]) }).contains("just 18 can be used"));
    assert!(refusal(&solver("4x4"), &request(&[8])).contains("its hardest PAR is 7"));
    assert_eq!(cards(&solver("6x6"), &request(&[1; 36])).len(), 36);
    assert!(
        refusal(&solver("9x9"), &request(&[1; 82])).contains("found 81 puzzles of PAR 1 within its limit")
    );
    assert!(
        [(2, 2), (7, 2), (3, 5)]
            .iter()
            .all(|&(lamps, switches)| wiring::invent(lamps, switches, 1)
                .is_err_and(|error| error.is_refusal()))
    );
}

#[test]
fn look_alikes_come_only_when_the_shapes_run_out() {
    let stale = |name, par, count| {
        let deck = &decks(&solver(name), &request(&vec![par; count]), None).unwrap()[0];
        [deck.shifted(), deck.repeats()]
    };
    assert_eq!([stale("4x4:wrap", 3, 10), stale("4x4:wrap", 3, 13)], [[0, 0], [0, 3]]);
    // A hexagon of side 3 has four kinds of lamp: the centre, its ring, the corners and the edges.
    assert_eq!([stale("hexagon:3", 1, 4), stale("hexagon:3", 1, 6)], [[0, 0], [0, 2]]);
    // A 5x5 grid has six kinds, but a press on them has just three shapes.
    assert_eq!([3, 6, 8].map(|count| stale("5x5", 1, count)), [[0, 0], [3, 0], [3, 2]]);
}

#[test]
fn taste_moves_the_difficulty() {
    let closing = solver("lights-at-closing");
    let mean = |taste| {
        decks(&closing, &Request { taste: Some(taste), ..request(&[4; 5]) }, None).unwrap()[0].difficulty()
    };
    assert!(mean(Taste::Gentle) + 30 < mean(Taste::Tricky));
}

#[test]
fn class_sets_repeat_no_puzzle_in_a_mirror_while_others_are_left() {
    // By Burnside's lemma, three of the nine switches can be chosen in 16 ways, up to turns and mirrors.
    let overlap = |sets| Overlap::of(&decks(&solver("3x3"), &request(&[3, 3]), Some(sets)).unwrap());
    assert_eq!(overlap(8), Overlap { puzzles: 16, most_sets: 1, most_shared: 0 });
    assert_eq!((overlap(16).puzzles, overlap(16).most_sets), (16, 2));
}

#[test]
fn class_sets_are_even_and_a_31st_changes_none() {
    let (closing, request) = (
        solver("lights-at-closing"),
        Request { target: Some(Target::Any), practice: true, ..request(&[3, 3, 4, 4, 4, 5, 5, 5]) },
    );
    let [thirty, more] = [30, 31].map(|sets| decks(&closing, &request, Some(sets)).unwrap());
    let text = |deck: &Deck| write::cards(&named(&closing, deck), ".".as_ref());
    assert!(thirty.iter().map(text).eq(more[..30].iter().map(text)));
    // All 91 puzzles are used, and 90 places for 21 of PAR 5 need five uses of some.
    assert_eq!(Overlap::of(&thirty), Overlap { puzzles: 91, most_sets: 5, most_shared: 2 });
    let means: Vec<_> = thirty.iter().map(Deck::difficulty).collect();
    assert!(means.iter().max().unwrap() - means.iter().min().unwrap() <= 12, "{means:?}");
    let ample = decks(&solver("4x4"), &self::request(&[4, 5, 5]), Some(30)).unwrap();
    assert_eq!(Overlap::of(&ample), Overlap { puzzles: 90, most_sets: 1, most_shared: 0 });
}

#[test]
fn ladders_rise() {
    let ladder = |list| Ladder::of_pars(list).unwrap();
    assert_eq!(ladder("3,3,4").fitted(ladder("3,3,4").cards()), [3, 3, 4]);
    assert_eq!(ladder("3-5").fitted(8), [3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(ladder("1-9").fitted(3), [1, 5, 9]);
    assert!(["5-3", "x", ""].iter().all(|list| Ladder::of_pars(list).is_err()));
    assert!(["0", "4", "1-4", "3-1"].iter().all(|list| Ladder::of_grades(list).is_err()));
    assert!(check_count(0).is_err() && check_count(100_001).is_err());
}

#[test]
fn unique_cards_have_one_shortest_solution() {
    for (name, par, holes) in [("4x4", 4, 0), ("5x5", 11, 0), ("5x9:king", 8, 0), ("4x4", 4, 1)] {
        let solver = solver(name);
        let several = |unique| {
            let deck = &decks(&solver, &Request { unique, holes, ..request(&[par; 30]) }, None).unwrap()[0];
            deck.scored.iter().filter(|(_, card)| card.solution.count != Some(1)).count()
        };
        assert!(several(false) > 0 && several(true) == 0, "{name}");
    }
    let hardest = Request { unique: true, ..request(&[7]) };
    assert!(
        refusal(&solver("4x4"), &hardest).contains("32 puzzles of PAR 7, none with one shortest solution")
    );
    assert!(refusal(&solver("4x4"), &Request { rule: Rule::LitOnly, ..hardest }).contains("are not counted"));
}

#[test]
fn cards_can_aim_for_all_lamps_on() {
    let all = Request { target: Some(Target::All), ..request(&[3, 6]) };
    for name in ["lights-at-closing", "4x4", "9x9"] {
        for card in cards(&solver(name), &all) {
            assert_eq!(card.face.puzzle.target.on().count(), card.face.board.lamps());
        }
    }
    assert!(
        refusal(&solver("4x4"), &Request { rule: Rule::LitOnly, ..all }).contains("turns its own lamp OFF")
    );
}
