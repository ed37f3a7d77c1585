//! A sheet as rows of cells, whatever kind of file it came from.

use std::sync::Arc;

use crate::error::Place;
use crate::format::value::Value;

/// The header must be among this many rows that are not empty.
pub(super) const HEADER_ROWS: usize = 50;

/// A sheet, with only the cells that hold something.
#[derive(Default)]
pub(super) struct Table {
    /// The file, and the sheet if the file has sheets.
    pub name: Arc<str>,
    pub tab: String,
    pub rows: Vec<Row>,
    /// Whether cells were split at a sign, so that a stray one can shift them.
    pub delimited: bool,
}

#[derive(Default)]
pub(super) struct Row {
    /// From 1.
    pub number: usize,
    /// Each cell's column, from 0, and its value.
    pub cells: Vec<(usize, Value)>,
}

impl Table {
    pub fn place(&self) -> Place {
        Place::Named(self.name.clone())
    }

    pub fn cell(&self, column: usize, row: &Row) -> Place {
        Place::Cell(self.name.clone(), column, row.number)
    }
}

impl Row {
    pub fn get(&self, column: usize) -> Option<&Value> {
        self.cells.iter().find(|cell| cell.0 == column).map(|cell| &cell.1)
    }
}
