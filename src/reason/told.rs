//! Which switches to give away when no step applies, so that few need be.
//!
//! The fewest is hard to find in general. This search tells one more switch at a time, in every way, and
//! goes on from the positions that got furthest.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::position::Position;
use super::step::HIGHEST_GRADE;
use crate::solve::Budget;

/// The positions that are kept are this many over the cube of the open switches, since each position has
/// that many ways on, each way takes work for each switch, and more switches need more rounds. That keeps
/// 256 on a 5 × 5 grid and 85 on a 6 × 6 one, and takes about a tenth of a second.
const EFFORT: usize = 4_000_000;
/// A small board needs no more than this many, since it has few ways to choose.
const MOST_KEPT: usize = 500;
/// Up to this many open switches, each is tried.
const ALL_TRIED_UP_TO: usize = 128;
/// With more, only this many are: those at the lamps that are nearest to a step.
const TRIED_OF_MANY: usize = 24;
/// Divided by a lamp's open switches, this says how near that lamp is to a step. It only has to be large.
const NEARNESS: usize = 1 << 16;

/// A position, with how it was reached.
#[derive(Clone)]
struct Attempt<'a> {
    position: Position<'a>,
    told: Vec<usize>,
    triples: usize,
    pairs: usize,
}

/// A few switches to tell, in order, after which steps decide the rest. If the budget runs out, the list
/// ends early.
pub(super) fn fewest_told(stuck: &Position, budget: &mut Budget) -> Vec<usize> {
    let kept = (EFFORT / stuck.open().count().pow(3).max(1)).clamp(1, MOST_KEPT);
    let mut attempts = vec![Attempt { position: stuck.clone(), told: Vec::new(), triples: 0, pairs: 0 }];
    while !attempts[0].position.is_finished() && !budget.is_spent() {
        let mut longer = Vec::new();
        for attempt in &attempts {
            for switch in worth_telling(&attempt.position) {
                longer.push(attempt.telling(switch, budget));
            }
        }
        longer.sort_by_cached_key(Attempt::rank);
        let mut seen = FxHashSet::default();
        longer.retain(|attempt| seen.len() < kept && seen.insert(attempt.position.open().clone()));
        attempts = longer;
    }
    attempts.swap_remove(0).told
}

/// An open switch at a lamp that has the fewest, found without any search.
pub(super) fn handiest(position: &Position) -> Option<usize> {
    position.open().iter().min_by_key(|&switch| fewest_open_beside(position, switch))
}

fn worth_telling(position: &Position) -> Vec<usize> {
    let mut switches: Vec<_> = position.open().iter().collect();
    if switches.len() > ALL_TRIED_UP_TO {
        switches.sort_by_cached_key(|&switch| fewest_open_beside(position, switch));
        switches.truncate(TRIED_OF_MANY);
    }
    switches
}

/// The fewest open switches that any lamp of this switch has.
fn fewest_open_beside(position: &Position, switch: usize) -> usize {
    let lamps = position.reach().lamps(switch).iter();
    lamps.map(|&lamp| position.open_at(lamp)).min().unwrap_or(usize::MAX)
}

impl Attempt<'_> {
    fn telling(&self, switch: usize, budget: &mut Budget) -> Self {
        let mut next = self.clone();
        next.told.push(switch);
        next.position.decide(switch);
        let tally = next.position.settle(HIGHEST_GRADE, budget);
        next.triples += tally.with_lamps(3);
        next.pairs += tally.with_lamps(2);
        next
    }

    /// Less is better: the fewest open switches, then lamps that are nearest to a step, then the easiest way.
    fn rank(&self) -> impl Ord + use<> {
        let lamps = 0..self.position.reach().board().lamps();
        let nearness: usize = lamps.map(|lamp| NEARNESS / (1 + self.position.open_at(lamp))).sum();
        (self.position.open().count(), Reverse(nearness), self.triples, self.pairs)
    }
}
