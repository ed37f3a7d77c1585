//! The puzzles of one PAR, in random order.
//!
//! Where a table of minima exists, they are read straight off it, however rare. Elsewhere they are
//! found by scrambling, proving, and climbing from there one press at a time.

use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::request::Request;
use crate::puzzle::{LampSet, Lights, Puzzle, SwitchSet};
use crate::solve::analysis::binomial;
use crate::solve::{Outcome, Solver};

/// Up to this many lamps, the LIT ONLY puzzles of every target are listed.
const EVERY_TARGET_UP_TO: usize = 10;
/// The search gives up after this many tries in a row that find nothing new, on a cheap board.
const PATIENCE: u64 = 20_000;
/// What a try that ends unproven takes from the patience: the third such ends the search.
const UNPROVEN_COST: u64 = PATIENCE / 3 + 1;
/// A try costs one unit of patience for each 2^18 steps of a proof, so that giving up takes seconds.
const STEPS_PER_UNIT_BITS: u32 = 18;
/// The least cost of a try under LIT ONLY, whose search is that much slower than free play's.
const LIT_ONLY_COST: u64 = 100;
/// The greatest cost of a try, so that even the hardest board gets some forty.
const GREATEST_COST: u64 = 500;
/// A random TARGET is unfit at most half the time, so this many draws all but never fail.
const TARGET_DRAWS: usize = 20;
/// A climb that has not arrived after this many tries for each press of PAR is stuck, and starts afresh.
const TRIES_PER_PRESS: usize = 40;
/// One step down in this many is kept, to get off a peak that is too low.
const ODDS_OF_DESCENT: usize = 50;

enum Source {
    /// Free play: indices of differences.
    Differences(Vec<u32>),
    /// LIT ONLY: START and TARGET.
    Pairs(Vec<(u32, u32)>),
    Search {
        found: FxHashSet<Puzzle>,
        patience: u64,
    },
}

pub(super) struct Supply<'a> {
    solver: &'a Solver,
    request: &'a Request,
    par: usize,
    dice: Dice,
    source: Source,
    /// How many puzzles have this PAR, where that is known.
    pub size: Option<u64>,
}

impl<'a> Supply<'a> {
    pub fn new(solver: &'a Solver, request: &'a Request, par: usize) -> Self {
        let (linear, lamps) = (solver.linear(), solver.board().lamps());
        let listed = if !request.lit_only {
            let table = || solver.free_distances().map(|table| table.at(par));
            if par > linear.rank() { Some(Vec::new()) } else { table() }.map(Source::Differences)
        } else if !request.any_target || lamps <= EVERY_TARGET_UP_TO {
            let starts = |target: u32| {
                let table = solver.lit_distances(&Lights::only(LampSet::of(
                    lamps,
                    LampSet::from_word(target.into()).iter(),
                )))?;
                Some(table.at(par).into_iter().map(|start| (start, target)).collect::<Vec<_>>())
            };
            let targets = if request.any_target { 1 << lamps } else { 1 };
            (0..targets).map(starts).collect::<Option<Vec<_>>>().map(|pairs| Source::Pairs(pairs.concat()))
        } else {
            None
        };
        let size = match &listed {
            Some(Source::Differences(all)) => Some(all.len() as u64),
            Some(Source::Pairs(all)) => Some(all.len() as u64),
            _ => binomial(linear.rank(), par).filter(|_| linear.nullity() == 0 && !request.lit_only),
        };
        let source = listed.unwrap_or(Source::Search { found: FxHashSet::default(), patience: PATIENCE });
        Self { solver, request, par, dice: Dice::new(request.seed, par as u64), source, size }
    }

    /// Whether drawing is so cheap that thousands can be looked through.
    pub fn is_listed(&self) -> bool {
        !matches!(self.source, Source::Search { .. })
    }

    fn random_lamps(&mut self) -> LampSet {
        let lamps = self.solver.board().lamps();
        LampSet::of(lamps, (0..lamps).filter(|_| self.dice.below(2) == 1))
    }

    /// A TARGET for a difference; if it may be any, one that leaves neither pattern dark.
    fn with_target(&mut self, difference: &LampSet) -> Puzzle {
        let (tries, dark) =
            (if self.request.any_target { TARGET_DRAWS } else { 0 }, self.solver.board().no_lamps());
        let target = (0..tries)
            .map(|_| self.random_lamps())
            .find(|target| !target.is_empty() && target != difference)
            .unwrap_or(dark);
        let target = Lights::only(target);
        Puzzle { start: target.flipped(difference), target, lit_only: self.request.lit_only }
    }

    /// Takes a press back: in free play any switch, under LIT ONLY one that its press left OFF.
    fn unpress(&mut self, puzzle: &mut Puzzle, avoid: &mut SwitchSet) {
        let board = self.solver.board();
        let legal = (0..board.switches().len()).filter(|&switch| {
            !puzzle.lit_only || !board.seat(switch).is_some_and(|lamp| puzzle.start.is_on(lamp))
        });
        let (mut used, mut fresh): (Vec<_>, Vec<_>) = legal.partition(|&switch| avoid.has(switch));
        if let Some(switch) = self.dice.draw(&mut fresh).or_else(|| self.dice.draw(&mut used)) {
            puzzle.start.flip(board.flips(switch));
            avoid.flip(switch);
        }
    }

    /// Pays for a try, in proportion to the work of a proof. `None` once patience is spent.
    fn pay(&mut self, cost: u64) -> Option<()> {
        let Source::Search { patience, .. } = &mut self.source else { return None };
        *patience = patience.saturating_sub(cost);
        (*patience > 0).then_some(())
    }

    fn minimum(&mut self, puzzle: &Puzzle) -> Option<(usize, SwitchSet)> {
        let switches = self.solver.board().switches().len();
        let least = if puzzle.lit_only { LIT_ONLY_COST } else { 1 };
        self.pay((self.solver.full_cost() >> STEPS_PER_UNIT_BITS).clamp(least, GREATEST_COST))?;
        match self.solver.solve(puzzle) {
            Outcome::Solved(solution) => Some((solution.key.len(), SwitchSet::of(switches, solution.key))),
            _ => self.pay(UNPROVEN_COST).map(|()| (0, SwitchSet::none(switches))),
        }
    }

    /// Scrambles with PAR presses. That can only fall short, so it then keeps every further press
    /// that does not lower the minimum, until PAR is met or it is time to start afresh.
    fn climb(&mut self) -> Option<Option<Puzzle>> {
        let board = self.solver.board();
        let (mut puzzle, mut used) =
            (self.with_target(&board.no_lamps()), SwitchSet::none(board.switches().len()));
        (0..self.par).for_each(|_| self.unpress(&mut puzzle, &mut used));
        let (mut minimum, mut key) = self.minimum(&puzzle)?;
        for _ in 0..TRIES_PER_PRESS * self.par {
            if minimum == self.par || minimum == 0 {
                break;
            }
            let mut next = puzzle.clone();
            self.unpress(&mut next, &mut key.clone());
            let (next_minimum, next_key) = self.minimum(&next)?;
            if next_minimum >= minimum || self.dice.below(ODDS_OF_DESCENT) == 0 {
                (puzzle, minimum, key) = (next, next_minimum, next_key);
            }
        }
        Some((minimum == self.par).then_some(puzzle))
    }
}

impl Iterator for Supply<'_> {
    type Item = Puzzle;

    /// A puzzle that is no twin of an earlier one.
    fn next(&mut self) -> Option<Puzzle> {
        match &mut self.source {
            Source::Differences(all) => {
                let difference = self.solver.linear().difference(self.dice.draw(all)?);
                Some(self.with_target(&difference))
            }
            Source::Pairs(all) => self.dice.draw(all).map(|(start, target)| Puzzle {
                start: Lights::only(LampSet::from_word(start.into())),
                target: Lights::only(LampSet::from_word(target.into())),
                lit_only: true,
            }),
            Source::Search { found, .. } if Some(found.len() as u64) == self.size => None,
            Source::Search { .. } => loop {
                let Some(puzzle) = self.climb()? else { continue };
                if let Source::Search { found, patience } = &mut self.source
                    && found.insert(puzzle.identity())
                {
                    *patience = PATIENCE;
                    return Some(puzzle);
                }
            },
        }
    }
}
