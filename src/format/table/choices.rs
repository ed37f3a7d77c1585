//! What the user has said about how to read a table.

use super::names::NamedColumn;

/// What the user has said about how to read a spreadsheet.
#[derive(Clone, Default)]
pub struct Choices {
    /// The sheet of a workbook.
    pub tab: Option<String>,
    /// Columns whose headers don't name their keys.
    pub columns: Vec<NamedColumn>,
    /// Whether those columns may be absent, because they were named for another sheet.
    pub columns_are_optional: bool,
}
