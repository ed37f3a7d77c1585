//! How much hard thinking a card takes, and how much a ladder asks for.

use crate::puzzle::{Board, SwitchSet};
use crate::reason::{Grade, Position, Tally};
use crate::solve::Budget;

/// More steps of two lamps than this make a card long, and no harder.
const MOST_PAIRS: usize = 6;
/// Each step of three lamps takes a long search, so even a large board has no more than this many.
const MOST_TRIPLES: usize = 4;

/// The hard steps of a chain. Cards are ordered by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub grade: Grade,
    /// The steps of the hardest kind. A single lamp is routine, so grade 1 has none.
    pub hard: usize,
    /// At grade 3, the steps of two lamps.
    pub lesser: usize,
}

impl Effort {
    /// The effort of some steps, for a card that is meant to have this grade. If it has a lower one, it has
    /// no hard step.
    pub fn of(tally: Tally, grade: Grade) -> Self {
        Self {
            grade,
            hard: if grade > 1 { tally.with_lamps(grade) } else { 0 },
            lesser: if grade > 2 { tally.with_lamps(2) } else { 0 },
        }
    }

    /// The effort with some jams, if steps up to the grade then decide everything. It takes the first step
    /// at hand, so it is quicker than a chain, and may count a hard step more or fewer.
    pub fn with_jams(
        blank: &Position,
        jammed: &SwitchSet,
        grade: Grade,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut position = blank.with_decided(jammed, budget);
        let tally = position.settle(grade, budget);
        position.is_finished().then(|| Self::of(tally, grade))
    }

    /// The top of a ladder: on a square grid, two hard steps for every three rows at grade 2, and one for
    /// every two at grade 3. More would have to come in a row. Even a small board is asked for two, so that
    /// its ladder rises if it can.
    pub fn hardest_on(board: &Board, grade: Grade) -> Self {
        let side = board.switches().len().isqrt();
        match grade {
            1 => Self::with_hard_steps(grade, 0),
            2 => Self::with_hard_steps(grade, ((2 * side + 1) / 3).clamp(2, MOST_PAIRS)),
            _ => Self::with_hard_steps(grade, (side / 2).clamp(2, MOST_TRIPLES)),
        }
    }

    /// What to ask of the card at a position among so many of one grade, from one hard step up to the top.
    pub fn on_ladder(board: &Board, grade: Grade, position: usize, cards: usize) -> Self {
        let top = Self::hardest_on(board, grade).hard;
        Self::with_hard_steps(grade, top.min(1 + position * top / cards))
    }

    /// Lesser steps keep pace with the hard ones, so that a ladder rises in both.
    fn with_hard_steps(grade: Grade, hard: usize) -> Self {
        Self { grade, hard, lesser: if grade > 2 { hard } else { 0 } }
    }

    /// Whether the chain really needs steps of its grade.
    pub fn reaches_its_grade(self) -> bool {
        self.grade == 1 || self.hard > 0
    }
}
