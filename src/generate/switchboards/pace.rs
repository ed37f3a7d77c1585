//! How many steps of each kind a card should have, and how they should be spread.

use crate::reason::{Grade, Step};

/// One cell in this many is a spare lamp, which shows a slip.
const CELLS_PER_SPARE: usize = 10;
/// The per cent of its steps that are hard, in the first and in the last card of a ladder. With fewer, runs of
/// single lamps grow dull; with more, hard steps would have to come in a row.
const HARD_SHARE: [usize; 2] = [15, 27];
/// At grade 3, the per cent that take three lamps.
const TRIPLE_SHARE: [usize; 2] = [5, 13];
/// Each of those takes a long search, so even the largest board has no more than this many.
const MOST_TRIPLES: usize = 6;
/// More single lamps in a row than this are bookkeeping.
pub(super) const LONGEST_RUN: usize = 8;
/// With fewer switches open at a hard step, counting the rings that are left would do in its place.
const LEAST_OPEN: usize = 4;

/// What is asked of an arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pace {
    pub grade: Grade,
    /// The steps that take as many lamps as the grade. Grade 1 has none.
    pub hard: usize,
    /// At grade 3, the steps of two lamps.
    pub lesser: usize,
    /// All steps, which is one for each switch.
    pub steps: usize,
}

impl Pace {
    /// What to ask of the card at a position among so many of one grade, on a board of so many cells.
    pub fn on_ladder(cells: usize, grade: Grade, position: usize, cards: usize) -> Self {
        let steps = ((cells - (cells / CELLS_PER_SPARE).max(1)) / 2).max(1);
        // Each card stands in the middle of its stretch of the ladder, so a lone one is of middling difficulty.
        let share = |[first, last]: [usize; 2]| {
            let hundredths = steps * (first * 2 * cards + (last - first) * (2 * position + 1)) / (2 * cards);
            ((hundredths + 50) / 100).max(1)
        };
        let (hard, lesser) = match grade {
            1 => (0, 0),
            2 => (share(HARD_SHARE), 0),
            _ => {
                let triples = share(TRIPLE_SHARE).min(MOST_TRIPLES);
                (triples, share(HARD_SHARE).saturating_sub(triples).max(1))
            }
        };
        Self { grade, hard, lesser, steps }
    }

    /// That of a chain, if it is taken to have this grade.
    pub fn of(chain: &[Step], grade: Grade) -> Self {
        let with = |lamps: usize| chain.iter().filter(|step| step.lamps.len() == lamps && lamps > 1).count();
        Self { grade, hard: with(grade), lesser: with(grade - 1), steps: chain.len() }
    }
}

/// By how many steps the last hard one comes too early or too late, when so many of all steps come before it. It
/// belongs in the last third, unless the board is too small for that.
pub(super) fn misplacement(before: usize, steps: usize) -> usize {
    let latest = steps.saturating_sub(LEAST_OPEN);
    let earliest = (2 * steps).div_ceil(3).min(latest.saturating_sub(1));
    earliest.saturating_sub(before) + before.saturating_sub(latest)
}

/// Whether a chain opens with a single lamp, has no long run of those, and keeps a hard step for its end.
pub(super) fn is_well_spread(chain: &[Step], grade: Grade) -> bool {
    if grade == 1 {
        return true;
    }
    let last = chain.iter().rposition(|step| step.lamps.len() == grade);
    chain[0].lamps.len() == 1
        && chain.split(|step| step.lamps.len() > 1).all(|run| run.len() <= LONGEST_RUN)
        && last.is_some_and(|last| misplacement(last, chain.len()) == 0)
}
