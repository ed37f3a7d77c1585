//! The one board of the classic templates: a whole grid, or lamps in rows.

use serde::Serialize;

use super::lamps::{Step, columns};
use crate::error::letters;
use crate::puzzle::{Board, Grid};

/// The lamps and their wiring.
#[derive(Serialize)]
pub(super) struct BoardView {
    lamps: usize,
    rows: usize,
    columns: usize,
    /// The column letters of a grid.
    letters: Option<Vec<String>>,
    wrap: bool,
    pattern: Option<&'static str>,
    /// Every listed switch; with a pattern, samples from the middle, an edge and a corner.
    switches: Vec<Step>,
}

impl BoardView {
    pub fn new(board: &Board) -> Self {
        let grid = board.geometry().grid();
        let mut shown: Vec<_> = match grid.filter(|_| board.pattern().is_some() && board.is_whole()) {
            Some(Grid { rows, columns, .. }) => {
                vec![(rows - 1) / 2 * columns + (columns - 1) / 2, (columns - 1) / 2, 0]
            }
            None => (0..board.switches().len()).collect(),
        };
        shown.dedup();
        Self {
            lamps: board.lamps(),
            rows: board.geometry().cell_count().div_ceil(columns(board)),
            columns: columns(board),
            letters: grid.map(|grid| (0..grid.columns).map(letters).collect()),
            wrap: grid.is_some_and(|grid| grid.wrap),
            pattern: board.pattern().map(|pattern| pattern.name()),
            switches: Step::flips(board, &shown),
        }
    }
}
