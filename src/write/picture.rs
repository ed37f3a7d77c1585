//! Patterns as pictures.

use crate::puzzle::{Board, Lights};

/// On a grid, one text for each row. A lamp is `#` or `.`, or with more states its digit, and a switch cell is `?`.
pub fn rows(board: &Board, lights: &Lights) -> Option<Vec<String>> {
    let geometry = board.geometry();
    let grid = geometry.grid()?;
    let sign = |state: u8| match state {
        _ if board.has_more_states() => char::from(b'0' + state),
        0 => '.',
        _ => '#',
    };
    let mut signs = Vec::from_iter(board.cell_states(lights).into_iter().map(sign));
    geometry.switch_cells().iter().for_each(|&cell| signs[cell] = '?');
    Some(signs.chunks(grid.columns).map(String::from_iter).collect())
}

/// With more than two states, the digit of each cell.
pub(super) fn digits(board: &Board, lights: &Lights) -> Option<Vec<String>> {
    board.has_more_states().then(|| board.cell_states(lights).iter().map(u8::to_string).collect())
}
