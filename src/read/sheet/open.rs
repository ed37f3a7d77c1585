//! A spreadsheet of any kind to tables.

use std::path::Path;

use super::{delimited, workbook};
use crate::error::Problem;
use crate::files::{Files, Found, extension};
use crate::read::table::{Choices, Table};
use crate::value::decode;

const DELIMITED: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOKS: [&str; 5] = ["xlsx", "xlsm", "ods", "xls", "numbers"];

/// Whether a file's name marks it as a spreadsheet.
pub fn is_spreadsheet(path: &Path) -> bool {
    let kind = extension(path);
    DELIMITED.contains(&&*kind) || WORKBOOKS.contains(&&*kind)
}

/// The sheets of a file. A workbook is read as one even if it is named like text.
pub fn tables(
    path: &Path,
    files: &dyn Files,
    choices: &Choices,
    notes: &mut Vec<Problem>,
) -> Result<Vec<Table>, Problem> {
    // Numbers can save a document as a folder, which macOS shows as a file.
    if extension(path) == "numbers" && files.find(path) == Some(Found::Folder) {
        return Err(workbook::numbers_file().in_file(path));
    }
    let bytes = files.read(path)?;
    let tables = if workbook::is_container(&bytes) || !DELIMITED.contains(&&*extension(path)) {
        workbook::read(path, &bytes)
    } else {
        delimited::read(path, &decode(path, &bytes, notes)?, choices).map(|table| vec![table])
    };
    tables.map_err(|problem| problem.in_file(path))
}
