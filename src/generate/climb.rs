//! Finds a puzzle of some PAR where no table lists them: by scrambling, proving, and climbing from there
//! one press at a time.

use super::dice::Dice;
use super::request::Request;
use crate::puzzle::{Board, Lights, Puzzle};
use crate::solve::{Outcome, Solver};

/// The search gives up after this many tries in a row that find nothing new, on a cheap board.
pub(super) const PATIENCE: u64 = 20_000;
/// What a try that ends unproven takes from the patience: the third such ends the search.
const UNPROVEN_COST: u64 = PATIENCE / 3 + 1;
/// A try costs one unit of patience for each 2^18 steps of a proof, so that giving up takes seconds.
const STEPS_PER_UNIT_BITS: u32 = 18;
/// The least cost of a try under a rule with an order, whose search is that much slower than free play's.
const ORDERED_COST: u64 = 100;
/// The greatest cost of a try, so that even the hardest board gets some forty.
const GREATEST_COST: u64 = 500;
/// A random TARGET is unfit at most half the time, so this many draws all but never fail.
const TARGET_DRAWS: usize = 20;
/// A climb that has not arrived after this many tries for each press of PAR is stuck, and starts afresh.
const TRIES_PER_PRESS: usize = 40;
/// One step down in this many is kept, to get off a peak that is too low.
const ODDS_OF_DESCENT: usize = 50;

/// One search on one board.
pub(super) struct Climber<'a> {
    pub solver: &'a Solver,
    pub request: &'a Request,
    pub par: usize,
    pub dice: &'a mut Dice,
    pub patience: &'a mut u64,
}

/// A puzzle with a gap. If its TARGET may be any, it is one that leaves neither pattern dark.
pub(super) fn with_target(board: &Board, gap: &Lights, request: &Request, dice: &mut Dice) -> Puzzle {
    let target = request.target_on(board).unwrap_or_else(|| {
        let mut drawn = (0..TARGET_DRAWS).map(|_| random_lights(board, dice));
        drawn.find(|target| !target.is_dark() && target != gap).unwrap_or_else(|| board.dark())
    });
    Puzzle { start: board.gap(gap, &target), target, rule: request.rule }
}

pub(super) fn random_lights(board: &Board, dice: &mut Dice) -> Lights {
    Lights::of(&Vec::from_iter((0..board.lamps()).map(|_| dice.below(board.states()) as u8)))
}

impl Climber<'_> {
    /// Takes back the press that comes after so many others. If it can, that is on a switch whose `presses` it
    /// would not bring full circle.
    fn unpress(&mut self, puzzle: &mut Puzzle, made: usize, presses: &mut [usize]) {
        let (board, was_on) = (self.solver.board(), puzzle.rule.wants_on(made));
        let is_as_before =
            |switch| board.seat(switch).is_some_and(|lamp| Some(puzzle.start.is_on(lamp)) == was_on);
        let legal = (0..board.switches().len()).filter(|&switch| !is_as_before(switch));
        let (mut used, mut fresh): (Vec<_>, Vec<_>) =
            legal.partition(|&switch| presses[switch] + 1 >= board.states());
        if let Some(switch) = self.dice.draw(&mut fresh).or_else(|| self.dice.draw(&mut used)) {
            board.unpress(&mut puzzle.start, switch);
            presses[switch] = (presses[switch] + 1) % board.states();
        }
    }

    /// Pays for a try, in proportion to the work of a proof. `None` once patience is spent.
    pub fn pay(&mut self, cost: u64) -> Option<()> {
        *self.patience = self.patience.saturating_sub(cost);
        (*self.patience > 0).then_some(())
    }

    /// With it comes how often the key presses each switch.
    fn minimum(&mut self, puzzle: &Puzzle) -> Option<(usize, Vec<usize>)> {
        let mut presses = vec![0; self.solver.board().switches().len()];
        let least = if puzzle.rule.is_ordered() { ORDERED_COST } else { 1 };
        self.pay((self.solver.full_cost() >> STEPS_PER_UNIT_BITS).clamp(least, GREATEST_COST))?;
        let Outcome::Solved(solution) = self.solver.solve(puzzle) else {
            return self.pay(UNPROVEN_COST).map(|()| (0, presses));
        };
        solution.key.iter().for_each(|&switch| presses[switch] += 1);
        Some((solution.key.len(), presses))
    }

    /// Scrambles with PAR presses. That can only fall short, so it then keeps every further press
    /// that does not lower the minimum, until PAR is met or it is time to start afresh.
    ///
    /// The outer `None` means that patience is spent, and the inner one that this try fell short.
    pub fn climb(&mut self) -> Option<Option<Puzzle>> {
        let board = self.solver.board();
        let mut puzzle = with_target(board, &board.dark(), self.request, self.dice);
        let mut used = vec![0; board.switches().len()];
        (0..self.par).rev().for_each(|made| self.unpress(&mut puzzle, made, &mut used));
        let (mut minimum, mut key) = self.minimum(&puzzle)?;
        for _ in 0..TRIES_PER_PRESS * self.par {
            if minimum >= self.par || minimum == 0 {
                break;
            }
            let mut next = puzzle.clone();
            // A whole round goes in front, so that the turns of the other presses stay.
            let round = 0..puzzle.rule.turns().len().max(1);
            round.rev().for_each(|made| self.unpress(&mut next, made, &mut key.clone()));
            let (next_minimum, next_key) = self.minimum(&next)?;
            if next_minimum >= minimum || self.dice.below(ODDS_OF_DESCENT) == 0 {
                (puzzle, minimum, key) = (next, next_minimum, next_key);
            }
        }
        Some((minimum == self.par).then_some(puzzle))
    }
}
