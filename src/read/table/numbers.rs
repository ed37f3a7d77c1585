//! Finds the ignored columns of whole numbers.

use rustc_hash::FxHashMap;

use super::cells::Row;
use super::header::{Headed, Ignored};
use super::words::{is_off_topic, speaks_of_par};
use crate::draft::{Claimed, NumberColumn};
use crate::value::Value;

/// What the filled cells of a column hold.
#[derive(Default)]
struct Tally {
    by_card: FxHashMap<usize, usize>,
    /// Formulas without a result, which may well stand for numbers.
    unsaved: usize,
    others: usize,
}

impl Tally {
    fn add(&mut self, card: usize, value: &Value) {
        match Claimed::read(value) {
            Ok(Claimed(number)) => _ = self.by_card.insert(card, number),
            Err(_) if *value == Value::Unsaved => self.unsaved += 1,
            Err(_) => self.others += 1,
        }
    }
}

/// The number columns of a sheet, from left to right. `rows` are those of its cards.
pub(super) fn columns(sheet: &Headed, rows: &[&Row]) -> Vec<NumberColumn> {
    let ignored = sheet.ignored();
    let mut tallies: FxHashMap<_, _> =
        ignored.iter().map(|column| (column.index, Tally::default())).collect();
    for (card, row) in rows.iter().enumerate() {
        for (index, value) in &row.cells {
            if let Some(tally) = tallies.get_mut(index) {
                tally.add(card, value);
            }
        }
    }
    let mut columns = Vec::new();
    for Ignored { index, header } in ignored {
        let Tally { by_card, unsaved, others } = tallies.remove(&index).unwrap_or_default();
        let is_named_like_par = speaks_of_par(&header);
        // The levels of a tutorial take 1, 2 and 3 presses, and so do their numbers and their difficulties.
        if by_card.len() + unsaved > others && (is_named_like_par || !is_off_topic(&header)) {
            columns.push(NumberColumn {
                header,
                place: sheet.table.cell(index, sheet.header_row()),
                is_named_like_par,
                by_card,
            });
        }
    }
    columns
}
