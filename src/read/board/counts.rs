//! The numbers of a board, within their limits.

use crate::error::Problem;
use crate::limits;
use crate::puzzle::{Grid, USUAL_STATES};
use crate::value::Value;

/// A number of lamps, rows or columns.
pub fn read_count(value: &Value) -> Result<usize, Problem> {
    let count =
        value.count(1, usize::MAX).map_err(|problem| problem.fixed_by("write a whole number from 1"))?;
    checked_grid(1, count, false).map(Grid::cells)
}

/// The number of a lamp's states.
pub fn read_states(value: &Value) -> Result<usize, Problem> {
    let fix = format!("write how many states a lamp has, OFF included: {USUAL_STATES} to {}", limits::STATES);
    value.count(USUAL_STATES, limits::STATES).map_err(|problem| problem.fixed_by(fix))
}

pub(super) fn checked_grid(rows: usize, columns: usize, wrap: bool) -> Result<Grid, Problem> {
    if rows == 0 || columns == 0 {
        return Err(Problem::new("the board has no lamps", "give it at least one row and one column"));
    }
    limits::check(
        rows.saturating_mul(columns),
        limits::LAMPS,
        "lamps",
        "use a smaller board, such as 32x32",
    )?;
    Ok(Grid { rows, columns, wrap })
}
