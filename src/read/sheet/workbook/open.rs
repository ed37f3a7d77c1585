//! A workbook of either kind to tables.

use std::path::Path;

use super::book::Book;
use super::{archive, ods, xlsx};
use crate::error::Problem;
use crate::read::table::Table;

pub fn read(path: &Path, bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    let mut archive = archive::open(bytes)?;
    let mut book = Book::new(path);
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::read(bytes, &mut archive, &mut book)?;
    } else {
        xlsx::read(bytes, &mut archive, &mut book)?;
    }
    Ok(book.tables)
}
