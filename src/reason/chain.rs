//! The order in which a person would decide a board's switches.

use rustc_hash::FxHashSet;

use super::position::Position;
use super::reach::Reach;
use super::step::{Grade, HIGHEST_GRADE, Step, Tally};
use super::told::{fewest_told, handiest};
use crate::puzzle::{Board, LampSet};
use crate::solve::Budget;

/// Of the hard steps at hand, this many of the plainest are followed up to see which leads furthest.
const FOLLOWED_UP: usize = 8;

/// Steps that decide each open switch once.
#[derive(Clone, Debug)]
pub struct Chain {
    steps: Vec<Step>,
    is_cut_short: bool,
}

impl Chain {
    /// The chain of a board, with as few switches told as a search can find.
    pub(super) fn of(board: &Board, limit: u64) -> Self {
        // The search has its own half of the work, so that it can't leave the steps without any.
        let mut for_search = Budget(Budget::of_limit(limit).0 / 2);
        let mut planned = Vec::new();
        Self::telling(board, limit, HIGHEST_GRADE, |position| {
            planned.retain(|&switch| position.open().has(switch));
            if planned.is_empty() {
                planned = fewest_told(position, &mut for_search);
            }
            planned.first().copied().or_else(|| handiest(position))
        })
    }

    /// The same up to the first switch that is told. From there it takes only single lamps, and
    /// no trouble to tell few, so it is quick.
    pub(super) fn rough(board: &Board, limit: u64) -> Self {
        Self::telling(board, limit, 1, handiest)
    }

    /// The steps that both of those begin with: all that come before a switch must be told.
    pub fn opening(board: &Board, limit: u64) -> Vec<Step> {
        Self::telling(board, limit, HIGHEST_GRADE, |_| None).steps
    }

    /// Where order matters no step applies, since a count can't show a second press. So each press of the key is
    /// told in its order, and after those the switches that are left alone.
    pub(super) fn in_order_of(key: &[usize], board: &Board) -> Self {
        let left_alone = (0..board.switches().len()).filter(|switch| !key.contains(switch));
        Self { steps: key.iter().copied().chain(left_alone).map(Step::told).collect(), is_cut_short: false }
    }

    /// The chain from a position, if steps up to this grade decide everything.
    pub fn forced(position: Position, grade: Grade, budget: &mut Budget) -> Option<Self> {
        let mut walk = Walk::new(position);
        walk.go_on(grade, budget);
        (walk.position.is_finished() && !budget.is_spent())
            .then_some(Self { steps: walk.steps, is_cut_short: false })
    }

    /// Whenever the steps run out, a switch is told, and steps up to the grade `then` go on from there.
    fn telling(
        board: &Board,
        limit: u64,
        then: Grade,
        mut choose: impl FnMut(&Position) -> Option<usize>,
    ) -> Self {
        let reach = Reach::new(board);
        let mut budget = Budget::of_limit(limit);
        let mut walk = Walk::new(Position::new(&reach));
        walk.go_on(HIGHEST_GRADE, &mut budget);
        while let Some(switch) = choose(&walk.position) {
            walk.take(Step::told(switch));
            walk.go_on(then, &mut budget);
        }
        Self { steps: walk.steps, is_cut_short: budget.is_spent() }
    }

    /// The steps in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the limit on work was met, so that a switch may be told although a step would decide it.
    pub(super) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// How many steps it has of each kind.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.steps.iter().for_each(|step| tally.add(step));
        tally
    }
}

/// A chain in the making.
struct Walk<'a> {
    position: Position<'a>,
    /// The lamps that only one switch reaches from the start. They need no counting, and so come first.
    giveaways: LampSet,
    steps: Vec<Step>,
}

impl<'a> Walk<'a> {
    fn new(position: Position<'a>) -> Self {
        let steps = Vec::with_capacity(position.open().count());
        Self { giveaways: position.lone_lamps().clone(), position, steps }
    }

    fn take(&mut self, step: Step) {
        self.position.decide(step.switch);
        self.steps.push(step);
    }

    /// Takes steps up to a grade until none applies.
    fn go_on(&mut self, grade: Grade, budget: &mut Budget) {
        while let Some(step) = self.lone_step().or_else(|| self.hard_step(grade, budget)) {
            self.take(step);
        }
    }

    fn lone_step(&self) -> Option<Step> {
        let lone = self.position.lone_lamps().iter();
        let lamp = lone.min_by_key(|&lamp| (!self.giveaways.has(lamp), self.gap(&[lamp])))?;
        Some(self.position.lone_step(lamp))
    }

    /// A hard step that leads nowhere would only lengthen the chain, so the one that opens most is taken.
    fn hard_step(&mut self, grade: Grade, budget: &mut Budget) -> Option<Step> {
        let mut steps = self.position.hard_steps(grade, budget);
        if steps.len() <= 1 {
            return steps.pop();
        }
        steps.sort_by_cached_key(|step| self.strain(step));
        let mut decided = FxHashSet::default();
        let different = steps.into_iter().filter(|step| decided.insert(step.switch));
        different.take(FOLLOWED_UP).min_by_key(|step| self.left_open_after(step, budget))
    }

    /// Less is plainer: lamps close together, then near the last step, then with few switches to compare.
    fn strain(&self, step: &Step) -> [usize; 3] {
        let compared = step.lamps.iter().map(|&lamp| self.position.open_at(lamp)).sum();
        [self.position.reach().width(&step.lamps), self.gap(&step.lamps), compared]
    }

    /// The switches that stay open after a step and all the simpler ones that follow from it.
    fn left_open_after(&self, step: &Step, budget: &mut Budget) -> usize {
        let mut position = self.position.clone();
        position.decide(step.switch);
        position.settle(step.lamps.len() - 1, budget);
        position.open().count()
    }

    /// How far some lamps are from those of the last step. After a told switch all steps are equally near,
    /// since each has one of its lamps.
    fn gap(&self, lamps: &[usize]) -> usize {
        self.steps.last().map_or(0, |last| self.position.reach().gap(&last.lamps, lamps))
    }
}
