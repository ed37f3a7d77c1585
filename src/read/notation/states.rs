//! Patterns that give each lamp a state. With more than two states, a picture has a digit for each cell.

use super::lamps;
use super::marks::HOLE;
use crate::error::Problem;
use crate::puzzle::{Board, Lights};
use crate::value::{Value, plain};

/// Reads a pattern from any kind of value. One that only names or marks lamps has those at 1.
pub fn read(value: &Value, board: &Board) -> Result<Lights, Problem> {
    with_digits(value, board, || lamps::read(value, board.geometry()).map(Lights::only))
}

/// Reads a pattern that was typed on the command line, and so is no damaged cell.
pub fn parse_typed(text: &str, board: &Board) -> Result<Lights, Problem> {
    with_digits(&Value::Text(text.into()), board, || {
        lamps::parse_typed(text, board.geometry()).map(Lights::only)
    })
}

/// A digit for each cell is a picture, even where it could be a list of lamps, as `[1, 2]` can on a board of two.
fn with_digits(
    value: &Value,
    board: &Board,
    otherwise: impl FnOnce() -> Result<Lights, Problem>,
) -> Result<Lights, Problem> {
    let Some(rows) = board.has_more_states().then(|| rows(value, board)).flatten() else {
        return otherwise();
    };
    let (drawn, cells) = (rows.concat().len(), board.geometry().cell_count());
    let picture = picture(&rows, board);
    match picture {
        Ok(lights) => Ok(lights),
        // Many digits, or several rows of them, were meant as a picture.
        Err(problem) if rows.len() > 1 || 2 * drawn > cells => otherwise().or(Err(problem)),
        Err(_) => otherwise(),
    }
}

/// The rows and their digits, unless the value holds anything else. They are one run if nothing parts them.
fn rows(value: &Value, board: &Board) -> Option<Vec<Vec<i64>>> {
    let text = plain(&as_text(value)?);
    let words = |row| str::split(row, |sign: char| sign.is_whitespace() || "[(){},;\"'".contains(sign));
    let cells = |row| words(row).filter(|word| !word.is_empty()).map(digits).collect::<Option<Vec<_>>>();
    let mut rows = text.split(['/', '|', '\n', ']']).map(cells).collect::<Option<Vec<_>>>()?;
    rows.retain(|row| !row.is_empty());
    let [words] = &rows[..] else {
        return (!rows.is_empty()).then(|| rows.iter().map(|row| row.concat()).collect());
    };
    // Numbers of other lengths are those of lamps.
    let are_all = |length: usize| words.iter().all(|word| word.len() == length);
    let are_rows = board.geometry().grid().is_some_and(|grid| are_all(grid.columns));
    (words.len() == 1 || are_all(1) || are_rows).then(|| vec![words.concat()])
}

/// A value as it could have been typed.
fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text.clone()),
        Value::Whole(number) => Some(number.to_string()),
        Value::Flag(flag) => Some(u8::from(*flag).to_string()),
        Value::Null => Some(HOLE.to_string()),
        Value::List(items) => {
            let is_row = |item: &Value| {
                matches!(item, Value::List(_)) || matches!(item, Value::Text(text) if text.len() > 2)
            };
            let between = if items.iter().any(is_row) { "/" } else { " " };
            Some(items.iter().map(as_text).collect::<Option<Vec<_>>>()?.join(between))
        }
        _ => None,
    }
}

fn digits(word: &str) -> Option<Vec<i64>> {
    if ["-1", "null", "None"].contains(&word) {
        return Some(vec![HOLE]);
    }
    let digit = |sign: char| match sign {
        '.' | '_' | '?' => Some(0),
        '#' => Some(1),
        _ => sign.to_digit(10).map(i64::from),
    };
    word.chars().map(digit).collect()
}

/// Which lamps it shows as ON is read as with two states, so its shape and its holes are judged alike.
fn picture(rows: &[Vec<i64>], board: &Board) -> Result<Lights, Problem> {
    let (geometry, cells) = (board.geometry(), rows.concat());
    lamps::read_marks(rows, geometry)?;
    let last = board.states() as i64 - 1;
    if let Some(cell) = cells.iter().position(|&state| state > last) {
        let cause = format!(
            "the picture has a {} at {}, but lamps have {} states here",
            cells[cell],
            geometry.cell_name(cell),
            board.states()
        );
        return Err(Problem::new(cause, format!("write 0 to {last}, or give the board more states")));
    }
    Ok(board.each_lamp(|lamp| cells[geometry.cell(lamp)] as usize))
}
