//! Finds the ignored columns of whole numbers.

use rustc_hash::FxHashMap;

use super::header::{Headed, Ignored};
use crate::format::draft::NumberColumn;
use crate::format::limits;
use crate::format::value::Value;

/// What the filled cells of a column hold.
#[derive(Default)]
struct Tally {
    by_row: FxHashMap<usize, usize>,
    /// Formulas without a result, which may well stand for numbers.
    unsaved: usize,
    others: usize,
}

impl Tally {
    fn add(&mut self, row: usize, value: &Value) {
        match value.count(0, limits::PRESSES) {
            Ok(number) => _ = self.by_row.insert(row, number),
            Err(_) if *value == Value::Unsaved => self.unsaved += 1,
            Err(_) => self.others += 1,
        }
    }
}

/// The number columns of a sheet, from left to right.
pub(super) fn columns(sheet: &Headed) -> Vec<NumberColumn> {
    let ignored = sheet.ignored();
    let mut tallies: FxHashMap<_, _> =
        ignored.iter().map(|column| (column.index, Tally::default())).collect();
    for row in sheet.body() {
        for (index, value) in &row.cells {
            if let Some(tally) = tallies.get_mut(index) {
                tally.add(row.number, value);
            }
        }
    }
    let mut columns = Vec::new();
    for Ignored { index, header } in ignored {
        let Tally { by_row, unsaved, others } = tallies.remove(&index).unwrap_or_default();
        if by_row.len() + unsaved > others {
            columns.push(NumberColumn { header, place: sheet.table.cell(index, sheet.header_row()), by_row });
        }
    }
    columns
}
