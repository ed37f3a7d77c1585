//! What the user has said about how to read a table.

use super::names::NamedColumn;
use crate::read::notation::indices::CountFrom;
use crate::value::spelled;

/// What the user has said about how to read a spreadsheet or a level pack.
#[derive(Clone, Default)]
pub struct Choices {
    /// The sheet of a workbook.
    pub tab: Option<String>,
    /// Columns whose headers don't name their keys.
    pub columns: Vec<NamedColumn>,
    /// Whether those columns may be absent, because they were named for another sheet.
    pub columns_are_optional: bool,
    /// The headers of columns that are not to be read, whatever they seem to hold.
    pub ignored: Vec<String>,
    /// The number of the first cell, in a level pack.
    pub count_from: Option<CountFrom>,
}

impl Choices {
    /// These choices, with those of an edition file where they say nothing. The sheet is the edition's alone.
    pub fn over(&self, own: Self) -> Self {
        let mut all = Self { tab: own.tab, count_from: self.count_from.or(own.count_from), ..self.clone() };
        all.columns.extend(own.columns.into_iter().filter(|column| {
            !self.names(column.key) && self.key_of(&column.header).is_none() && !self.ignores(&column.header)
        }));
        all.ignored.extend(own.ignored);
        all
    }

    /// Whether the user has named the column of a key.
    pub fn names(&self, key: &str) -> bool {
        self.columns.iter().any(|column| column.key == key)
    }

    /// The key for which the user has named a column.
    pub fn key_of(&self, header: &str) -> Option<&'static str> {
        Some(self.columns.iter().find(|column| column.is_called(header))?.key)
    }

    /// Whether a column is to be left out. To name an object of a pack is to name all fields in it.
    pub fn ignores(&self, header: &str) -> bool {
        let is_meant = |name: &String| {
            let header = spelled(header);
            header.strip_prefix(&spelled(name)).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        self.ignored.iter().any(is_meant) && self.key_of(header).is_none()
    }
}
