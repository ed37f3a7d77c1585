//! New wirings in the spirit of Lights at Closing: switches of two or three lamps, every pattern
//! reachable where there are switches enough, and few lamps that only one switch flips.

use super::dice::Dice;
use crate::error::{Error, Problem, counted, letters};
use crate::limits;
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
    limits::check(lamps, limits::LAMPS, "lamps", "ask for fewer")?;
    limits::check(switches, limits::SWITCHES, "switches", "ask for fewer")?;
    let refuse = |cause: String, fix: &str| Err(Error::refusal([Problem::new(cause, fix)]));
    // Twenty lamps allow far more switches than a board may have, so counting can stop there.
    let counted_lamps = lamps.min(20);
    let different = (1 << counted_lamps) - counted_lamps - 1;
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
            "ask for fewer switches",
        );
    }
    Ok(())
}

fn wire(lamps: usize, switches: usize, dice: &mut Dice) -> Board {
    let mut wired = Vec::<LampSet>::new();
    let mut uses = vec![0; lamps];
    let mut basis = Basis(vec![None; lamps]);
    let mut failures = 0;
    while wired.len() < switches {
        // Where switches are scarce, the lamps that none flips yet can't be left to chance.
        let unflipped = uses.iter().filter(|&&count| count == 0).count();
        let must_cover = switches < lamps && unflipped > WIDEST_TO_COVER * (switches - wired.len() - 1);
        let flips = choose_lamps(&uses, failures, must_cover, dice);
        // A switch must bring new patterns within reach. Once all are, it need only be unlike the others.
        let is_kept = basis.add(&flips) || (wired.len() >= lamps && !wired.contains(&flips));
        if !is_kept {
            failures += 1;
            continue;
        }
        flips.iter().for_each(|lamp| uses[lamp] += 1);
        wired.push(flips);
        failures = 0;
    }
    lettered(lamps, wired)
}

/// The lamps of a new switch. The least used come first. Failures loosen that, and at length allow larger switches.
fn choose_lamps(uses: &[usize], failures: usize, must_cover: bool, dice: &mut Dice) -> LampSet {
    let lamps = uses.len();
    let mut size = (2 + dice.below(2 + failures / FAILURES_PER_SIZE)).min(lamps);
    let chance = CHANCE + CHANCE_PER_FAILURE * failures;
    let mut queue: Vec<_> =
        (0..lamps).map(|lamp| (uses[lamp] * PER_USE + dice.below(chance), lamp)).collect();
    queue.sort_unstable();
    if must_cover {
        size = size.max(WIDEST_TO_COVER);
        queue.sort_by_key(|&(_, lamp)| uses[lamp] > 0);
    }
    LampSet::of(lamps, queue[..size].iter().map(|&(_, lamp)| lamp))
}

/// Patterns that together make all that the switches so far can, each kept under its lowest lamp.
struct Basis(Vec<Option<LampSet>>);

impl Basis {
    /// Takes in a switch, and tells whether it brings new patterns within reach.
    fn add(&mut self, flips: &LampSet) -> bool {
        let mut rest = flips.clone();
        while let Some(lamp) = rest.first() {
            let Some(known) = &self.0[lamp] else {
                self.0[lamp] = Some(rest);
                return true;
            };
            rest ^= known;
        }
        false
    }
}
