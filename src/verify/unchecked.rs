//! PARs that a check would pass without having seen them.

use super::finding::{Code, Finding};
use super::report::Report;
use crate::draft::NumberColumn;
use crate::error::{Fix, Remedy, quoted};
use crate::read::table::read_or_ignore;

/// A row of a spreadsheet, with the minimum of its card.
pub(super) struct SheetRow {
    /// Its position among the sheet's cards.
    pub position: usize,
    pub states_par: bool,
    pub minimum: Option<usize>,
}

/// A finding for each ignored column that seems to hold the PARs of cards that state none.
pub(super) fn columns(columns: &[NumberColumn], rows: &[SheetRow]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for column in columns.iter().filter(|column| seems_to_hold_pars(column, rows)) {
        let cause =
            format!("the column {} seems to hold PARs, but it was not checked", quoted(&column.header));
        findings.push(Code::UNCHECKED_COLUMN.overall(
            &column.place,
            cause,
            read_or_ignore("par", &column.header),
        ));
    }
    findings
}

fn seems_to_hold_pars(column: &NumberColumn, rows: &[SheetRow]) -> bool {
    let number = |row: &SheetRow| column.by_card.get(&row.position).copied();
    if rows.iter().any(|row| row.states_par) {
        return column.is_named_like_par && rows.iter().any(|row| !row.states_par && number(row).is_some());
    }
    let equal = rows.iter().filter(|row| row.minimum.is_some() && number(row) == row.minimum);
    column.is_named_like_par || 2 * equal.count() > rows.len()
}

impl Report {
    /// The findings on the ignored columns of the edition's own spreadsheet.
    pub(crate) fn unchecked_columns(&self) -> Vec<Finding> {
        let mut rows = Vec::new();
        for (index, card) in self.draft.cards.iter().enumerate() {
            rows.push(SheetRow {
                position: index,
                states_par: card.par.is_some(),
                minimum: self.minimum(index),
            });
        }
        columns(&self.draft.unread_numbers, &rows)
    }

    /// Adds an error for each card that states no PAR.
    pub(crate) fn require_pars(&mut self) {
        for card in self.draft.cards.iter().filter(|card| card.par.is_none()) {
            let fix = Fix::from("give it one").or(Remedy::NameColumn { key: "par", header: None });
            self.findings.push(Code::NO_PAR.on(&card.face.id, &card.place, "it states no PAR", fix));
        }
    }
}
