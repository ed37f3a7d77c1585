//! Choosing cards from a supply: never a twin, a look-alike only in need, the same picture turned only as a
//! last resort, and otherwise to taste.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::avoid::{Avoided, on_board};
use super::merit::Merit;
use super::request::Request;
use super::shortage::Shortage;
use super::supply::Supply;
use crate::error::{Error, Problem};
use crate::puzzle::symmetry::{Likeness, likeness};
use crate::puzzle::{Answered, Posed, StandardPicture};
use crate::solve::{Difficulty, Outcome, Solution, Solver, Solvers};
use crate::verify::leaks::Exposure;

/// Symmetric pictures are rare, so this many of a listed supply are looked through for them.
const LOOKED_THROUGH: usize = 20_000;
/// A search that finds this many look-alikes in a row has run out of new likenesses.
const STALE_RUN: usize = 2_000;

/// A preference takes the best sixth, which is a marked taste and still a varied one.
const CHOICE_PER_CARD: usize = 6;
/// This many more are drawn, so that even a single card is the best of several dozen.
const LEAST_CHOICE: usize = 40;

/// A puzzle that could become a card.
#[derive(Clone)]
pub(super) struct Candidate {
    pub posed: Posed,
    pub solution: Solution,
    pub likeness: Likeness,
    pub score: usize,
    pub freshness: Freshness,
}

/// How new a card is beside the earlier and the avoided ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Freshness {
    New,
    /// It has the shape of another, but in another place on the board.
    Shifted,
    /// It has the picture of another, with the whole board turned or mirrored.
    Repeat,
}

impl Candidate {
    pub fn picture(&self) -> StandardPicture {
        picture_of(&self.posed)
    }

    pub fn answered(&self) -> Answered<'_> {
        Answered { board: &self.posed.board, puzzle: &self.posed.puzzle, key: &self.solution.key }
    }

    /// What the rules show if this is the practice card.
    pub fn shown(&self) -> Exposure {
        Exposure::steps(&self.posed.board, &self.solution.key)
    }

    pub fn par(&self) -> usize {
        self.solution.key.len()
    }
}

/// A supply, with the puzzles that were drawn from it and passed over.
struct Stock<'a> {
    supply: Supply<'a>,
    passed: Vec<Posed>,
}

pub(super) struct Picker<'a> {
    solvers: &'a Solvers,
    solver: &'a Solver,
    request: &'a Request,
    stocks: BTreeMap<usize, Stock<'a>>,
    avoided: Avoided<'a>,
    likenesses: FxHashSet<Likeness>,
    pictures: FxHashSet<StandardPicture>,
}

impl<'a> Picker<'a> {
    /// A picker for the board of `solver`.
    pub fn new(solvers: &'a Solvers, solver: &'a Solver, request: &'a Request) -> Self {
        let avoided: Vec<_> =
            request.avoid.iter().filter_map(|posed| on_board(posed, solver.board(), request.holes)).collect();
        let likenesses = avoided.par_iter().map(|posed| likeness(&posed.board, &posed.puzzle)).collect();
        Self {
            solvers,
            solver,
            request,
            stocks: BTreeMap::new(),
            avoided: Avoided::new(solver.board(), &avoided, &request.shown),
            likenesses,
            pictures: request.avoid.par_iter().map(picture_of).collect(),
        }
    }

    fn stock(&mut self, par: usize) -> &mut Stock<'a> {
        self.stocks.entry(par).or_insert_with(|| Stock {
            supply: Supply::new(self.solver, self.request, par),
            passed: Vec::new(),
        })
    }

    /// Refuses at once an order that is larger than a known supply.
    pub fn check_supply(&mut self, needs: &BTreeMap<usize, usize>) -> Result<(), Error> {
        for (&par, &need) in needs {
            if par == 0 {
                return Err(Error::refusal([Problem::new(
                    "a card of PAR 0 is already solved",
                    "ask for PARs from 1",
                )]));
            }
            if self.stock(par).supply.size.is_some_and(|size| size < need as u64) {
                return Err(self.shortage(par, need, None));
            }
        }
        Ok(())
    }

    fn shortage(&mut self, par: usize, need: usize, found: Option<usize>) -> Error {
        let supply = self.stock(par).supply.size;
        Shortage { solver: self.solver, request: self.request, par, need }.refusal(supply, found)
    }

    /// A practice card: of PAR 2, or 3 where the rule has no such, unless the scored cards need all of those.
    pub fn practice(&mut self, needs: &BTreeMap<usize, usize>) -> Result<Candidate, Error> {
        let par = if self.request.allows_par(2) { 2 } else { 3 };
        let spare = self
            .stock(par)
            .supply
            .size
            .is_none_or(|size| size > needs.get(&par).map_or(0, |&need| need as u64));
        let found = if spare { self.take(par, 1).pop() } else { None };
        let Some(card) = found else { return Ok(self.exactly(1, 1, 1)?.remove(0)) };
        Ok(card)
    }

    /// Passes over all that a practice card solves from now on.
    pub fn keep_clear_of(&mut self, practice: &Candidate) {
        self.avoided.show(practice.shown());
        for stock in self.stocks.values_mut() {
            stock.passed.retain(|posed| !self.avoided.contains(posed));
        }
    }

    /// Up to `wanted` cards, and an error if there are not even `need`.
    pub fn exactly(&mut self, par: usize, need: usize, wanted: usize) -> Result<Vec<Candidate>, Error> {
        let cards = self.take(par, wanted);
        if cards.len() < need { Err(self.shortage(par, need, Some(cards.len()))) } else { Ok(cards) }
    }

    /// Up to `wanted` cards that were not taken before.
    pub fn take(&mut self, par: usize, wanted: usize) -> Vec<Candidate> {
        let mut favourites = self.favourites(par, wanted).into_iter();
        let Stock { supply, passed } = self.stocks.get_mut(&par).expect("the favourites came from it");
        let mut taken = Vec::new();
        let mut stale = 0;
        while taken.len() < wanted && (supply.is_listed() || stale < STALE_RUN + wanted) {
            let Some(posed) = favourites.next().or_else(|| next_fresh(supply, &self.avoided)) else { break };
            let likeness = likeness(&posed.board, &posed.puzzle);
            if !self.likenesses.contains(&likeness) && self.pictures.insert(picture_of(&posed)) {
                self.likenesses.insert(likeness.clone());
                taken.push(Drawn { posed, likeness, freshness: Freshness::New });
                stale = 0;
            } else {
                passed.push(posed);
                stale += 1;
            }
        }
        let shifted = passed.extract_if(.., |posed| self.pictures.insert(picture_of(posed)));
        let missing = wanted - taken.len();
        taken.extend(shifted.take(missing).map(|posed| Drawn::again(posed, Freshness::Shifted)));
        let missing = (wanted - taken.len()).min(passed.len());
        taken.extend(passed.drain(..missing).map(|posed| Drawn::again(posed, Freshness::Repeat)));
        // The best of those not needed now get another chance in the next class set.
        passed.splice(0..0, favourites.take(LOOKED_THROUGH));
        taken.into_par_iter().filter_map(|drawn| drawn.measure(self.solvers)).collect()
    }

    /// Some puzzles to choose from, best first; none if the request has no preference.
    fn favourites(&mut self, par: usize, wanted: usize) -> Vec<Posed> {
        let (solvers, request) = (self.solvers, self.request);
        let is_listed = self.stock(par).supply.is_listed();
        if !request.has_preference() {
            return Vec::new();
        }
        let Stock { supply, passed } = self.stocks.get_mut(&par).expect("just made");
        let spare = if request.pretty && is_listed { LOOKED_THROUGH } else { LEAST_CHOICE };
        let fresh = std::iter::from_fn(|| next_fresh(supply, &self.avoided));
        let mut puzzles: Vec<_> = fresh.take(CHOICE_PER_CARD * wanted + spare).collect();
        puzzles.append(passed);
        let mut ranked: Vec<_> = puzzles
            .into_par_iter()
            .map(|posed| (Merit::of(&solvers.of(&posed.board), request, &posed.puzzle), posed))
            .collect();
        ranked.sort_by_key(|(merit, _)| Reverse(*merit));
        ranked.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}

fn picture_of(posed: &Posed) -> StandardPicture {
    StandardPicture::of(&posed.board, &posed.puzzle)
}

/// The next puzzle of a supply that is not avoided.
fn next_fresh(supply: &mut Supply, avoided: &Avoided) -> Option<Posed> {
    supply.find(|posed| !avoided.contains(posed))
}

/// A puzzle that was chosen, before it is solved.
struct Drawn {
    posed: Posed,
    likeness: Likeness,
    freshness: Freshness,
}

impl Drawn {
    /// A puzzle that was passed over, and is needed after all.
    fn again(posed: Posed, freshness: Freshness) -> Self {
        Self { likeness: likeness(&posed.board, &posed.puzzle), posed, freshness }
    }

    fn measure(self, solvers: &Solvers) -> Option<Candidate> {
        let Self { posed, likeness, freshness } = self;
        let Outcome::Solved(solution) = solvers.of(&posed.board).solve(&posed.puzzle) else { return None };
        let score = Difficulty::estimate(&posed.board, &posed.puzzle, &solution).score;
        Some(Candidate { posed, solution, likeness, score, freshness })
    }
}
