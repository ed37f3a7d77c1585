//! Free play: the choice of a method. Each one returns the same key and the same count.

use std::sync::{Arc, OnceLock};

use super::branch::Branch;
use super::budget::{Budget, QUICK};
use super::information::InformationSets;
use super::linear::Linear;
use super::outcome::{Bounds, Solution};
use super::sweep::{Distances, TABLE_BITS};
use super::table::Table;
use super::trellis::Trellis;
use super::walsh::Walsh;
use crate::puzzle::{Board, LampSet, SwitchSet};

/// The methods for one board; the costly ones are prepared when first needed.
pub(super) struct Free {
    pub board: Arc<Board>,
    pub linear: Linear,
    walsh: Walsh,
    trellis: Trellis,
    table: OnceLock<Table>,
    searches: OnceLock<(InformationSets, Branch)>,
}

impl Free {
    pub fn new(board: Arc<Board>) -> Self {
        let linear = Linear::new(&board);
        Self {
            walsh: Walsh::new(&linear),
            trellis: Trellis::new(&linear),
            table: OnceLock::new(),
            searches: OnceLock::new(),
            board,
            linear,
        }
    }

    fn weigh_all(&self, any: &SwitchSet) -> Solution {
        if self.walsh.cost() <= self.trellis.cost() { self.walsh.solve(any) } else { self.trellis.solve(any) }
    }

    /// The steps that it takes to weigh all keys of a puzzle.
    pub fn full_cost(&self) -> u64 {
        self.walsh.cost().min(self.trellis.cost())
    }

    /// The free minimum of every reachable difference, by [`Linear::index`], if the rank allows.
    pub fn distances(&self) -> Option<&Distances> {
        self.table().map(Table::distances)
    }

    fn table(&self) -> Option<&Table> {
        (self.linear.rank() <= TABLE_BITS)
            .then(|| self.table.get_or_init(|| Table::new(&self.board, &self.linear)))
    }

    pub fn solve(&self, difference: &LampSet, any: &SwitchSet, steps: u64) -> Result<Solution, Bounds> {
        let full = self.full_cost();
        if full <= QUICK.min(steps) {
            return Ok(self.weigh_all(any));
        }
        if let Some(table) = self.table() {
            return Ok(table.solve(self.linear.index(difference), &mut Budget(steps)));
        }
        let affordable = full <= steps && full < u64::MAX;
        let spare = if affordable { (full / 8).min(steps - full) } else { steps };
        match self.search_short(difference, any, spare) {
            Err(_) if affordable => Ok(self.weigh_all(any)),
            result => result,
        }
    }

    /// Runs the two searches for short keys in turn, with a budget that grows eightfold, so that the
    /// one that suits the wiring is not kept waiting by the other. All rounds add up to under `steps`.
    fn search_short(&self, difference: &LampSet, any: &SwitchSet, steps: u64) -> Result<Solution, Bounds> {
        let (sets, branch) =
            self.searches.get_or_init(|| (InformationSets::new(&self.linear), Branch::new(&self.board)));
        let mut bounds = Bounds { lower: 0, upper: Some(any.count()) };
        for round in (0..6).rev() {
            let share = steps >> (3 * round);
            let found = (sets.solve(any, &mut bounds, &mut Budget(share / 2)))
                .or_else(|| branch.solve(&self.board, difference, &mut bounds, &mut Budget(share / 4)));
            if let Some(solution) = found {
                return Ok(solution);
            }
        }
        Err(bounds)
    }
}
