//! Patterns as programs save them: a number or a flag for each cell, in rows or in one list.

use std::collections::BTreeSet;

use super::picture::{square, third_state, wrong_count, wrong_width};
use crate::error::{Problem, counted};
use crate::puzzle::{Geometry, IndexSet};
use crate::value::Value;

/// What a program writes for a hole, besides `null`.
pub(super) const HOLE: i64 = -1;

/// A number for each cell: 0 for OFF, 1 for ON, or [`HOLE`].
pub(super) struct Marks {
    cells: Vec<i64>,
    /// The length of each row; none for a flat list.
    widths: Vec<usize>,
}

impl Marks {
    /// The marks of a value, unless it is something else, such as a list of lamps.
    pub fn of(value: &Value) -> Option<Self> {
        let marks = match value {
            Value::List(rows) if matches!(rows.first(), Some(Value::List(_))) => {
                let cells = rows.iter().flat_map(Value::items).map(mark).collect::<Option<_>>()?;
                Self { cells, widths: rows.iter().map(|row| row.items().len()).collect() }
            }
            Value::List(items) => {
                Self { cells: items.iter().map(mark).collect::<Option<_>>()?, widths: Vec::new() }
            }
            Value::Text(text) if text.contains(',') => Self::parse(text)?,
            _ => return None,
        };
        (!marks.widths.is_empty() || marks.is_no_list()).then_some(marks)
    }

    /// Those of some rows, with any higher state as ON. A single row is a flat list.
    pub fn in_rows(rows: &[Vec<i64>]) -> Self {
        let widths = rows.iter().filter(|_| rows.len() > 1).map(Vec::len).collect();
        Self { cells: rows.iter().flatten().map(|&state| state.min(1)).collect(), widths }
    }

    /// The same lists, pasted into a cell or onto the command line.
    fn parse(text: &str) -> Option<Self> {
        let mut marks = Self { cells: Vec::new(), widths: Vec::new() };
        for row in text.split(']') {
            let before = marks.cells.len();
            for word in
                row.split(|c: char| c.is_whitespace() || "[,".contains(c)).filter(|word| !word.is_empty())
            {
                marks.cells.push(parse_mark(word)?);
            }
            marks.widths.extend(Some(marks.cells.len() - before).filter(|&width| width > 0));
        }
        if text.matches('[').count() < 2 {
            marks.widths.clear();
        }
        Some(marks)
    }

    /// A list of lamps has neither 0 nor -1, and does not repeat a lamp.
    fn is_no_list(&self) -> bool {
        let ones = self.cells.iter().filter(|&&mark| mark == 1).count();
        // A list with one slip in it has just one repeat.
        let repeats = || self.cells.len() - BTreeSet::from_iter(&self.cells).len();
        self.cells.iter().any(|&mark| mark < 1) || ones > 1 || repeats() > 1
    }

    /// The rows and columns that they show by themselves. A flat list is taken for a square.
    pub fn size(&self) -> Option<[usize; 2]> {
        match self.widths.first() {
            Some(&columns) => Some([self.widths.len(), columns]),
            None => square(self.cells.len()),
        }
    }

    /// Whether they are one list, which any board of as many cells could have.
    pub fn is_flat(&self) -> bool {
        self.widths.is_empty()
    }

    /// Whether they can hardly be a list of lamps with a slip in it.
    pub fn is_plainly_a_picture(&self, cells: usize) -> bool {
        !self.is_flat()
            || self.cells.len() == cells
            || self.cells.len() > 3 && self.cells.iter().all(|&mark| mark <= 1)
    }

    /// The cells that are ON.
    pub fn lit_cells(&self, geometry: &Geometry) -> Result<IndexSet, Problem> {
        if let Some(state) = self.cells.iter().find(|mark| !(HOLE..=1).contains(mark)) {
            return Err(third_state(state));
        }
        self.check(geometry)?;
        Ok(self.cells_with(1))
    }

    /// The cells that are marked as holes.
    pub fn hole_cells(&self, geometry: &Geometry) -> Result<IndexSet, Problem> {
        self.check(geometry)?;
        Ok(self.cells_with(HOLE))
    }

    /// Whether any cell is marked as a hole.
    pub fn has_holes(&self) -> bool {
        self.cells.contains(&HOLE)
    }

    fn cells_with(&self, mark: i64) -> IndexSet {
        IndexSet::of(self.cells.len(), (0..self.cells.len()).filter(|&cell| self.cells[cell] == mark))
    }

    fn check(&self, geometry: &Geometry) -> Result<(), Problem> {
        if let Some(grid) = geometry.grid().filter(|_| !self.is_flat()) {
            let fix = format!("write {} of {}", counted(grid.rows, "row"), counted(grid.columns, "cell"));
            if self.widths.len() != grid.rows {
                return Err(Problem::new(wrong_count(self.widths.len(), "row", grid.rows), fix));
            }
            if let Some(row) = self.widths.iter().position(|&width| width != grid.columns) {
                return Err(Problem::new(wrong_width(row, self.widths[row], "cell", grid), fix));
            }
        }
        let cells = geometry.cell_count();
        if self.cells.len() != cells {
            return Err(Problem::new(
                wrong_count(self.cells.len(), "cell", cells),
                "write a digit for each cell, holes included, or state the board's size",
            ));
        }
        Ok(())
    }
}

fn mark(value: &Value) -> Option<i64> {
    match value {
        Value::Whole(number @ HOLE..=9) => Some(*number),
        Value::Flag(flag) => Some(i64::from(*flag)),
        Value::Null => Some(HOLE),
        Value::Text(text) if ["0", "1", "-1"].contains(&text.as_str()) => parse_mark(text),
        _ => None,
    }
}

fn parse_mark(word: &str) -> Option<i64> {
    match word {
        "true" | "True" => Some(1),
        "false" | "False" => Some(0),
        "null" | "None" => Some(HOLE),
        // A longer run of digits is a row of a picture, or a lamp.
        _ if word.trim_start_matches('-').len() == 1 => word.parse().ok(),
        _ => None,
    }
}
