//! Spreadsheets: CSV, TSV, XLSX and ODS.

mod delimited;
mod export;
mod open;
mod workbook;

pub use export::to_csv;
pub use open::{is_spreadsheet, tables};
