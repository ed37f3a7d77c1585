//! Hard steps that come late in a solve.
//!
//! A *knot* is a set of switches of which no lamp has just one. However the rest is decided, single lamps
//! can't get into it, so a solve must stop there for a hard step. The smaller the knot, the later that is.

use super::effort::Effort;
use crate::generate::dice::Dice;
use crate::puzzle::{LampSet, SwitchSet};
use crate::reason::{Position, Reach};
use crate::solve::Budget;

/// The knots that are tried for each hard step, by grade. Few of them need three lamps.
const TRIES: [usize; 3] = [0, 10, 30];
/// Hard steps that come in a row count as this many more switches each, when knots are compared.
const SWITCHES_PER_STEP: usize = 4;
/// Switches that leave equally many lamps alone are chosen among by a die with this many sides.
const SIDES: usize = 4;

/// Jams that leave only some knots open, one within another, with no more hard steps than are wanted.
pub(super) fn tie(blank: &Position, wanted: Effort, dice: &mut Dice, budget: &mut Budget) -> SwitchSet {
    let mut jammed = blank.open().clone();
    let mut hard = 0;
    while hard < wanted.hard && !jammed.is_empty() {
        let mut fit = Vec::new();
        for _ in 0..TRIES[wanted.grade - 1] {
            let Some(larger) = grow(blank.reach(), &jammed, dice, budget) else { continue };
            let effort = Effort::with_jams(blank, &larger, wanted.grade, budget);
            if let Some(effort) = effort.filter(|effort| (hard + 1..=wanted.hard).contains(&effort.hard)) {
                fit.push((larger, effort.hard));
            }
        }
        let size = |(larger, hard): &(SwitchSet, usize)| jammed.distance(larger) + SWITCHES_PER_STEP * hard;
        let Some(smallest) = fit.into_iter().min_by_key(size) else { break };
        (jammed, hard) = smallest;
    }
    jammed
}

/// Frees one jammed switch, and then as few more as it can, until no lamp has just one that is open.
fn grow(reach: &Reach, jammed: &SwitchSet, dice: &mut Dice, budget: &mut Budget) -> Option<SwitchSet> {
    let lamps = reach.board().lamps();
    let mut jammed = jammed.clone();
    let mut open_at: Vec<_> =
        (0..lamps).map(|lamp| reach.switches(lamp).count() - reach.switches(lamp).shared(&jammed)).collect();
    let mut lone = LampSet::none(lamps);
    let mut freed = dice.member(&jammed);
    loop {
        jammed.set(freed, false);
        for &lamp in reach.lamps(freed) {
            open_at[lamp] += 1;
            lone.set(lamp, open_at[lamp] == 1);
        }
        if lone.is_empty() {
            return Some(jammed);
        }
        let companions = reach.switches(dice.member(&lone)) & &jammed;
        freed = companions.iter().min_by_key(|&switch| {
            budget.charge(reach.lamps(switch).len() as u64);
            (lone_lamps_added(reach.lamps(switch), &open_at), dice.below(SIDES))
        })?;
    }
}

/// How many more lamps have just one open switch, once a switch with these lamps is freed.
fn lone_lamps_added(lamps: &[usize], open_at: &[usize]) -> isize {
    let changes = lamps.iter().map(|&lamp| match open_at[lamp] {
        0 => 1,
        1 => -1,
        _ => 0,
    });
    changes.sum()
}
