//! Sets of lamps, and the switches that go with them.

use serde::Serialize;

use crate::puzzle::{Board, LampSet};
use crate::verify::Proved;

/// A card has room for this many numbered lamps in a line.
const LONGEST_LINE: usize = 8;

/// Some lamps, as a picture and as a list.
#[derive(Serialize)]
pub(super) struct Lamps {
    /// A line per row, with `#` for these lamps, `.` for the others and `_` for a hole.
    pub picture: String,
    /// Empty if there are none.
    list: String,
    count: usize,
}

impl Lamps {
    pub fn new(board: &Board, lamps: &LampSet) -> Self {
        let (geometry, columns) = (board.geometry(), columns(board));
        let mut signs = vec!['_'; geometry.cell_count()];
        for lamp in 0..board.lamps() {
            signs[geometry.cell(lamp)] = if lamps.has(lamp) { '#' } else { '.' };
        }
        Self {
            picture: signs.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("\n"),
            list: if lamps.is_empty() { String::new() } else { board.list(lamps) },
            count: lamps.count(),
        }
    }

    /// The lamps on which some presses fall, on a board whose switches sit on lamps.
    pub fn pressed(board: &Board, presses: &[usize]) -> Self {
        Self::new(board, &board.seats(presses))
    }
}

/// Lamps to a row. Every picture uses the same rows, so that a card can be held against the board.
pub(super) fn columns(board: &Board) -> usize {
    if let Some(grid) = board.geometry().grid() {
        return grid.columns;
    }
    let lamps = board.lamps();
    let rows = lamps.div_ceil((2 * lamps).isqrt().max(LONGEST_LINE));
    lamps.div_ceil(rows)
}

/// The place in a picture of the lamp that a switch sits on, from 0.
pub(super) fn seat(board: &Board, switch: usize) -> Option<usize> {
    board.seat(switch).map(|lamp| board.geometry().cell(lamp))
}

/// A switch with some lamps: those that it flips, or those that are ON after its press.
#[derive(Serialize)]
pub(super) struct Step {
    name: String,
    seat: Option<usize>,
    lamps: Lamps,
}

impl Step {
    fn new(board: &Board, switch: usize, lamps: &LampSet) -> Self {
        Self {
            name: board.switches()[switch].name.clone(),
            seat: seat(board, switch),
            lamps: Lamps::new(board, lamps),
        }
    }

    /// Some switches, each with the lamps that it flips.
    pub fn flips(board: &Board, switches: &[usize]) -> Vec<Self> {
        switches.iter().map(|&switch| Self::new(board, switch, board.flips(switch))).collect()
    }

    /// A solution, press by press.
    pub fn all(proved: &Proved) -> Vec<Self> {
        let board = proved.board();
        let lamps = board.trace(&proved.puzzle().start, proved.key());
        lamps.zip(proved.key()).map(|(lamps, &switch)| Self::new(board, switch, lamps.on())).collect()
    }
}
