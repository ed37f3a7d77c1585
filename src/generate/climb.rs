//! Finds a puzzle of some PAR where no table lists them: by scrambling, proving, and climbing from there
//! one press at a time.

use super::dice::Dice;
use super::request::{Request, Target};
use crate::puzzle::{Board, LampSet, Lights, Puzzle, Rule, SwitchSet};
use crate::solve::{Outcome, Solver};

/// The search gives up after this many tries in a row that find nothing new, on a cheap board.
pub(super) const PATIENCE: u64 = 20_000;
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

/// One search on one board.
pub(super) struct Climber<'a> {
    pub solver: &'a Solver,
    pub request: &'a Request,
    pub par: usize,
    pub dice: &'a mut Dice,
    pub patience: &'a mut u64,
}

/// A TARGET for a difference; if it may be any, one that leaves neither pattern dark.
pub(super) fn with_target(board: &Board, difference: &LampSet, request: &Request, dice: &mut Dice) -> Puzzle {
    let target = match request.target_on(board) {
        Target::Off => board.dark(),
        Target::All => Lights::only(LampSet::all(board.lamps())),
        Target::Any => {
            let mut drawn = (0..TARGET_DRAWS)
                .map(|_| LampSet::of(board.lamps(), (0..board.lamps()).filter(|_| dice.below(2) == 1)));
            let fit = drawn.find(|target| !target.is_empty() && target != difference);
            fit.map_or_else(|| board.dark(), Lights::only)
        }
    };
    Puzzle { start: target.flipped(difference), target, rule: request.rule }
}

impl Climber<'_> {
    /// Takes a press back: in free play any switch, under LIT ONLY one that its press left OFF.
    fn unpress(&mut self, puzzle: &mut Puzzle, avoid: &mut SwitchSet) {
        let board = self.solver.board();
        let legal = (0..board.switches().len()).filter(|&switch| {
            puzzle.rule != Rule::LitOnly || !board.seat(switch).is_some_and(|lamp| puzzle.start.is_on(lamp))
        });
        let (mut used, mut fresh): (Vec<_>, Vec<_>) = legal.partition(|&switch| avoid.has(switch));
        if let Some(switch) = self.dice.draw(&mut fresh).or_else(|| self.dice.draw(&mut used)) {
            puzzle.start.flip(board.flips(switch));
            avoid.flip(switch);
        }
    }

    /// Pays for a try, in proportion to the work of a proof. `None` once patience is spent.
    pub fn pay(&mut self, cost: u64) -> Option<()> {
        *self.patience = self.patience.saturating_sub(cost);
        (*self.patience > 0).then_some(())
    }

    fn minimum(&mut self, puzzle: &Puzzle) -> Option<(usize, SwitchSet)> {
        let switches = self.solver.board().switches().len();
        let least = if puzzle.rule.is_ordered() { LIT_ONLY_COST } else { 1 };
        self.pay((self.solver.full_cost() >> STEPS_PER_UNIT_BITS).clamp(least, GREATEST_COST))?;
        match self.solver.solve(puzzle) {
            Outcome::Solved(solution) => Some((solution.key.len(), SwitchSet::of(switches, solution.key))),
            _ => self.pay(UNPROVEN_COST).map(|()| (0, SwitchSet::none(switches))),
        }
    }

    /// Scrambles with PAR presses. That can only fall short, so it then keeps every further press
    /// that does not lower the minimum, until PAR is met or it is time to start afresh.
    ///
    /// The outer `None` means that patience is spent, and the inner one that this try fell short.
    pub fn climb(&mut self) -> Option<Option<Puzzle>> {
        let board = self.solver.board();
        let (mut puzzle, mut used) = (
            with_target(board, &board.no_lamps(), self.request, self.dice),
            SwitchSet::none(board.switches().len()),
        );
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
