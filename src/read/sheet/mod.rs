//! Spreadsheets: CSV, TSV, XLSX and ODS.

mod delimited;
mod open;
mod workbook;

pub use delimited::guard;
pub use open::{is_spreadsheet, tables};
