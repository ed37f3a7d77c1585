//! Which column holds which of a card's keys, by its header alone.

use super::cells::{Origin, Row};
use super::choices::Choices;
use super::meanings::{Clarity, meanings};
use super::names::{FIRST_KEYS, NamedColumn, all_keys, column_key};
use super::words::is_off_topic;

/// This many cells are enough to tell a header from a row that was split at the wrong sign.
const WIDEST_SAMPLE: usize = 30;

/// The key that a header is most likely a slip for, among those that have no column.
pub(super) fn slip_for(header: &str, present: &[Column]) -> Option<&'static str> {
    // Many real words are one letter away from these two, and a missing text misreads no puzzle.
    let guarded = FIRST_KEYS.into_iter().filter(|key| !["text", "title"].contains(key));
    let mut absent = guarded.filter(|key| !has_key(present, key));
    let near = absent.find(|key| strsim::osa_distance(&header.to_lowercase(), key) <= (key.len() / 3).min(2));
    near.filter(|_| !is_off_topic(header))
}

/// A column that is read.
#[derive(Clone, Copy)]
pub struct Column {
    /// From 0.
    pub index: usize,
    pub key: &'static str,
}

pub(super) fn has_key(columns: &[Column], key: &str) -> bool {
    columns.iter().any(|column| column.key == key)
}

/// The columns that a row would give as a header. One that the user has named wins over any other.
pub(super) fn columns(row: &Row, choices: &Choices) -> Vec<Column> {
    let mut by_user = Vec::new();
    let mut by_header = Vec::new();
    for (index, value) in row.shown() {
        let Ok(header) = value.text() else { continue };
        let keys: Vec<_> =
            choices.columns.iter().filter(|name| name.is_called(&header)).map(|name| name.key).collect();
        if keys.is_empty() && !choices.ignores(&header) {
            by_header.extend(column_key(&header).map(|key| Column { index, key }));
        }
        by_user.extend(keys.into_iter().map(|key| Column { index, key }));
    }
    let mut columns: Vec<Column> = Vec::new();
    for key in all_keys() {
        let found = if has_key(&by_user, key) { &by_user } else { &by_header };
        // A second column of one key is enough to report the clash.
        columns.extend(found.iter().filter(|column| column.key == key).take(2).copied());
    }
    columns.sort_by_key(|column| column.index);
    columns
}

/// Whether a row has the column that the user has named.
pub(super) fn has_named(row: &Row, name: &NamedColumn) -> bool {
    row.shown().iter().any(|(_, value)| value.text().is_ok_and(|header| name.is_called(&header)))
}

/// How clearly a header stands for START under another name, as "Départ" and `initialState` do.
pub(super) fn clarity_as_start(header: &str, origin: Origin) -> Option<Clarity> {
    let meaning = meanings(header, origin).into_iter().find(|meaning| meaning.key == "start")?;
    Some(meaning.clarity).filter(|&clarity| clarity != Clarity::Passing)
}

/// How many columns a row would name as a header: by the keys' own names, and by any of their names.
pub fn named_keys(row: &Row, choices: &Choices) -> (usize, usize) {
    let headers = row.cells.iter().take(WIDEST_SAMPLE).filter_map(|(_, value)| value.text().ok());
    let clearest = headers.filter_map(|header| meanings(&header, Origin::Delimited).first().copied());
    (columns(row, choices).len(), clearest.filter(|meaning| meaning.clarity != Clarity::Passing).count())
}
