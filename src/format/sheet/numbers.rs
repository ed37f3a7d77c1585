//! Ignored columns of whole numbers. One of them may hold PARs that nobody checks.

use rustc_hash::FxHashMap;

use super::header::{Headed, Ignored};
use super::names::spelled;
use crate::error::Place;
use crate::format::limits;

/// What the header of a column of PARs tends to hold.
const PAR_WORDS: [&str; 9] =
    ["best", "moves", "presses", "clicks", "steps", "minimum", "optim", "fewest", "shortest"];
/// With one of these, such a header means something else, as in "max moves" or "best time".
const OTHER_WORDS: [&str; 5] = ["max", "most", "limit", "allowed", "time"];

/// An ignored column in which most filled cells are whole numbers.
#[derive(Clone, Debug)]
pub struct NumberColumn {
    /// The header as written.
    pub header: String,
    /// The header's cell.
    pub place: Place,
    by_row: FxHashMap<usize, usize>,
}

impl NumberColumn {
    /// Whether its name says that it holds PARs.
    pub fn is_named_like_par(&self) -> bool {
        let name = spelled(&self.header);
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        (name == "min" || has_any(&PAR_WORDS)) && !has_any(&OTHER_WORDS)
    }

    /// Its number in the row of a cell.
    pub fn beside(&self, cell: &Place) -> Option<usize> {
        let Place::Cell(_, _, row) = cell else { return None };
        self.by_row.get(row).copied()
    }
}

/// The number columns of a sheet, from left to right.
pub(super) fn columns(sheet: &Headed) -> Vec<NumberColumn> {
    // For each column: how many cells are filled, and the numbers among them. One pass serves all.
    let mut tallies = FxHashMap::<usize, (usize, FxHashMap<usize, usize>)>::default();
    let ignored = sheet.ignored();
    tallies.extend(ignored.iter().map(|column| (column.index, Default::default())));
    for row in sheet.body() {
        for (index, value) in &row.cells {
            if let Some((filled, by_row)) = tallies.get_mut(index) {
                *filled += 1;
                by_row.extend(value.count(0, limits::PRESSES).map(|number| (row.number, number)));
            }
        }
    }
    let mut columns = Vec::new();
    for Ignored { index, header } in ignored {
        let (filled, by_row) = tallies.remove(&index).unwrap_or_default();
        if 2 * by_row.len() > filled {
            columns.push(NumberColumn { header, place: sheet.table.cell(index, sheet.header_row()), by_row });
        }
    }
    columns
}
