//! Choosing cards from a supply: never a twin, a look-alike only in need, and otherwise to taste.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::supply::Supply;
use super::{Order, Taste};
use crate::error::{Error, Problem, counted, grouped};
use crate::puzzle::symmetry::{Shape, beauty, shape};
use crate::puzzle::{LampSet, Puzzle};
use crate::solve::{Difficulty, Solution, Solver};

/// Symmetric pictures are rare, so this many of a listed supply are looked through for them.
const LOOKED_THROUGH: usize = 20_000;
/// A search that finds this many look-alikes in a row has run out of new shapes.
const STALE_RUN: usize = 2_000;

/// A puzzle that could become a card.
#[derive(Clone)]
pub(super) struct Candidate {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub shape: Shape,
    pub score: usize,
    pub look_alike: bool,
}

impl Candidate {
    pub fn par(&self) -> usize {
        self.solution.key.len()
    }
}

/// A supply, with the puzzles that were drawn from it and passed over.
struct Stock<'a> {
    supply: Supply<'a>,
    passed: Vec<Puzzle>,
}

pub(super) struct Picker<'a> {
    solver: &'a Solver,
    order: &'a Order,
    stocks: BTreeMap<usize, Stock<'a>>,
    avoided: FxHashSet<Puzzle>,
    shapes: FxHashSet<Shape>,
}

impl<'a> Picker<'a> {
    pub fn new(solver: &'a Solver, order: &'a Order) -> Self {
        let shapes = order.avoid.par_iter().map(|puzzle| shape(solver.board(), puzzle)).collect();
        Self {
            solver,
            order,
            stocks: BTreeMap::new(),
            avoided: order.avoid.iter().map(Puzzle::identity).collect(),
            shapes,
        }
    }

    fn stock(&mut self, par: usize) -> &mut Stock<'a> {
        self.stocks.entry(par).or_insert_with(|| Stock {
            supply: Supply::new(self.solver, self.order, par),
            passed: Vec::new(),
        })
    }

    /// Refuses at once an order that is larger than a known supply.
    pub fn check_supply(&mut self, needs: &BTreeMap<usize, usize>) -> Result<(), Error> {
        for (&par, &need) in needs {
            if par == 0 {
                return Err(Error::refusal([Problem::new(
                    "a card of PAR 0 is already solved",
                    "order PARs from 1",
                )]));
            }
            if self.stock(par).supply.size.is_some_and(|size| size < need as u64) {
                return Err(self.shortage(par, need, None));
            }
        }
        Ok(())
    }

    fn shortage(&mut self, par: usize, need: usize, found: Option<usize>) -> Error {
        let kind = if self.order.lit_only { "LIT ONLY puzzle" } else { "puzzle" };
        let hardest = self.solver.hardest().filter(|_| !self.order.lit_only);
        let (have, fix) = match (self.stock(par).supply.size, found) {
            (Some(0), _) => (
                format!("this board has 0 {kind}s of PAR {par}"),
                hardest.map_or("order a lower PAR".into(), |par| format!("its hardest PAR is {par}")),
            ),
            (Some(size), None) => (
                format!("this board has just {} of PAR {par}", counted(size, kind)),
                "order fewer, or add other PARs".into(),
            ),
            (Some(size), Some(left)) => (
                format!(
                    "of this board's {} of PAR {par}, just {} can be used",
                    counted(size, kind),
                    grouped(left as u64)
                ),
                "order fewer, or avoid fewer editions".into(),
            ),
            (None, found) => (
                format!(
                    "the search found {} of PAR {par} within its limit, on a board too large to count",
                    counted(found.unwrap_or(0), kind)
                ),
                "order fewer or a lower PAR, or raise --limit".into(),
            ),
        };
        Error::refusal([Problem::new(format!("{have}, and the order is for {}", grouped(need as u64)), fix)])
    }

    /// A practice card: of PAR 2, unless the scored cards need all of those.
    pub fn practice(&mut self, needs: &BTreeMap<usize, usize>) -> Result<Candidate, Error> {
        let spare =
            self.stock(2).supply.size.is_none_or(|size| size > needs.get(&2).map_or(0, |&need| need as u64));
        let found = if spare { self.take(2, 1).pop() } else { None };
        found.map_or_else(|| Ok(self.exactly(1, 1, 1)?.remove(0)), Ok)
    }

    /// Up to `wanted` cards, and an error if there are not even `need`.
    pub fn exactly(&mut self, par: usize, need: usize, wanted: usize) -> Result<Vec<Candidate>, Error> {
        let cards = self.take(par, wanted);
        if cards.len() < need { Err(self.shortage(par, need, Some(cards.len()))) } else { Ok(cards) }
    }

    /// Up to `wanted` cards that were not taken before.
    pub fn take(&mut self, par: usize, wanted: usize) -> Vec<Candidate> {
        let Order { taste, pretty, detours, .. } = *self.order;
        let listed = self.stock(par).supply.is_listed();
        let Stock { supply, passed } = self.stocks.get_mut(&par).expect("just made");
        let mut fresh = supply.filter(|puzzle| !self.avoided.contains(&puzzle.identity()));
        let mut first_choice = Vec::new();
        if taste.is_some() || pretty || detours {
            first_choice
                .extend(fresh.by_ref().take(6 * wanted + if pretty && listed { LOOKED_THROUGH } else { 40 }));
            first_choice.append(passed);
            let merits: Vec<_> =
                first_choice.par_iter().map(|puzzle| merit(self.solver, self.order, puzzle)).collect();
            let mut ranked: Vec<_> = merits.into_iter().zip(first_choice).collect();
            ranked.sort_by_key(|(merit, _)| Reverse(*merit));
            first_choice = ranked.into_iter().map(|(_, puzzle)| puzzle).collect();
        }
        let (mut taken, mut stale, mut first_choice) = (Vec::new(), 0, first_choice.into_iter());
        while taken.len() < wanted && (listed || stale < STALE_RUN + wanted) {
            let Some(puzzle) = first_choice.next().or_else(|| fresh.next()) else { break };
            let shape = shape(self.solver.board(), &puzzle);
            if self.shapes.insert(shape.clone()) {
                taken.push((puzzle, shape, false));
                stale = 0;
            } else {
                passed.push(puzzle);
                stale += 1;
            }
        }
        let short = (wanted - taken.len()).min(passed.len());
        taken.extend(
            passed.drain(..short).map(|puzzle| (puzzle.clone(), shape(self.solver.board(), &puzzle), true)),
        );
        // The best of those not needed now get another chance in the next class set.
        passed.splice(0..0, first_choice.take(LOOKED_THROUGH));
        let measure = |(puzzle, shape, look_alike): (Puzzle, _, _)| {
            let solution = self.solver.solve(&puzzle).solution()?.clone();
            let score = Difficulty::estimate(self.solver.board(), &puzzle, &solution).score;
            Some(Candidate { puzzle, solution, shape, score, look_alike })
        };
        taken.into_par_iter().filter_map(measure).collect()
    }
}

/// How well a puzzle suits the order; greater is better, and earlier parts count first.
fn merit(solver: &Solver, order: &Order, puzzle: &Puzzle) -> (bool, bool, usize, usize) {
    let board = solver.board();
    let minimum = |puzzle: &Puzzle| solver.solve(puzzle).solution().cloned();
    let (Some(solution), Some(free)) =
        (minimum(puzzle), minimum(&Puzzle { lit_only: false, ..puzzle.clone() }))
    else {
        return (false, false, 0, 0);
    };
    let picture = puzzle.difference();
    let own_key = board.pattern().is_some()
        && [0, board.lamps()]
            .contains(&LampSet::of(board.lamps(), free.key.iter().copied()).distance(&picture));
    let looks = board.grid().filter(|_| order.pretty).map_or(0, |grid| beauty(grid, &picture));
    let score = || Difficulty::estimate(board, puzzle, &solution).score;
    let taste = order.taste.map_or(0, |taste| if taste == Taste::Tricky { score() } else { 100 - score() });
    (!(order.pretty && own_key), order.detours && solution.key.len() > free.key.len(), looks, taste)
}
