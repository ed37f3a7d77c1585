//! Sets of lamps, and the switches that go with them.

use serde::Serialize;

use crate::puzzle::{Board, LampSet, Lights};
use crate::verify::Proved;

/// A card has room for this many numbered lamps in a line.
const LONGEST_LINE: usize = 8;

/// Some lamps, as a picture and as a list.
#[derive(Serialize)]
pub(super) struct Lamps {
    /// A line per row, with `#` for these lamps, `.` for the others, `_` for a hole and `?` for a switch cell.
    /// With more states, a position or a key has a digit in place of each `#`.
    pub picture: String,
    /// Empty if there are none.
    list: String,
    count: usize,
}

impl Lamps {
    /// A set of lamps, whatever their states.
    pub fn new(board: &Board, lamps: &LampSet) -> Self {
        let geometry = board.geometry();
        Self {
            picture: picture(board, lamps.iter().map(|lamp| (geometry.cell(lamp), '#'))),
            list: if lamps.is_empty() { String::new() } else { board.list(lamps) },
            count: lamps.count(),
        }
    }

    /// A position.
    pub fn lit(board: &Board, lights: &Lights) -> Self {
        let marked = |lamp| (board.geometry().cell(lamp), sign(board, lights.state(lamp).into()));
        Self {
            picture: picture(board, lights.on().iter().map(marked)),
            list: if lights.is_dark() { String::new() } else { board.describe(lights) },
            count: lights.on().count(),
        }
    }

    /// The cells on which some presses fall, on a board whose switches each have one.
    pub fn pressed(board: &Board, presses: &[usize]) -> Self {
        let mut presses = presses.to_vec();
        presses.sort_by_key(|&switch| board.cell_of(switch));
        let runs = presses.chunk_by(|a, b| a == b);
        let marked =
            Vec::from_iter(runs.filter_map(|run| Some((board.cell_of(run[0])?, sign(board, run.len())))));
        if !board.has_more_states() {
            presses.dedup();
        }
        Self {
            list: board.tallied(&presses).join(", "),
            count: marked.len(),
            picture: picture(board, marked.into_iter()),
        }
    }
}

fn sign(board: &Board, count: usize) -> char {
    char::from_digit(count as u32, 10).filter(|_| board.has_more_states()).unwrap_or('#')
}

fn picture(board: &Board, marked: impl Iterator<Item = (usize, char)>) -> String {
    let geometry = board.geometry();
    let mut signs = vec!['_'; geometry.cell_count()];
    (0..board.lamps()).for_each(|lamp| signs[geometry.cell(lamp)] = '.');
    geometry.switch_cells().iter().for_each(|&cell| signs[cell] = '?');
    marked.for_each(|(cell, sign)| signs[cell] = sign);
    signs.chunks(columns(board)).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

/// Lamps to a row. Every picture uses the same rows, so that a card can be held against the board.
pub(super) fn columns(board: &Board) -> usize {
    if let Some(grid) = board.geometry().grid() {
        return grid.columns;
    }
    let lamps = board.geometry().cell_count();
    let rows = lamps.div_ceil((2 * lamps).isqrt().max(LONGEST_LINE));
    lamps.div_ceil(rows)
}

/// A switch with some lamps: those that it flips, or those that are ON after its press.
#[derive(Serialize)]
pub(super) struct Step {
    name: String,
    seat: Option<usize>,
    lamps: Lamps,
}

impl Step {
    fn new(board: &Board, switch: usize, lamps: Lamps) -> Self {
        Self { name: board.switches()[switch].name.clone(), seat: board.cell_of(switch), lamps }
    }

    /// Some switches, each with the lamps that it flips.
    pub fn flips(board: &Board, switches: &[usize]) -> Vec<Self> {
        switches
            .iter()
            .map(|&switch| Self::new(board, switch, Lamps::new(board, board.flips(switch))))
            .collect()
    }

    /// A solution, press by press.
    pub fn all(proved: &Proved) -> Vec<Self> {
        let board = proved.board();
        let lamps = board.trace(&proved.puzzle().start, proved.key());
        lamps
            .zip(proved.key())
            .map(|(lamps, &switch)| Self::new(board, switch, Lamps::lit(board, &lamps)))
            .collect()
    }
}
