//! The wiring as a matrix of remainders.

use std::sync::OnceLock;

use super::howell::{Pivot, Row, add_times, eliminate, gcd, times, with_origins};
use crate::puzzle::{Board, Lights};
use crate::solve::outcome::Obstacle;
use crate::solve::size::Size;

/// The result of elimination on a board.
pub struct Algebra {
    pub(super) states: u8,
    /// For each switch, a 1 for each lamp that it flips.
    pub(super) wiring: Vec<Row>,
    /// Changes that presses can make: what each adds to every lamp, and then its presses of every switch.
    pub(super) changes: Vec<Pivot>,
    /// Presses that change nothing. All such are sums of these.
    pub(super) quiet: Vec<Pivot>,
    /// Weights for the lamps, under which no press changes their sum.
    invariants: OnceLock<Vec<Pivot>>,
}

/// Some presses that change a lamp, and none before it.
pub struct Pass {
    /// That lamp.
    pub lamp: usize,
    /// The presses, in switch order.
    pub presses: Vec<usize>,
}

/// The pivots of some rows with their origins: first those that begin among the rows' own columns, and then
/// the origins of the sums that are all 0.
fn split(rows: Vec<Row>, states: u8) -> (Vec<Pivot>, Vec<Pivot>) {
    let width = rows[0].len();
    let pivots = eliminate(with_origins(rows), states);
    let (own, empty): (_, Vec<_>) = pivots.into_iter().partition(|pivot| pivot.column < width);
    let origins =
        empty.iter().map(|pivot| Pivot { column: pivot.column - width, row: pivot.row[width..].into() });
    (own, origins.collect())
}

/// A key that names each switch as often as a row says.
pub(super) fn presses(row: &[u8]) -> Vec<usize> {
    Lights::of(row).steps().collect()
}

impl Algebra {
    /// Eliminates, lamp by lamp.
    pub fn new(board: &Board) -> Self {
        let flips = board.switches().iter().map(|switch| Lights::only(switch.flips.clone()));
        let wiring = Vec::from_iter(flips.map(|lights| lights.states(board.lamps())));
        let states = board.states() as u8;
        let (changes, quiet) = split(wiring.clone(), states);
        Self { states, wiring, changes, quiet, invariants: OnceLock::new() }
    }

    fn lamps(&self) -> usize {
        self.wiring[0].len()
    }

    /// How many different gaps presses can close.
    pub fn solvable(&self) -> Size {
        Size::product(self.changes.iter().map(|pivot| (self.states / pivot.step()).into()))
    }

    /// How many keys each of those has, with no switch pressed as often as there are states.
    pub fn keys_each(&self) -> Size {
        Size::product(self.multiples())
    }

    /// For each of the quiet lists, how many of its multiples it takes to meet every key once.
    pub fn multiples(&self) -> impl Iterator<Item = usize> {
        self.quiet.iter().map(|pivot| (self.states / pivot.step()).into())
    }

    /// Lists of presses that change nothing. All such are made of these.
    pub fn quiet(&self) -> Vec<Vec<usize>> {
        self.quiet.iter().map(|pivot| presses(&pivot.row)).collect()
    }

    /// A way to close any gap that can be closed: take each in turn, and repeat it while its lamp is wrong.
    pub fn passes(&self) -> Vec<Pass> {
        let pass = |pivot: &Pivot| Pass { lamp: pivot.column, presses: presses(&pivot.row[self.lamps()..]) };
        self.changes.iter().map(pass).collect()
    }

    /// What no presses can take away of a gap, and how often to press each switch for all else of it.
    pub(super) fn reduce(&self, gap: &Lights) -> (Row, Row) {
        let mut row = gap.states(self.lamps());
        row.resize(self.lamps() + self.wiring.len(), 0);
        for pivot in &self.changes {
            let needed = row[pivot.column] / pivot.step();
            if needed > 0 {
                add_times(
                    &mut row[pivot.column..],
                    &pivot.row[pivot.column..],
                    self.states - needed,
                    self.states,
                );
            }
        }
        let key = times(&row.split_off(self.lamps()), self.states - 1, self.states);
        (row, key)
    }

    /// Some presses that close as much of a gap as they can, which is all of it if any do.
    pub fn nearest_key(&self, gap: &Lights) -> Vec<usize> {
        presses(&self.reduce(gap).1)
    }

    /// Why no presses close a gap. Of the sums that show it, this is among the easiest to check by hand.
    pub(super) fn obstacle(&self, gap: &Lights) -> Obstacle {
        let by_lamp = || (0..self.lamps()).map(|lamp| self.wiring.iter().map(|row| row[lamp]).collect());
        let invariants = self.invariants.get_or_init(|| split(by_lamp().collect(), self.states).1);
        let mut proofs = Vec::new();
        for invariant in invariants {
            let sum: usize = gap.steps().map(|lamp| usize::from(invariant.row[lamp])).sum();
            let telling =
                (1..self.states).filter(|&by| !(sum * usize::from(by)).is_multiple_of(self.states.into()));
            proofs.extend(telling.map(|by| times(&invariant.row, by, self.states)));
        }
        let lowest_terms = proofs.iter().map(|weights| {
            let divisor = weights.iter().fold(self.states, |divisor, &weight| gcd(divisor, weight));
            let weights = Vec::from_iter(weights.iter().map(|weight| weight / divisor));
            (Lights::of(&weights), usize::from(self.states / divisor))
        });
        let easiest = lowest_terms.min_by_key(|(weights, _)| weights.total());
        let (weights, modulus) = easiest.expect("a gap that keeps every invariant has a key");
        Obstacle::Remainder { weights, modulus }
    }
}
