//! Boards that a few signs describe, such as `6x6:king:wrap`, `hexagon:3:mod3` and `merlin`.

use super::counts::{checked_grid, read_states};
use super::figures::{FIGURES, figure, usual_figures};
use super::toys::{toy, toy_name, toy_names};
use crate::error::{Problem, or_list, quoted};
use crate::puzzle::{Board, Grid, Pattern, USUAL_STATES};
use crate::value::{Value, choice, plain, whole};

/// What stands before the number of states.
const STATES: &str = "mod";

/// A shorthand of each kind that is no grid.
pub fn usual_shapes() -> Vec<String> {
    [usual_figures(), toy_names()].concat()
}

/// How to write a shorthand.
fn advice() -> String {
    format!(
        "write rows first, as in 5x5, 4x6:wrap, 6x6:king:wrap or 5x5:mod3; or {}",
        or_list(&usual_shapes())
    )
}

/// Whether some text is a shorthand or a slip for one, and not a name.
pub fn is_meant_as_shorthand(text: &str) -> bool {
    let text = text.trim();
    // One letter before a colon is a drive.
    let has_figure = text.split_once(':').is_some_and(|(name, _)| name.len() > 1);
    has_figure
        || text.starts_with(|c: char| c.is_ascii_digit())
        || choice(text, FIGURES).is_ok()
        || toy(text).is_some()
}

/// Reads a shorthand.
pub fn shorthand(text: &str) -> Result<Board, Problem> {
    let spelled = plain(text).to_lowercase();
    let (counts, parts): (Vec<_>, Vec<_>) =
        spelled.split(':').map(str::trim).partition(|part| part.starts_with(STATES));
    let states = match counts[..] {
        [] => USUAL_STATES,
        [count] => read_states(&Value::Text(count[STATES.len()..].trim().into()))
            .map_err(|problem| problem.of(STATES))?,
        _ => return Err(Problem::new(format!("{} gives the states twice", quoted(text)), advice())),
    };
    Ok(of_two_states(text, parts.into_iter())?.with_states(states))
}

/// The board that the other parts of a shorthand give.
fn of_two_states<'a>(text: &str, mut parts: impl Iterator<Item = &'a str>) -> Result<Board, Problem> {
    let malformed = |cause: &str| Problem::new(format!("{} {cause}", quoted(text)), advice());
    let first = parts.next().unwrap_or_default();
    if let Some(toy) = toy(first) {
        return parts
            .next()
            .map_or(Ok(toy.clone()), |_| Err(malformed("changes more of a toy than its states")));
    }
    if !first.is_empty() && first.chars().all(char::is_alphabetic) {
        let size = parts.next().and_then(whole).filter(|_| parts.next().is_none());
        return figure(first, size.ok_or_else(|| malformed("is not a shape with its size"))?);
    }
    let [rows, columns] = sides(first).ok_or_else(|| malformed("is not a board"))?;
    let options: Vec<_> =
        Pattern::NAMES.iter().map(|&(name, pattern)| (name, Some(pattern))).chain([("wrap", None)]).collect();
    let (mut wrap, mut pattern) = (false, None);
    for part in parts {
        match choice(part, &options).map_err(|problem| problem.or("give the states as in 5x5:mod3"))? {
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

/// The shorthand of a board without its holes and jams, if it has one. Only a toy's gives a target too.
pub fn shorthand_of(board: &Board) -> Option<String> {
    shorthand_with_states(board, board.states())
}

/// That of the same board with some number of states.
pub fn shorthand_with_states(board: &Board, states: usize) -> Option<String> {
    let geometry = board.geometry();
    match (toy_name(board), geometry.grid().zip(board.pattern())) {
        (None, Some((grid, pattern))) => Some(grid_shorthand(grid, pattern, states)),
        (toy, _) => toy.or(geometry.figure()).map(|name| with_states(name.into(), states)),
    }
}

pub(super) fn with_states(shorthand: String, states: usize) -> String {
    if states == USUAL_STATES { shorthand } else { format!("{shorthand}:{STATES}{states}") }
}

pub(super) fn grid_shorthand(grid: Grid, pattern: Pattern, states: usize) -> String {
    let mut text = format!("{}x{}", grid.rows, grid.columns);
    if pattern != Pattern::Plus {
        text += &format!(":{}", pattern.name());
    }
    if grid.wrap {
        text += ":wrap";
    }
    with_states(text, states)
}
