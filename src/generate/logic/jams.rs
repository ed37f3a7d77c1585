//! Which switches to jam.
//!
//! All are jammed at first. Some knots are freed, and then the others in random order, for as long as the
//! steps still decide everything. The jams are then moved about, one at a time, towards a better chain.

use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::knots;
use crate::generate::dice::Dice;
use crate::puzzle::{Board, LampSet, SwitchSet};
use crate::reason::{Chain, Position, Reach};
use crate::solve::Budget;

// A chain's faults add up to its cost. The weights were set by comparing the chains that they give on grids
// from 4 × 4 to 10 × 10.

/// For a solve that is one routine stretch. Each stretch counts by the square of its share, so that a solve
/// in three even stretches costs a third of this.
const ALL_ROUTINE: usize = 150;
/// The ladder and the class sets depend on the number of hard steps, so that outweighs the rest.
const PER_HARD_STEP_AMISS: usize = 60;
/// The lesser steps matter less, but more than a jam does.
const PER_LESSER_STEP_AMISS: usize = 35;
/// One more jam is worth it only if it cuts about a tenth of the solve from the longest stretch.
const PER_JAM: usize = 15;
/// For each row or column between the lamps of a hard step: a wide one is hard to spot, and no better for it.
const PER_UNIT_OF_WIDTH: usize = 2;
/// For a hard step in a corner. Those are by far the commonest, and a player would soon look nowhere else.
const PER_CORNER: usize = 20;
/// A move is kept if it raises the cost by less than a random part of this. That is enough to add a jam now
/// and then, which is how the search gets from one good chain to another.
const LEEWAY: usize = 20;

/// The moves that are tried, by grade. Grade 1 has only its jams to improve, and chains of grade 3 are rare.
const MOVES: [usize; 3] = [100, 200, 500];
/// A chain may have this many more jams than the fewest that the search met, and one more for every so many
/// switches. Past that, too little is left of the puzzle.
const SPARE_JAMS: usize = 2;
const SWITCHES_PER_SPARE_JAM: usize = 20;

/// Some jams that give the wanted grade.
#[derive(Clone)]
pub(super) struct Jams {
    pub jammed: SwitchSet,
    pub effort: Effort,
    cost: usize,
}

/// One search on one board.
pub(super) struct Search<'a> {
    pub wanted: Effort,
    /// How many times the usual number of moves to try.
    pub care: usize,
    /// The lamps at which hard steps are unwelcome.
    pub corners: LampSet,
    /// A further cost for some jams, such as those of an earlier card.
    pub staleness: &'a dyn Fn(&SwitchSet) -> usize,
    pub dice: &'a mut Dice,
    pub budget: &'a mut Budget,
}

impl Search<'_> {
    /// All the jams of the wanted grade that it meets, best first.
    pub fn run(mut self, board: &Board) -> Vec<Jams> {
        let reach = Reach::new(board);
        let blank = Position::new(&reach);
        let mut met = FxHashMap::default();
        let mut jammed = self.free_at_random(&blank);
        let mut cost = self.cost(&blank, &jammed, &mut met);
        for _ in 0..self.care * MOVES[self.wanted.grade - 1] {
            let moved = self.moved(&reach, &jammed);
            let moved_cost = self.cost(&blank, &moved, &mut met);
            if moved_cost < cost.saturating_add(self.dice.below(LEEWAY)) {
                (jammed, cost) = (moved, moved_cost);
            }
        }
        let mut found: Vec<Jams> = met.into_values().flatten().collect();
        found.retain(|jams| jams.effort.reaches_its_grade());
        let fewest = found.iter().map(|jams| jams.jammed.count()).min().unwrap_or(0);
        let most = fewest + SPARE_JAMS + board.switches().len() / SWITCHES_PER_SPARE_JAM;
        found.retain(|jams| jams.jammed.count() <= most);
        // Many have one cost. In a fixed order, the jams of every card would lie in the first rows.
        found.sort_unstable_by(|a, b| a.jammed.cmp(&b.jammed));
        let mut shuffled: Vec<_> = self.dice.shuffled(found).collect();
        shuffled.sort_by_key(|jams| jams.cost);
        shuffled
    }

    fn free_at_random(&mut self, blank: &Position) -> SwitchSet {
        let mut jammed = knots::tie(blank, self.wanted, self.dice, self.budget);
        let mut waiting: Vec<_> = jammed.iter().collect();
        while let Some(switch) = self.dice.draw(&mut waiting) {
            jammed.set(switch, false);
            let effort = Effort::with_jams(blank, &jammed, self.wanted.grade, self.budget);
            jammed.set(switch, effort.is_none_or(|effort| effort.hard > self.wanted.hard));
        }
        jammed
    }

    /// The jams with one more, one fewer, or one that has gone to a switch nearby or anywhere.
    fn moved(&mut self, reach: &Reach, jammed: &SwitchSet) -> SwitchSet {
        let mut moved = jammed.clone();
        let anywhere = self.dice.below(reach.board().switches().len());
        if jammed.is_empty() {
            moved.set(anywhere, true);
            return moved;
        }
        let from = self.dice.member(jammed);
        let (freed, taken) = match self.dice.below(5) {
            0 => (None, Some(anywhere)),
            1 => (Some(from), None),
            2 => (Some(from), Some(anywhere)),
            _ => {
                let lamp = self.dice.member(reach.board().flips(from));
                (Some(from), Some(self.dice.member(reach.switches(lamp))))
            }
        };
        freed.into_iter().for_each(|switch| moved.set(switch, false));
        taken.into_iter().for_each(|switch| moved.set(switch, true));
        moved
    }

    /// The cost of some jams, which is the greatest number if the steps get stuck.
    fn cost(
        &mut self,
        blank: &Position,
        jammed: &SwitchSet,
        met: &mut FxHashMap<SwitchSet, Option<Jams>>,
    ) -> usize {
        let jams = met.entry(jammed.clone()).or_insert_with(|| self.judge(blank, jammed));
        jams.as_ref().map_or(usize::MAX, |jams| jams.cost)
    }

    fn judge(&mut self, blank: &Position, jammed: &SwitchSet) -> Option<Jams> {
        let grade = self.wanted.grade;
        let chain = Chain::forced(blank.with_decided(jammed, self.budget), grade, self.budget)?;
        let steps = chain.steps();
        let effort = Effort::of(chain.tally(), grade);
        let routine: usize =
            steps.split(|step| step.lamps.len() > 1).map(|stretch| stretch.len().pow(2)).sum();
        let widths: usize = steps.iter().map(|step| blank.reach().width(&step.lamps)).sum();
        let hard_steps = steps.iter().filter(|step| step.lamps.len() > 1);
        let in_corners =
            hard_steps.filter(|step| step.lamps.iter().any(|&lamp| self.corners.has(lamp))).count();
        let cost = (ALL_ROUTINE * routine).checked_div(steps.len().pow(2))?
            + PER_HARD_STEP_AMISS * effort.hard.abs_diff(self.wanted.hard)
            + PER_LESSER_STEP_AMISS * effort.lesser.abs_diff(self.wanted.lesser)
            + PER_JAM * jammed.count()
            + PER_UNIT_OF_WIDTH * widths
            + PER_CORNER * in_corners
            + (self.staleness)(jammed);
        Some(Jams { jammed: jammed.clone(), effort, cost })
    }
}

/// The lamps that the fewest switches reach, unless that is all of them.
pub(super) fn corners(board: &Board) -> LampSet {
    let reached_by: Vec<_> = board.switches_by_lamp().iter().map(Vec::len).collect();
    let (fewest, most) = (reached_by.iter().min(), reached_by.iter().max());
    let corners = (0..board.lamps()).filter(|&lamp| Some(&reached_by[lamp]) == fewest && fewest < most);
    LampSet::of(board.lamps(), corners)
}
