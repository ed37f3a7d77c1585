//! Chooses which switches of an arrangement are pressed, and so which lamps shine.

use super::arrangement::Arrangement;
use crate::generate::dice::Dice;
use crate::generate::syllabus::LEAST_PAR;
use crate::puzzle::LampSet;

/// The keys that are drawn for one card, unless one without faults comes sooner.
const DRAWS: usize = 48;
/// The per cent of its switches that a key presses, unless a PAR is asked for.
const PRESSED_SHARE: [usize; 2] = [40, 55];
/// After the last hard step, this many rings and this many crosses are still to come. With fewer of either, the PAR
/// would tell where they go.
const LEAST_OF_EACH: usize = 2;
/// Neither the lit lamps nor the dark ones should be more than this many per cent of all.
const MOST_OF_A_KIND: usize = 62;
/// Nor should more than this many per cent of the lamps that share a side be alike.
const MOST_ALIKE: usize = 60;

/// With fewer hard steps than this, a solver could count on the last to end otherwise than those before it.
const VARIED_FROM: usize = 5;

/// What a card needs of its key.
#[derive(Clone, Copy)]
pub(super) struct KeyOrder {
    pub par: Option<usize>,
    /// Whether its switches get letters, which must not spell their word in one run.
    pub is_lettered: bool,
}

/// The best key that is drawn, in rising order. `uses` tells how often others have had one, or `None` if it can't be had.
pub(super) fn choose(
    arrangement: &Arrangement,
    order: KeyOrder,
    mut uses: impl FnMut(&[usize]) -> Option<usize>,
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let neighbours = neighbours(arrangement);
    let mut best: Option<([usize; 2], Vec<usize>)> = None;
    for _ in 0..DRAWS {
        let par = order.par.unwrap_or_else(|| usual_par(arrangement.chain.len(), dice));
        let key = draw(arrangement, par, dice);
        let lit = arrangement.board.effect(&key);
        let is_one_run = order.is_lettered && key.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let faults = unevenness(arrangement, &lit, &neighbours)
            + sameness(arrangement, &key)
            + usize::from(is_one_run);
        if lit.is_empty() || best.as_ref().is_some_and(|(fewest, _)| *fewest <= [0, faults]) {
            continue;
        }
        let Some(uses) = uses(&key) else { continue };
        if [uses, faults] == [0, 0] {
            return Some(key);
        }
        if best.as_ref().is_none_or(|(fewest, _)| [uses, faults] < *fewest) {
            best = Some(([uses, faults], key));
        }
    }
    best.map(|(_, key)| key)
}

fn usual_par(switches: usize, dice: &mut Dice) -> usize {
    let [least, most] =
        PRESSED_SHARE.map(|share| ((switches * share + 50) / 100).max(LEAST_PAR).min(switches));
    least + dice.below(most - least + 1)
}

/// Some presses at random, but for those that keep the last hard step needed.
fn draw(arrangement: &Arrangement, par: usize, dice: &mut Dice) -> Vec<usize> {
    let mut switches: Vec<_> = arrangement.chain.iter().map(|step| step.switch).collect();
    let last_hard = arrangement.chain.iter().rposition(|step| step.lamps.len() > 1);
    let mut late = switches.split_off(last_hard.unwrap_or(switches.len()));
    let mut key: Vec<_> = std::iter::from_fn(|| dice.draw(&mut late)).take(LEAST_OF_EACH.min(par)).collect();
    for _ in 0..LEAST_OF_EACH.min(arrangement.chain.len() - par) {
        dice.draw(&mut late);
    }
    switches.append(&mut late);
    let missing = par - key.len();
    key.extend(std::iter::from_fn(|| dice.draw(&mut switches)).take(missing));
    key.sort_unstable();
    key
}

/// The pairs of lamps that share a side.
fn neighbours(arrangement: &Arrangement) -> Vec<[usize; 2]> {
    let (geometry, lamps) = (arrangement.board.geometry(), arrangement.board.lamps());
    let pairs = (0..lamps).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
    pairs.filter(|&[a, b]| geometry.apart(a, b) == Some(1)).collect()
}

/// How many lamps are too many of their kind, and how many neighbours too many are alike.
fn unevenness(arrangement: &Arrangement, lit: &LampSet, neighbours: &[[usize; 2]]) -> usize {
    let lamps = arrangement.board.lamps();
    let alike = neighbours.iter().filter(|&&[a, b]| lit.has(a) == lit.has(b)).count();
    lit.count().max(lamps - lit.count()).saturating_sub((lamps * MOST_OF_A_KIND).div_ceil(100))
        + alike.saturating_sub((neighbours.len() * MOST_ALIKE).div_ceil(100))
}

/// An easy card should begin with a ring, and many hard steps should not all end alike.
fn sameness(arrangement: &Arrangement, key: &[usize]) -> usize {
    let hard = arrangement.chain.iter().filter(|step| step.lamps.len() > 1);
    let rings = hard.clone().filter(|step| key.contains(&step.switch)).count();
    usize::from(match hard.count() {
        0 => !key.contains(&arrangement.chain[0].switch),
        steps => steps >= VARIED_FROM && (rings == 0 || rings == steps),
    })
}
