//! Patterns that are drawn as text, a sign to a cell.

use std::fmt::Display;

use crate::error::{Problem, counted};
use crate::puzzle::{Grid, IndexSet};
use crate::value::{Value, plain, whole};

const ON: &str = "#Xx*1●■█";
const OFF: &str = ".-_0○□·";
/// A cell that holds a switch and no lamp.
pub(super) const SWITCH: char = '?';

/// Whether the text is a whole picture of the board in 0, 1 and 2, as games with three states write it.
pub(super) fn has_third_state(text: &str, grid: Grid) -> bool {
    let rows = rows(text, grid);
    let is_row = |row: &&str| row.len() == grid.columns && row.bytes().all(|digit| b"012".contains(&digit));
    rows.len() == grid.rows && rows.iter().all(is_row) && text.contains('2')
}

/// Whether text that is no valid picture was still meant as one.
pub(super) fn looks_drawn(text: &str) -> bool {
    text.contains(['/', '|', '#', '*', '_', '●', '○', SWITCH])
        || !text.contains(|c: char| c.is_ascii_digit()) && text.contains(['.', '-'])
}

/// Whether an item of an array is a row of a picture, and not a lamp.
pub(super) fn is_row(item: &Value, grid: Grid) -> bool {
    match item {
        Value::List(_) => true,
        Value::Text(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            let is_a_lamp =
                !text.starts_with('0') && whole(text).is_some_and(|number| number <= grid.cells());
            text.len() == grid.columns && !is_a_lamp
        }
        Value::Text(text) => {
            !text.contains('/') && (looks_drawn(&plain(text)) || text.chars().all(|c| ON.contains(c)))
        }
        _ => false,
    }
}

pub(super) fn rows(text: &str, grid: Grid) -> Vec<&str> {
    let split =
        |signs: &[char]| text.split(signs).map(str::trim).filter(|row| !row.is_empty()).collect::<Vec<_>>();
    let rows = split(&['/', '|', '\n']);
    if rows.len() > 1 || grid.rows == 1 {
        return rows;
    }
    let spaced = split(&[' ', '\t', ',', ';']);
    if spaced.len() == 1 && text.is_ascii() && text.len() == grid.cells() {
        return (0..grid.rows).map(|row| &text[row * grid.columns..][..grid.columns]).collect();
    }
    if spaced.len() == grid.rows { spaced } else { rows }
}

/// What the cells of a picture show.
pub(super) struct Cells {
    pub lit: IndexSet,
    pub switches: IndexSet,
}

/// Reads the rows of a picture.
pub(super) fn cells(rows: &[&str], grid: Grid) -> Result<Cells, Problem> {
    let noun = if rows.iter().any(|row| row.contains(SWITCH)) { "cell" } else { "lamp" };
    let shape =
        || format!("draw {} of {}, split by /", counted(grid.rows, "row"), counted(grid.columns, noun));
    let signs = || rows.iter().flat_map(|row| row.chars());
    if let Some(state) = signs().find(|sign| ('2'..='9').contains(sign))
        && signs().all(|sign| sign.is_ascii_digit() || sign == ' ' || OFF.contains(sign))
    {
        return Err(third_state(state));
    }
    if rows.len() != grid.rows {
        return Err(Problem::new(wrong_count(rows.len(), "row", grid.rows), shape()));
    }
    let mut drawn = Cells { lit: IndexSet::none(grid.cells()), switches: IndexSet::none(grid.cells()) };
    for (row, text) in rows.iter().enumerate() {
        let cells = || text.chars().filter(|c| !c.is_whitespace());
        if let Some(sign) = cells().find(|&c| !ON.contains(c) && !OFF.contains(c) && c != SWITCH) {
            return Err(Problem::new(
                format!("{sign:?} in row {} of the picture is neither ON nor OFF", row + 1),
                "use # for ON and . for OFF, and ? for a switch of a switchboard; draw a hole as OFF, and list it \
                 under `holes`",
            ));
        }
        if cells().count() != grid.columns && has_gaps(text) {
            return Err(Problem::new(
                format!("row {} of the picture has a space, which could be a dark lamp or a hole", row + 1),
                "draw . for either, and list the holes under `holes`",
            ));
        }
        if cells().count() != grid.columns {
            return Err(Problem::new(wrong_width(row, cells().count(), noun, grid), shape()));
        }
        for (column, sign) in cells().enumerate() {
            drawn.lit.set(row * grid.columns + column, ON.contains(sign));
            drawn.switches.set(row * grid.columns + column, sign == SWITCH);
        }
    }
    Ok(drawn)
}

/// Whether spaces part some cells of a row but not all, so that they may stand for cells themselves.
fn has_gaps(row: &str) -> bool {
    let runs = Vec::from_iter(row.split_whitespace());
    runs.len() > 1 && runs.iter().any(|run| run.chars().count() > 1)
}

/// The cause, for a picture with more or fewer rows or cells than the board.
pub(super) fn wrong_count(drawn: usize, noun: &str, wanted: usize) -> String {
    format!("the picture has {}, but the board has {wanted}", counted(drawn, noun))
}

/// The cause, for a row that is longer or shorter than the board's.
pub(super) fn wrong_width(row: usize, drawn: usize, noun: &str, grid: Grid) -> String {
    let (drawn, wanted) = (counted(drawn, noun), counted(grid.columns, "column"));
    format!("row {} of the picture has {drawn}, but the board has {wanted}", row + 1)
}

pub(super) fn third_state(state: impl Display) -> Problem {
    Problem::new(
        format!("the picture holds a {state}, but lamps have two states here, ON and OFF"),
        "use 1 or # for ON, and 0 or . for OFF; or say how many states there are, as in `states = 3` or the board 5x5:mod3",
    )
}

/// The rows and columns of a picture whose rows are set apart, or that is one square run of signs.
pub(super) fn size(text: &str) -> Option<[usize; 2]> {
    // Elsewhere, higher digits are more likely those of lamps.
    let is_a_state = |sign: char| sign.is_ascii_digit() && (text.contains('/') || text.starts_with('0'));
    let is_sign = |sign: char| {
        ON.contains(sign) || OFF.contains(sign) || ['2', SWITCH].contains(&sign) || is_a_state(sign)
    };
    let between: &[char] = if text.contains(['/', '|', '\n']) { &['/', '|', '\n'] } else { &[' ', ',', ';'] };
    let rows = text.split(between).map(str::trim).filter(|row| !row.is_empty());
    let width = |row: &str| {
        let signs = || row.chars().filter(|sign| !sign.is_whitespace());
        signs().all(is_sign).then(|| if has_gaps(row) { row.chars().count() } else { signs().count() })
    };
    let widths: Option<Vec<_>> = rows.map(width).collect();
    match widths?[..] {
        [] => None,
        [cells] => square(cells),
        // Lone digits are more likely a list of lamps.
        [1, ..] if !text.contains('/') => None,
        ref widths => Some([widths.len(), widths[0]]),
    }
}

/// The sides of a square of this many cells. A single cell says nothing.
pub(super) fn square(cells: usize) -> Option<[usize; 2]> {
    let side = cells.isqrt();
    (side > 1 && side * side == cells).then_some([side; 2])
}
