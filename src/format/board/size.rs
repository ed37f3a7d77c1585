//! A board that a level gives only by its size. The default board fills in the rest.

use super::shorthand::sides;
use super::table::read_count;
use crate::error::Problem;
use crate::format::value::Value;
use crate::puzzle::Board;

/// What a level says about the size of its board.
#[derive(Clone, Copy)]
pub enum Size {
    /// One number: the side of a square, or the size of the default board's figure.
    Side(usize),
    /// Rows and columns.
    Grid([usize; 2]),
}

impl Size {
    /// Reads `5`, `"4x6"` or `[4, 6]`.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        if let [rows, columns] = value.items() {
            return Ok(Self::Grid([read_count(rows)?, read_count(columns)?]));
        }
        match value.text().ok().and_then(|text| sides(&text)) {
            Some(sides) => Ok(Self::Grid(sides)),
            None => read_count(value).map(Self::Side),
        }
    }

    /// The shorthand of the board of this size, or `None` if that is the default board itself.
    pub fn shorthand(self, default: Option<&Board>) -> Result<Option<String>, Problem> {
        let figure = default.and_then(|board| board.geometry().figure()?.split_once(':'));
        let [rows, columns] = match (self, figure) {
            (Self::Side(size), Some((name, _))) => return Ok(Some(format!("{name}:{size}"))),
            (Self::Side(side), None) => [side, side],
            (Self::Grid(sides), _) => sides,
        };
        let Some(default) = default else { return Ok(Some(format!("{rows}x{columns}"))) };
        let grid = default.geometry().grid();
        if grid.map_or(default.lamps() == rows.saturating_mul(columns), |grid| {
            [grid.rows, grid.columns] == [rows, columns]
        }) {
            return Ok(None);
        }
        let Some((grid, pattern)) = grid.zip(default.pattern()) else {
            let cause = format!(
                "this card is {rows}x{columns}, but the board that is given is {}, and fits no other size",
                default.geometry().describe()
            );
            return Err(Problem::new(cause, "give a grid with a pattern, or no board"));
        };
        Ok(Some(format!("{rows}x{columns}:{}{}", pattern.name(), if grid.wrap { ":wrap" } else { "" })))
    }
}
