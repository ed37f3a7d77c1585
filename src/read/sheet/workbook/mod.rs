//! XLSX and ODS workbooks, as the person who opens them sees them.

mod archive;
mod book;
mod ods;
mod open;
mod xlsx;

pub use archive::{is_container, numbers_file};
pub use open::read;
