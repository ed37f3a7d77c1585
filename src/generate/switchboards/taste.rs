//! What is wrong with an arrangement, as one number. A good one has 0.

use super::cells::Cells;
use super::course::{Course, HardStep};
use super::pace::{LONGEST_RUN, Pace, misplacement};

// The weights are a judgement, tuned so that the search ends soon. A fault that would spoil a card weighs more than
// a few that would only dull it.

/// For getting stuck at all, and then for each switch that stays open.
const STUCK: [usize; 2] = [30, 6];
/// For each switch too many or too few.
const COUNT: usize = 10;
/// For each lamp that no switch flips.
const IDLE: usize = 10;
/// For having no lamp to begin at.
const NO_OPENING: usize = 30;
/// For each lamp with just one switch, beyond the few that are welcome.
const GIVEAWAY: usize = 2;
/// For each step too many or too few of the grade's own kind, and of the lesser kind.
const PACE: [usize; 2] = [6, 4];
/// For each single lamp too many in a run, and each step by which the last hard one is out of place.
const SPREAD: usize = 3;
/// For each switch too many that must be seen to cancel, and for lamps that are far apart.
const STRAIN: usize = 2;
/// For each third of the solve in which no spare lamp is finished.
const LATE_CHECK: usize = 2;

/// With fewer switches than this, one more or fewer makes another kind of puzzle.
const LOOSE_FROM: usize = 15;
/// One giveaway is welcome for this many switches.
const SWITCHES_PER_GIVEAWAY: usize = 8;
/// The most open switches that two lamps should share, and that three should.
const MOST_SHARED: [usize; 2] = [3, 4];
/// A solve should have got going before its first hard step.
const LEAST_OPENING: usize = 2;

/// What a search aims for.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub pace: Pace,
    /// Whether even the steps of three lamps must be just so many. They are rare, and in a symmetric arrangement they
    /// mostly come in twos.
    pub is_exact: bool,
}

/// The faults of an arrangement, or `None` as soon as they pass a limit. Most counts may be off by one.
pub(super) fn faults<const WORDS: usize>(
    course: &mut Course<WORDS>,
    switches: Cells<WORDS>,
    Wish { pace, is_exact }: Wish,
    limit: usize,
) -> Option<usize> {
    let within = |faults: usize| (faults <= limit).then_some(faults);
    let steps = switches.len();
    let mut faults =
        within(COUNT * steps.abs_diff(pace.steps).saturating_sub(usize::from(pace.steps >= LOOSE_FROM)))?;
    let lamps = course.site.all & !switches;
    course.begin(switches);
    faults = within(faults + at_first_sight(course, lamps, pace))?;

    course.take_singles(lamps);
    let (mut counts, mut run_begins, mut last_hard) = ([0; 2], 0, 0);
    while let Some(step) = course.take_hard_step(pace.grade) {
        faults = within(
            faults + strain(course, &step) + SPREAD * (step.at - run_begins).saturating_sub(LONGEST_RUN),
        )?;
        if run_begins == 0 {
            faults += SPREAD * LEAST_OPENING.saturating_sub(step.at);
        }
        counts[pace.grade - step.size] += 1;
        run_begins = step.at + 1;
        if step.size == pace.grade {
            last_hard = step.at;
        }
    }
    if course.undecided() > 0 {
        faults += STUCK[0] + STUCK[1] * course.undecided();
    }
    if pace.grade > 1 {
        let slack = usize::from(pace.grade > 2 && !is_exact && counts[0] > 0);
        faults += PACE[0] * pace.hard.abs_diff(counts[0]).saturating_sub(slack);
        faults += PACE[1] * pace.lesser.abs_diff(counts[1]).saturating_sub(1);
        faults += SPREAD
            * ((course.order.len() - run_begins).saturating_sub(LONGEST_RUN)
                + misplacement(last_hard, steps));
    }
    within(within(faults)? + LATE_CHECK * thirds_without_a_check(course))
}

fn at_first_sight<const WORDS: usize>(course: &Course<WORDS>, lamps: Cells<WORDS>, pace: Pace) -> usize {
    let (mut idle, mut giveaways) = (0, 0_usize);
    for lamp in lamps {
        idle += usize::from(course.reach[lamp].is_empty());
        giveaways += usize::from(course.reach[lamp].sole().is_some());
    }
    let opening = if giveaways == 0 { NO_OPENING } else { 0 };
    IDLE * idle + opening + GIVEAWAY * giveaways.saturating_sub(2 + pace.steps / SWITCHES_PER_GIVEAWAY)
}

fn strain<const WORDS: usize>(course: &Course<WORDS>, step: &HardStep<WORDS>) -> usize {
    let mut lamps = step.lamps;
    let is_far = lamps.any(|lamp| !(step.lamps & !course.site.close[lamp]).is_empty());
    STRAIN * (step.shared.saturating_sub(MOST_SHARED[step.size - 2]) + usize::from(is_far))
}

/// A spare lamp shows a slip once its last switch is decided. Where there are few, one before the last third will do.
fn thirds_without_a_check<const WORDS: usize>(course: &Course<WORDS>) -> usize {
    let (mut unfinished, mut decided, mut thirds_with_one) = (course.spare, Cells::NONE, 0);
    for third in course.order.chunks(course.order.len().div_ceil(3).max(1)).take(2) {
        decided = decided | Cells::of(third.iter().copied());
        let finished = Cells::of(unfinished.filter(|&lamp| (course.reach[lamp] & !decided).is_empty()));
        thirds_with_one += usize::from(!finished.is_empty());
        unfinished = unfinished & !finished;
    }
    (course.spare.len() / 2).min(2).saturating_sub(thirds_with_one)
}
