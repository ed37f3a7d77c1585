//! Boards that a few signs describe, such as `6x6:king:wrap` and `hexagon:3`.

use super::figures::{FIGURES, figure, usual_figures};
use crate::error::{Problem, or_list, quoted};
use crate::limits;
use crate::puzzle::{Board, Grid, Pattern};
use crate::value::{choice, plain, whole};

/// How to write a shorthand.
fn advice() -> String {
    format!("write rows first, as in 5x5, 4x6:wrap or 6x6:king:wrap; or {}", or_list(&usual_figures()))
}

/// Whether some text is a shorthand or a slip for one, and not a name.
pub fn is_meant_as_shorthand(text: &str) -> bool {
    let text = text.trim();
    // One letter before a colon is a drive.
    let has_figure = text.split_once(':').is_some_and(|(name, _)| name.len() > 1);
    has_figure || text.starts_with(|c: char| c.is_ascii_digit()) || choice(text, FIGURES).is_ok()
}

/// Reads a shorthand.
pub fn shorthand(text: &str) -> Result<Board, Problem> {
    let malformed = |cause: &str| Problem::new(format!("{} {cause}", quoted(text)), advice());
    let spelled = plain(text).to_lowercase();
    let mut parts = spelled.split(':').map(str::trim);
    let first = parts.next().unwrap_or_default();
    if !first.is_empty() && first.chars().all(char::is_alphabetic) {
        let size = parts.next().and_then(whole).filter(|_| parts.next().is_none());
        return figure(first, size.ok_or_else(|| malformed("is not a shape with its size"))?);
    }
    let [rows, columns] = sides(first).ok_or_else(|| malformed("is not a board"))?;
    let options: Vec<_> =
        Pattern::NAMES.iter().map(|&(name, pattern)| (name, Some(pattern))).chain([("wrap", None)]).collect();
    let (mut wrap, mut pattern) = (false, None);
    for part in parts {
        match choice(part, &options)? {
            None => wrap = true,
            Some(_) if pattern.is_some() => return Err(malformed("names two patterns")),
            named => pattern = named,
        }
    }
    Ok(Board::patterned(checked_grid(rows, columns, wrap)?, pattern.unwrap_or(Pattern::Plus)))
}

/// The rows and columns of a size such as `4x6`.
pub(super) fn sides(size: &str) -> Option<[usize; 2]> {
    let (rows, columns) = size.split_once(['x', 'X', '×', '*'])?;
    Some([whole(rows.trim())?, whole(columns.trim())?])
}

/// The shorthand of a board without its holes and jams, if it has one.
pub fn shorthand_of(board: &Board) -> Option<String> {
    let geometry = board.geometry();
    let Some((grid, pattern)) = geometry.grid().zip(board.pattern()) else {
        return geometry.figure().map(String::from);
    };
    Some(grid_shorthand(grid, pattern))
}

pub(super) fn grid_shorthand(grid: Grid, pattern: Pattern) -> String {
    let mut text = format!("{}x{}", grid.rows, grid.columns);
    if pattern != Pattern::Plus {
        text += &format!(":{}", pattern.name());
    }
    if grid.wrap {
        text += ":wrap";
    }
    text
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
