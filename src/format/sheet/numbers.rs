//! Ignored columns of whole numbers. One of them may hold PARs that nobody checks.

use rustc_hash::FxHashMap;

use super::header::{Headed, Ignored};
use super::names::spelled;
use crate::error::Place;
use crate::format::limits;
use crate::format::value::Value;

/// What the header of a column of PARs tends to hold.
const PAR_WORDS: [&str; 10] =
    ["best", "moves", "presses", "clicks", "steps", "minimum", "optim", "fewest", "shortest", "length"];
/// These count only as whole words, since "part" and "admin" hold them too.
const SHORT_PAR_WORDS: [&str; 2] = ["par", "min"];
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
        let mut words = self.header.split(|c: char| !c.is_alphabetic());
        let has_short_word = words.any(|word| SHORT_PAR_WORDS.contains(&&*word.to_lowercase()));
        (has_short_word || has_any(&PAR_WORDS)) && !has_any(&OTHER_WORDS)
    }

    /// Its number in the row of a cell.
    pub fn beside(&self, cell: &Place) -> Option<usize> {
        let Place::Cell(_, _, row) = cell else { return None };
        self.by_row.get(row).copied()
    }
}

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
