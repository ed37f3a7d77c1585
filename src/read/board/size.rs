//! A board that a level gives by its size and its rules. The default board fills in the rest.

use super::counts::read_count;
use super::shorthand::{grid_shorthand, shorthand_with_states, sides, with_states};
use crate::error::Problem;
use crate::puzzle::{Board, Grid, Pattern};
use crate::value::Value;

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

    /// Whether a board has this size. One number may also be that of its cells.
    pub fn fits(self, board: &Board) -> bool {
        let geometry = board.geometry();
        matches!(self, Self::Side(cells) if cells == geometry.cell_count())
            || self
                .shorthand(Some(board))
                .is_ok_and(|other| other.is_none() || other == shorthand_with_states(board, board.states()))
    }

    /// The shorthand of the board of this size, or `None` if that is the default board itself.
    pub fn shorthand(self, default: Option<&Board>) -> Result<Option<String>, Problem> {
        let figure =
            default.and_then(|board| Some((board.geometry().figure()?.split_once(':')?.0, board.states())));
        let [rows, columns] = match (self, figure) {
            (Self::Side(size), Some((name, states))) => {
                return Ok(Some(with_states(format!("{name}:{size}"), states)));
            }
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
        Ok(Some(grid_shorthand(Grid { rows, columns, ..grid }, pattern, default.states())))
    }
}

/// The shorthand of a board under a level's `wrap`, `pattern` and `states`, or `None` if they change nothing.
pub fn rewired(
    board: &Board,
    wrap: Option<bool>,
    pattern: Option<Pattern>,
    states: Option<usize>,
) -> Result<Option<String>, Problem> {
    let grid = board.geometry().grid();
    let wraps = grid.is_some_and(|grid| grid.wrap);
    if wrap.is_none_or(|wrap| wrap == wraps) && (pattern.is_none() || pattern == board.pattern()) {
        return states
            .filter(|&states| states != board.states())
            .map(|states| restated(board, states))
            .transpose();
    }
    let Some((grid, own)) = grid.zip(board.pattern()).filter(|_| board.is_whole()) else {
        let cause = "this card's `wrap` or `pattern` differs from its board, which is no plain grid";
        return Err(Problem::new(cause, "leave those fields out, or give the card a grid"));
    };
    Ok(Some(grid_shorthand(
        Grid { wrap: wrap.unwrap_or(wraps), ..grid },
        pattern.unwrap_or(own),
        states.unwrap_or(board.states()),
    )))
}

fn restated(board: &Board, states: usize) -> Result<String, Problem> {
    shorthand_with_states(board, states).filter(|_| board.is_whole()).ok_or_else(|| {
        let cause = format!("this card has {states} states, but its board has {}", board.states());
        Problem::new(cause, format!("give that board the line states = {states}"))
    })
}
