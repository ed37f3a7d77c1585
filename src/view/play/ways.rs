//! The solver's data, from which the page reads a shortest way on from any position.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::base::OnBase;
use crate::puzzle::{Lights, Rule};
use crate::solve::{Algebra, Eliminated, Solver};

/// The characters that all this data may take. That is the linear data of a 32x32 grid, or two LIT ONLY tables
/// of the keychain, and leaves the page under 400 kB.
const ROOM: usize = 182_000;
/// The page tries every sum of the quiet sets. With this many, as on 19x19, a hint still comes at once.
const MOST_QUIET_SETS: usize = 16;
/// With more states each key is more work, and so many are weighed at once.
const MOST_ROUNDS: u64 = 10_000;
/// A switch's number and its comma take about as much room as this many bytes in base 64.
const BYTES_PER_PRESS: usize = 3;
/// A table of minima has a byte for each position, so with more lamps none would fit.
const MOST_TABLED_LAMPS: usize = 17;

/// What is left of [`ROOM`].
pub(super) struct Room(usize);

impl Default for Room {
    fn default() -> Self {
        Self(ROOM)
    }
}

impl Room {
    /// Takes room for some bytes in base 64, if there is enough.
    fn take(&mut self, bytes: usize) -> bool {
        let left = self.0.checked_sub(bytes.div_ceil(3) * 4);
        self.0 = left.unwrap_or(self.0);
        left.is_some()
    }
}

/// It depends on a board and its TARGETs alone.
#[derive(Default, Serialize)]
pub(super) struct Ways {
    linear: Option<LinearView>,
    /// With more states, lists of presses that change nothing, each with how many of its multiples to try. A card's
    /// route plus some of each is every key.
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<Vec<(usize, Vec<usize>)>>,
    tables: Vec<Table>,
}

#[derive(Serialize)]
struct LinearView {
    /// For each working switch, some lamps: one key presses it if an odd number of those must change.
    deciding: Vec<String>,
    /// All other keys are that one with some of these sets of switches added.
    quiet: Vec<String>,
}

/// The minimum of every position under a rule with an order, by its lamps as a binary number and its turn above those.
#[derive(Serialize)]
struct Table {
    rule: Rule,
    target: String,
    minima: String,
}

impl Ways {
    /// Adds what free play needs, if it fits and the page could weigh all keys.
    pub fn add_linear(&mut self, on: OnBase, solver: &Solver, room: &mut Room) {
        let linear = match solver.eliminated() {
            Eliminated::Binary(linear) => linear,
            Eliminated::Modular(algebra) => return self.add_rounds(on, algebra, room),
        };
        let bytes = (linear.switches() * on.base.lamps() + linear.nullity() * on.base_switches()).div_ceil(8);
        if linear.nullity() <= MOST_QUIET_SETS && room.take(bytes) {
            self.linear = Some(LinearView {
                deciding: linear.deciding_lamps().iter().map(|lamps| on.lamps(lamps)).collect(),
                quiet: linear.quiet().iter().map(|switches| on.switches(switches)).collect(),
            });
        }
    }

    fn add_rounds(&mut self, on: OnBase, algebra: &Algebra, room: &mut Room) {
        let quiet = algebra.quiet();
        let is_few = algebra.keys_each().exact().is_some_and(|keys| keys <= MOST_ROUNDS);
        if is_few && room.take(BYTES_PER_PRESS * quiet.iter().map(Vec::len).sum::<usize>()) {
            let on_base =
                quiet.iter().map(|presses| presses.iter().map(|&switch| on.switch(switch)).collect());
            self.rounds = Some(algebra.multiples().zip(on_base).collect());
        }
    }

    /// Adds what a rule with an order needs for one TARGET, if it fits.
    pub fn add_table(&mut self, on: OnBase, solver: &Solver, rule: Rule, target: &Lights, room: &mut Room) {
        let lamps = on.board.lamps();
        if self.has_table(on, rule, target)
            || lamps > MOST_TABLED_LAMPS
            || !room.take(rule.turns().len() << lamps)
        {
            return;
        }
        if let Some(table) = solver.ordered_distances(rule, target).filter(|table| table.is_complete()) {
            self.tables.push(Table {
                rule,
                target: on.lights(target),
                minima: BASE64_STANDARD.encode(table.bytes()),
            });
        }
    }

    pub fn has_linear(&self) -> bool {
        self.linear.is_some()
    }

    pub fn has_table(&self, on: OnBase, rule: Rule, target: &Lights) -> bool {
        let target = on.lights(target);
        self.tables.iter().any(|table| table.rule == rule && table.target == target)
    }
}
