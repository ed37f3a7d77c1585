//! Every method against a brute force that shares no code with it.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::puzzle::{Board, Geometry, Grid, LampSet, Lights, Pattern, Puzzle, Rule};
use crate::solve::branch::Branch;
use crate::solve::budget::Budget;
use crate::solve::information::InformationSets;
use crate::solve::linear::Linear;
use crate::solve::outcome::{Bounds, Obstacle, Outcome, Solution};
use crate::solve::solver::{DEFAULT_LIMIT, Solver};
use crate::solve::table::Table;
use crate::solve::trellis::Trellis;
use crate::solve::walsh::Walsh;
use crate::testing::{board, closing, lights, puzzle, seeded, solver};

fn wired(lamps: usize, wiring: &[Vec<usize>]) -> Arc<Board> {
    let switches = wiring
        .iter()
        .enumerate()
        .map(|(index, flips)| (format!("S{index}"), LampSet::of(lamps, flips.iter().copied())));
    Arc::new(Board::listed(Geometry::numbered(lamps), switches))
}

fn plain(lamps: &LampSet, size: usize) -> Vec<bool> {
    (0..size).map(|lamp| lamps.has(lamp)).collect()
}

fn pressed(board: &Board, lamps: &[bool], switch: usize) -> Vec<bool> {
    lamps.iter().enumerate().map(|(lamp, &on)| on != board.flips(switch).has(lamp)).collect()
}

/// Tries every set of at most `longest` switches.
fn every_set(board: &Board, longest: usize) -> HashMap<Vec<bool>, Solution> {
    let mut best = HashMap::<_, Solution>::new();
    // By length, and within a length in switch order.
    let mut queue = VecDeque::from([(Vec::<usize>::new(), vec![false; board.lamps()])]);
    while let Some((key, lamps)) = queue.pop_front() {
        for switch in
            (key.last().map_or(0, |last| last + 1)..board.switches().len()).filter(|_| key.len() < longest)
        {
            queue.push_back(([&key[..], &[switch]].concat(), pressed(board, &lamps, switch)));
        }
        let known = best.entry(lamps).or_insert(Solution { key: key.clone(), count: Some(0) });
        known.count = known.count.map(|count| count + u64::from(known.key.len() == key.len()));
    }
    best
}

/// Breadth first, in switch order, so the first way to a position is its first shortest key.
fn every_order(board: &Board, start: &LampSet) -> HashMap<Vec<bool>, Vec<usize>> {
    let start = plain(start, board.lamps());
    let (mut ways, mut queue) = (HashMap::from([(start.clone(), Vec::new())]), VecDeque::from([start]));
    while let Some(lamps) = queue.pop_front() {
        for switch in (0..lamps.len()).filter(|&lamp| lamps[lamp]) {
            let next = pressed(board, &lamps, switch);
            if !ways.contains_key(&next) {
                ways.insert(next.clone(), [&ways[&lamps][..], &[switch]].concat());
                queue.push_back(next);
            }
        }
    }
    ways
}

fn assert_methods_agree(board: &Arc<Board>, difference: &LampSet, expected: &Solution) {
    let linear = Linear::new(board);
    let any = linear.any_key(difference).unwrap();
    let (walsh, trellis) = (Walsh::new(&linear), Trellis::new(&linear));
    let mut found = vec![
        Solver::new(board.clone(), DEFAULT_LIMIT)
            .solve(&Puzzle::to_dark(difference.clone()))
            .solution()
            .cloned(),
    ];
    found.extend((walsh.cost() < 1 << 22).then(|| Some(walsh.solve(&any))));
    found.extend((trellis.cost() < 1 << 24).then(|| Some(trellis.solve(&any))));
    found
        .extend((linear.rank() <= 16).then(|| {
            Some(Table::new(board, &linear).solve(linear.index(difference), &mut Budget(u64::MAX)))
        }));
    let (sets, branch) = (InformationSets::new(&linear), Branch::new(board));
    for steps in [30, 300, 3_000, 1 << 30] {
        for by_sets in [true, false] {
            let (bounds, budget) = (&mut Bounds { lower: 0, upper: Some(any.count()) }, &mut Budget(steps));
            let result = if by_sets {
                sets.solve(&any, bounds, budget)
            } else {
                branch.solve(board, difference, bounds, budget)
            };
            assert!((bounds.lower..=bounds.upper.unwrap()).contains(&expected.key.len()), "{bounds:?}");
            found.extend((result.is_some() || steps > 3_000).then_some(result));
        }
    }
    found
        .iter()
        .enumerate()
        .for_each(|(method, solution)| assert_eq!(solution.as_ref(), Some(expected), "method {method}"));
}

#[test]
fn all_16384_pairs_of_the_first_game() {
    let (board, solver) = (closing(), solver("lights-at-closing"));
    let best = every_set(&board, 7);
    for pair in 0..1 << 14 {
        let puzzle = Puzzle { start: lights(pair >> 7), target: lights(pair % 128), rule: Rule::Free };
        let differing: Vec<_> =
            (0..7).map(|lamp| puzzle.start.is_on(lamp) != puzzle.target.is_on(lamp)).collect();
        assert_eq!(solver.solve(&puzzle).solution(), best.get(&differing));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_repair_is_solvable_and_the_least_where_two_lamps_will_do(
        wiring in vec(vec(0..6_usize, 1..5), 1..7),
        wanted in 0..64_u64,
        spare in 0..6_usize,
    ) {
        let board = wired(6, &wiring);
        let (reached, difference) = (every_set(&board, 6), LampSet::from_word(wanted));
        let mends = |lamps: &LampSet| reached.contains_key(&plain(&(lamps ^ &difference), 6));
        let repair = Linear::new(&board).repair(&difference, Some(spare));
        prop_assert!(mends(&repair));
        let others = (0..64).map(LampSet::from_word).filter(|lamps| !lamps.has(spare) && mends(lamps));
        if let Some(least) = others.map(|lamps| lamps.count()).min().filter(|&least| least <= 2) {
            prop_assert_eq!((repair.count(), repair.has(spare)), (least, false));
        }
    }

    /// A few lamps, spread over a board of any size, so that there are redundant switches too.
    #[test]
    fn small_wirings(
        size in prop::sample::select(vec![8, 63, 64, 65, 127, 128, 129, 200]),
        used in 2..8_usize,
        wiring in vec(vec(0..8_usize, 1..5), 1..11),
        wanted in vec(0..8_usize, 0..7),
    ) {
        let spread = |lamps: &Vec<usize>| lamps.iter().map(|lamp| size - 1 - lamp % used * (size / 8)).collect::<Vec<_>>();
        let board = wired(size, &wiring.iter().map(spread).collect::<Vec<_>>());
        let difference = LampSet::of(size, spread(&wanted));
        match (every_set(&board, 11).get(&plain(&difference, size)), Linear::new(&board).any_key(&difference)) {
            (Some(expected), _) => assert_methods_agree(&board, &difference, expected),
            (None, witness) => {
                let witness = witness.unwrap_err();
                prop_assert_eq!(witness.shared(&difference) % 2, 1);
                prop_assert!(board.switches().iter().all(|switch| switch.flips.shared(&witness) % 2 == 0));
            }
        }
    }

    #[test]
    fn lit_only_to_any_target(rows in 1..4_usize, columns in 1..4_usize, wrap: bool, pattern in 0..5_usize, start: u64, targets: [u64; 6]) {
        let board = Arc::new(Board::patterned(Grid { rows, columns: columns + usize::from(rows < 3), wrap }, Pattern::NAMES[pattern].1));
        let (solver, within) = (Solver::new(board.clone(), 1), |word: u64| lights(word % (1 << board.lamps())));
        let ways = every_order(&board, within(start).on());
        for target in targets.into_iter().chain([0, u64::MAX]).map(within) {
            let puzzle = Puzzle { start: within(start), target, rule: Rule::LitOnly };
            let expected = ways.get(&plain(puzzle.target.on(), board.lamps()));
            let key = |outcome: Outcome| outcome.solution().map(|solution| solution.key.clone());
            prop_assert_eq!(solver.solve(&puzzle).status(), if expected.is_some() { "solved" } else { "unsolvable" });
            prop_assert_eq!(key(solver.solve(&puzzle)), expected.cloned());
            prop_assert_eq!(key(solver.ordered(Rule::LitOnly).unwrap().look_up(&puzzle)), expected.cloned());
            if let (Ok(any), Some(_)) = (solver.linear().any_key(&puzzle.difference()), expected) {
                prop_assert_eq!(key(solver.ordered(Rule::LitOnly).unwrap().search(&puzzle, &any, u64::MAX)), expected.cloned());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// More switches than one and two machine words hold, with a null space both small and large.
    #[test]
    fn many_switches(switches in prop::sample::select(vec![66, 130]), spare in prop::sample::select(vec![6, 16, 54]), seeds in vec(any::<[usize; 3]>(), 130), key: [usize; 2]) {
        let lamps = switches - spare;
        let wiring: Vec<_> = (0..switches).map(|i| vec![i * lamps / switches, (i * lamps / switches + 1 + seeds[i][0] % 3) % lamps, (i * lamps / switches + seeds[i][1] % 3) % lamps]).collect();
        let board = wired(lamps, &wiring);
        let difference = board.effect(&key.map(|switch| switch % switches));
        assert_methods_agree(&board, &difference, &every_set(&board, 2)[&plain(&difference, lamps)]);
    }

    /// Null spaces of more than one block of the transform, with many ties.
    #[test]
    fn many_blocks(wiring in vec(vec(0..5_usize, 1..3), 20), key: [usize; 3]) {
        let board = wired(5, &wiring);
        let difference = board.effect(&key.map(|switch| switch % 20));
        assert_methods_agree(&board, &difference, &every_set(&board, 3)[&plain(&difference, 5)]);
    }

    /// Boards too large for a table, one of them with too many free keys to list.
    #[test]
    fn lit_only_on_large_boards(name in prop::sample::select(vec!["5x13", "10x13:king", "6x6:king:wrap"]), start: [usize; 4], choices: [usize; 3]) {
        let (board, solver) = (board(name), solver(name));
        let start = Lights::only(LampSet::of(board.lamps(), start.map(|lamp| lamp % board.lamps())));
        let mut ways = vec![(Vec::new(), start.clone())];
        for at in 0.. {
            let Some((key, lamps)) = ways.get(at).filter(|way| way.0.len() < 3).cloned() else { break };
            ways.extend(lamps.on().iter().map(|switch| ([&key[..], &[switch]].concat(), lamps.flipped(board.flips(switch)))));
        }
        for choice in choices {
            let target = ways[choice % ways.len()].1.clone();
            let expected = &ways.iter().find(|way| way.1 == target).unwrap().0;
            let outcome = solver.solve(&Puzzle { start: start.clone(), target, rule: Rule::LitOnly });
            prop_assert_eq!(outcome, Outcome::Solved(Solution { key: expected.clone(), count: None }));
        }
    }
}

#[test]
fn a_large_null_space_yields_to_a_short_key_or_to_its_structure() {
    let torus = solver("31x31:wrap");
    let key: Vec<_> = (0..30).map(|press| press * 31 + press * 7 % 31).collect();
    assert_eq!(
        torus.solve(&Puzzle::to_dark(torus.board().effect(&key))),
        Outcome::Solved(Solution { key, count: Some(1) })
    );
    // Nine blocks of nine lamps, which can be placed in many ways.
    let king = Solver::new(board("9x9:king:wrap"), 30);
    assert_eq!(king.linear().nullity(), 32);
    assert_eq!(
        king.solve(&Puzzle::to_dark(LampSet::all(81))).solution().map(|found| (found.key.len(), found.count)),
        Some((9, Some(153)))
    );
    assert!(
        torus.may_be_slow(false)
            && !king.may_be_slow(false)
            && king.may_be_slow(true)
            && !solver("5x5").may_be_slow(true)
    );
}

#[test]
fn when_the_searches_give_up_all_keys_are_weighed() {
    let king = Solver::new(board("9x9:king:wrap"), 9);
    let difference =
        king.board().effect(&(0..81).filter(|switch| switch * switch % 7 < 3).collect::<Vec<_>>());
    let any = king.linear().any_key(&difference).unwrap();
    let (bounds, budget) = (&mut Bounds { lower: 0, upper: None }, &mut Budget(1_000_000));
    assert_eq!(InformationSets::new(king.linear()).solve(&any, bounds, budget), None);
    assert_eq!(
        king.solve(&Puzzle::to_dark(difference)),
        Outcome::Solved(Trellis::new(king.linear()).solve(&any))
    );
}

#[test]
fn lit_only_is_settled_at_25_lamps_whatever_the_limit() {
    let solver = Solver::new(board("5x5"), 0);
    let (dark, all_on) = (solver.board().dark(), puzzle(solver.board(), "ALL", "NONE", true));
    let table = solver.ordered_distances(Rule::LitOnly, &dark).unwrap();
    assert_eq!(solver.solve(&all_on).solution().map(|solution| solution.key.len()), table.get((1 << 25) - 1));
    assert_eq!(table.histogram().iter().sum::<u64>(), 1 << 23);
    // The playable page makes its indices from these lamps.
    assert!(solver.linear().pivot_lamps().eq(0..23));
}

#[test]
fn at_the_limit_the_bounds_hold_the_minimum() {
    let hurried = Solver::new(board("30x30"), 0);
    let Outcome::Unproven(none) = hurried.solve(&Puzzle::to_dark(LampSet::all(900))) else {
        panic!("no work proves nothing")
    };
    assert!(none.lower <= 376 && none.upper >= Some(376));
    let torus = Solver::new(board("31x31:wrap"), 2);
    let Outcome::Unproven(bounds) = torus.solve(&Puzzle::to_dark(LampSet::all(961))) else {
        panic!("two million steps are too few")
    };
    assert!((40..300).contains(&bounds.lower) && bounds.upper < Some(480), "{bounds:?}");
    let lit = Solver::new(board("6x6"), 0);
    assert_eq!(
        lit.solve(&puzzle(lit.board(), "ALL", "NONE", true)),
        Outcome::Unproven(Bounds { lower: 0, upper: None })
    );
}

/// How work is counted decides which cards are `unproven`, so a change to it shows here.
#[test]
fn the_limit_gives_the_same_verdict_everywhere() {
    let verdict = |(name, start, lit_only, limit): (&str, &str, bool, u64)| {
        let solver = Solver::new(board(name), limit);
        let outcome = solver.solve(&puzzle(solver.board(), start, "NONE", lit_only));
        format!("{name}: {} steps to weigh all; {outcome:?}", solver.full_cost())
    };
    let cases = [
        ("31x31:wrap", "ALL", false, 1),
        ("31x31:wrap", "ALL", false, 5),
        ("9x9:king:wrap", "ALL", false, 1),
        ("30x30", "ALL", false, 1),
        ("12x12:king:wrap", "ALL", true, 1),
        ("6x6", "1", true, 1),
        ("4x9", "ALL", true, 1),
    ];
    insta::assert_snapshot!(cases.map(verdict).join("\n"));
    let board = wired(
        4,
        &(1..16)
            .map(|lamps| LampSet::from_word(lamps).iter().collect())
            .filter(|flips: &Vec<_>| flips.len() < 3)
            .collect::<Vec<_>>(),
    );
    let count = |steps| Table::new(&board, &Linear::new(&board)).solve(15, &mut Budget(steps)).count;
    assert_eq!([count(4_199), count(4_200)], [None, Some(3)], "seven differences at 600 steps each");
}

#[test]
fn lit_only_names_its_own_obstacles() {
    let obstacle = |name, start, target| match solver(name).solve(&puzzle(&board(name), start, target, true))
    {
        Outcome::Unsolvable(obstacle) => obstacle,
        other => panic!("{other:?}"),
    };
    assert_eq!(obstacle("6x6", "NONE", "1"), Obstacle::NoFirstPress(LampSet::all(36)));
    assert_eq!(obstacle("6x6", "1", "ALL"), Obstacle::NoLastPress(LampSet::all(36)));
    assert_eq!(obstacle("2x2:diagonal", "1", "1-3"), Obstacle::NoFirstPress(LampSet::of(4, [1, 2])));
}
