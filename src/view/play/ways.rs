//! The solver's data, from which the page reads a shortest way on from any position.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::base::OnBase;
use crate::puzzle::Lights;
use crate::solve::Solver;

/// The characters that all this data may take. That is the linear data of a 32x32 grid, or two LIT ONLY tables
/// of the keychain, and leaves the page under 400 kB.
const ROOM: usize = 182_000;
/// The page tries every sum of the quiet sets. With this many, as on 19x19, a hint still comes at once.
const MOST_QUIET_SETS: usize = 16;
/// A LIT ONLY table has a byte for each pattern, so with more lamps none would fit.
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
    tables: Vec<LitTable>,
}

#[derive(Serialize)]
struct LinearView {
    /// For each working switch, some lamps: one key presses it if an odd number of those must change.
    deciding: Vec<String>,
    /// All other keys are that one with some of these sets of switches added.
    quiet: Vec<String>,
}

/// The LIT ONLY minimum of every position, by its lamps as a binary number.
#[derive(Serialize)]
struct LitTable {
    target: String,
    minima: String,
}

impl Ways {
    /// Adds what free play needs, if it fits and the page could weigh all keys.
    pub fn add_linear(&mut self, on: OnBase, solver: &Solver, room: &mut Room) {
        let linear = solver.linear();
        let bytes = (linear.switches() * on.base.lamps() + linear.nullity() * on.base_switches()).div_ceil(8);
        if linear.nullity() <= MOST_QUIET_SETS && room.take(bytes) {
            self.linear = Some(LinearView {
                deciding: linear.deciding_lamps().iter().map(|lamps| on.lamps(lamps)).collect(),
                quiet: linear.quiet().iter().map(|switches| on.switches(switches)).collect(),
            });
        }
    }

    /// Adds what LIT ONLY needs for one TARGET, if it fits.
    pub fn add_table(&mut self, on: OnBase, solver: &Solver, target: &Lights, room: &mut Room) {
        let lamps = on.board.lamps();
        if self.has_table(on, target) || lamps > MOST_TABLED_LAMPS || !room.take(1 << lamps) {
            return;
        }
        if let Some(table) = solver.lit_distances(target).filter(|table| table.is_complete()) {
            self.tables.push(LitTable {
                target: on.lamps(target.on()),
                minima: BASE64_STANDARD.encode(table.bytes()),
            });
        }
    }

    pub fn has_linear(&self) -> bool {
        self.linear.is_some()
    }

    pub fn has_table(&self, on: OnBase, target: &Lights) -> bool {
        let target = on.lamps(target.on());
        self.tables.iter().any(|table| table.target == target)
    }
}
