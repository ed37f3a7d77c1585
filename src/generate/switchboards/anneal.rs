//! One search for an arrangement: it turns a cell or two between lamp and switch, and keeps what is not much worse.

use super::cells::Cells;
use super::course::Course;
use super::site::Site;
use super::taste::{Wish, faults};
use crate::generate::dice::Dice;

/// A move that adds this many faults is taken half of the time. Colder searches get stuck at grade 3.
const WARMTH: usize = 5;
/// The per cent of moves in which a lamp and a switch trade places, and of those in which they are neighbours.
const TRADES: [usize; 2] = [80, 70];
/// One more fault is put up with after this many moves for each cell.
const PATIENCE: usize = 10;
/// A search ends after this many moves for each cell, since a fresh one is then likelier to succeed.
const MOVES_PER_CELL: usize = 60;
/// That is at most this many in all, which take about a second on the largest board.
const MOST_MOVES: usize = 10_000;

/// The switches of a good arrangement. Each cell holds what its partner does.
///
/// It begins with none, and so comes to a full board by way of ones that can be solved.
pub(super) fn anneal<const WORDS: usize>(
    site: &Site<WORDS>,
    partners: &[usize],
    wish: Wish,
    dice: &mut Dice,
) -> Cells<WORDS> {
    let mut course = Course::on(site);
    let mut now = (Cells::NONE, usize::MAX / 2);
    let mut best = now;
    for moves in 0..MOST_MOVES.min(MOVES_PER_CELL * partners.len()) {
        let switches = now.0 ^ turned(site, partners, now.0, dice);
        if let Some(faults) = faults(&mut course, switches, wish, now.1 + WARMTH * dice.heads_in_a_row()) {
            now = (switches, faults);
        }
        if now.1 < best.1 {
            best = now;
        }
        if best.1 <= moves / (PATIENCE * partners.len()) {
            break;
        }
    }
    best.0
}

/// The cells that one move turns.
fn turned<const WORDS: usize>(
    site: &Site<WORDS>,
    partners: &[usize],
    switches: Cells<WORDS>,
    dice: &mut Dice,
) -> Cells<WORDS> {
    let cell = dice.below(partners.len());
    let unlike = if switches.has(cell) { !switches } else { switches };
    let mut others = unlike & if dice.below(100) < TRADES[1] { site.around[cell] } else { site.all };
    let is_trade = !others.is_empty() && dice.below(100) < TRADES[0];
    let other = if is_trade { others.nth(dice.below(others.len())) } else { None };
    Cells::of([cell].into_iter().chain(other).flat_map(|cell| [cell, partners[cell]]))
}
