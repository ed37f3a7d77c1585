//! XLSX and ODS workbooks, as the person who opens them sees them.

mod archive;
mod book;
mod ods;
mod xlsx;

use std::path::Path;

pub(super) use archive::{is_container, numbers_file};

use super::table::Table;
use crate::error::Problem;
use book::Book;

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    let mut archive = archive::open(bytes)?;
    let mut book = Book::new(path);
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::read(bytes, &mut archive, &mut book)?;
    } else {
        xlsx::read(bytes, &mut archive, &mut book)?;
    }
    Ok(book.tables)
}
