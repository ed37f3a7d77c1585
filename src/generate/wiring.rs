//! New wirings in the spirit of Lights at Closing: switches of two or three lamps, every pattern
//! reachable where there are switches enough, and few lamps that only one switch flips.

use super::dice::Dice;
use crate::error::{Error, Problem, counted, letters};
use crate::format::limits;
use crate::puzzle::{Board, Geometry, LampSet};

/// Whole wirings are tried until they add up to this many switches, so small boards get most choice.
const SWITCHES_TRIED: usize = 400;
/// A lamp's place in the queue: this much for each switch that flips it, and some chance.
const PER_USE: usize = 1000;
/// That chance is a little more than one use, so the least used lamps nearly always come first.
const CHANCE: usize = 1500;
/// Each switch that adds nothing gives chance half a use more, until other lamps come up.
const CHANCE_PER_FAILURE: usize = 500;
/// After this many failures the small switches are likely used up, and one more lamp is allowed.
const FAILURES_PER_SIZE: usize = 60;

/// With fewer switches than lamps, a switch still has at most this many.
const WIDEST_TO_COVER: usize = 3;

/// Invents a board. With fewer switches than lamps, some patterns are out of reach, but no lamp is.
pub fn invent(lamps: usize, switches: usize, seed: u64) -> Result<Board, Error> {
    check_size(lamps, switches)?;
    let mut dice = Dice::new(seed, u64::MAX);
    let boards = (0..(SWITCHES_TRIED / switches).max(1)).map(|_| wire(lamps, switches, &mut dice));
    Ok(boards.min_by_key(|board| board.giveaways().len()).expect("at least one try"))
}

/// A board of numbered lamps, whose switches are lettered.
pub(super) fn lettered(lamps: usize, switches: impl IntoIterator<Item = LampSet>) -> Board {
    let named = switches.into_iter().enumerate().map(|(index, flips)| (letters(index), flips));
    Board::listed(Geometry::numbered(lamps), named)
}

/// Refuses numbers for which no wiring can be invented.
pub(super) fn check_size(lamps: usize, switches: usize) -> Result<(), Error> {
    limits::check(lamps, limits::LAMPS, "lamps", "order fewer")?;
    limits::check(switches, limits::SWITCHES, "switches", "order fewer")?;
    let refuse = |cause: String, fix: &str| Err(Error::refusal([Problem::new(cause, fix)]));
    let different = (1 << lamps.min(20)) - lamps.min(20) - 1;
    if lamps < 3 {
        return refuse(
            "under three lamps, only one-lamp switches reach every pattern".into(),
            "order 3 lamps or more",
        );
    }
    if switches * WIDEST_TO_COVER < lamps {
        return refuse(
            format!("{} of two or three lamps can't reach all {lamps} lamps", counted(switches, "switch")),
            &format!("order at least {} switches", lamps.div_ceil(WIDEST_TO_COVER)),
        );
    }
    if switches > different {
        return refuse(
            format!("{lamps} lamps allow just {different} different switches of two lamps or more"),
            "order fewer switches",
        );
    }
    Ok(())
}

fn wire(lamps: usize, switches: usize, dice: &mut Dice) -> Board {
    let (mut wired, mut uses, mut failures) = (Vec::<LampSet>::new(), vec![0; lamps], 0);
    // Indexed by lowest lamp; a switch is kept only if it adds to the rank, until that is full.
    let mut basis: Vec<Option<LampSet>> = vec![None; lamps];
    while wired.len() < switches {
        // The least used lamps come first. Failures loosen that, and at length allow larger switches.
        let mut size = (2 + dice.below(2 + failures / FAILURES_PER_SIZE)).min(lamps);
        // Where switches are scarce, the lamps that none flips yet can't be left to chance.
        let unflipped = uses.iter().filter(|&&count| count == 0).count();
        let must_cover = switches < lamps && unflipped > WIDEST_TO_COVER * (switches - wired.len() - 1);
        if must_cover {
            size = size.max(WIDEST_TO_COVER);
        }
        let mut queue: Vec<_> = (0..lamps)
            .map(|lamp| (uses[lamp] * PER_USE + dice.below(CHANCE + CHANCE_PER_FAILURE * failures), lamp))
            .collect();
        queue.sort_unstable();
        if must_cover {
            queue.sort_by_key(|&(_, lamp)| uses[lamp] > 0);
        }
        let flips = LampSet::of(lamps, queue[..size].iter().map(|&(_, lamp)| lamp));
        let mut rest = flips.clone();
        while let Some(row) = rest.first().and_then(|lamp| basis[lamp].as_ref()) {
            rest ^= row;
        }
        match rest.first() {
            Some(lamp) => basis[lamp] = Some(rest),
            None if wired.len() >= lamps && !wired.contains(&flips) => {}
            None => {
                failures += 1;
                continue;
            }
        }
        flips.iter().for_each(|lamp| uses[lamp] += 1);
        wired.push(flips);
        failures = 0;
    }
    lettered(lamps, wired)
}
