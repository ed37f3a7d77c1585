//! PARs that a check would pass without having seen them.

use rustc_hash::FxHashMap;

use super::finding::{Code, Finding};
use super::report::Report;
use crate::error::{quoted, shell_word};
use crate::format::NumberColumn;

/// A row of a spreadsheet, with the minimum of its card.
pub(super) struct SheetRow {
    /// Its position among the sheet's cards.
    pub position: usize,
    pub states_par: bool,
    pub minimum: Option<usize>,
}

/// Where no row states a PAR: a finding for each ignored column that seems to hold them.
pub(super) fn columns(columns: &[NumberColumn], rows: &[SheetRow]) -> Vec<Finding> {
    if rows.iter().any(|row| row.states_par) {
        return Vec::new();
    }
    let minima: FxHashMap<_, _> = rows.iter().filter_map(|row| Some((row.position, row.minimum?))).collect();
    let mut findings = Vec::new();
    for column in columns {
        let equal = column.by_card.iter().filter(|(position, number)| minima.get(*position) == Some(*number));
        if column.is_named_like_par() || 2 * equal.count() > rows.len() {
            let cause = format!(
                "no card states a PAR, and the column {} seems to hold them, but it was not checked",
                quoted(&column.header)
            );
            let fix = format!("to check it, add --column par={}", shell_word(&column.header));
            findings.push(Code::UNCHECKED_COLUMN.overall(&column.place, cause, &fix));
        }
    }
    findings
}

impl Report {
    /// The findings on the ignored columns of the edition's own spreadsheet.
    pub(super) fn unchecked_columns(&self) -> Vec<Finding> {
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
            let fix = "give it one, or name their column with --column par=NAME";
            self.findings.push(Code::NO_PAR.on(&card.face.id, &card.place, "it states no PAR", fix));
        }
    }
}
