//! XLSX and ODS workbooks. A small file can unpack to a huge one, so it is measured before it is read.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::table::{Row, Table};
use crate::error::Problem;
use crate::format::limits;
use crate::format::value::Value;

const TRIM: &str = "copy just the cards into a new workbook, or save them as CSV";

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    if !bytes.starts_with(b"PK") {
        let cause = "this is not an XLSX or ODS workbook; it may be an old .xls file, locked with a password, or text";
        return Err(Problem::new(cause, "save it as .xlsx without a password, or as .csv"));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    measure_archive(&mut archive)?;
    let mut book = Book { path, tables: Vec::new(), cells: 0, bytes: 0 };
    if let Ok(content) = archive.by_name("content.xml") {
        measure_repeats(content)?;
        let mut ods = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        for (tab, range) in ods.worksheets() {
            book.begin(tab);
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(row, column, data)| {
                book.add(top as usize + row, left as usize + column, data.clone())
            })?;
        }
    } else {
        let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let sheets =
            xlsx.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
        for tab in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
            // Cell by cell: one stray cell in a far corner would make a dense range enormous.
            let mut cells = xlsx.worksheet_cells_reader(&tab).map_err(damaged)?;
            book.begin(tab);
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                book.add(row as usize, column as usize, cell.get_value().clone().into())?;
            }
        }
    }
    Ok(book.tables)
}

struct Book<'a> {
    path: &'a Path,
    tables: Vec<Table>,
    cells: usize,
    bytes: u64,
}

impl Book<'_> {
    fn begin(&mut self, tab: String) {
        let name = format!("{}, sheet {}", self.path.display(), crate::error::quoted(&tab)).into();
        self.tables.push(Table { name, tab, rows: Vec::new(), delimited: false });
    }

    fn add(&mut self, row: usize, column: usize, data: Data) -> Result<(), Problem> {
        let value = match data {
            Data::Empty => return Ok(()),
            Data::String(text) if text.trim().is_empty() => return Ok(()),
            Data::String(text) => {
                self.bytes += text.len() as u64;
                Value::Text(text)
            }
            Data::Int(number) => Value::Whole(number),
            Data::Float(number) => Value::number(number),
            Data::Bool(flag) => Value::Flag(flag),
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Value::Date,
            Data::Error(_) => Value::Broken,
        };
        self.cells += 1;
        within_limits(self.cells as u64, self.bytes)?;
        let rows = &mut self.tables.last_mut().expect("a sheet has begun").rows;
        match rows.last_mut() {
            Some(last) if last.number == row + 1 => last.cells.push((column, value)),
            _ => rows.push(Row { number: row + 1, cells: vec![(column, value)] }),
        }
        Ok(())
    }
}

fn damaged(error: impl Display) -> Problem {
    Problem::new(
        format!("the workbook is damaged: {error}"),
        "open it in a spreadsheet program and save it again as .xlsx",
    )
}

fn within_limits(cells: u64, bytes: u64) -> Result<(), Problem> {
    if bytes > limits::UNPACKED_BYTES {
        return Err(Problem::new(
            format!("the workbook unpacks to more than the limit of {} MiB", limits::UNPACKED_BYTES >> 20),
            TRIM,
        ));
    }
    limits::check(cells.try_into().unwrap_or(usize::MAX), limits::CELLS, "cells", TRIM)
}

/// Unpacks every part into nothing, since the sizes that an archive declares may be lies.
fn measure_archive(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut bytes = 0_u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        within_limits(0, bytes.saturating_add(part.size()))?;
        bytes +=
            io::copy(&mut part.take(limits::UNPACKED_BYTES + 1 - bytes), &mut io::sink()).map_err(damaged)?;
        within_limits(0, bytes)?;
    }
    Ok(())
}

/// ODS can repeat a row or a cell a million times in a few bytes, and the reader makes every copy.
/// This finds the area that each sheet's filled cells span, and the text in them.
fn measure_repeats(content: impl Read) -> Result<(), Problem> {
    let attribute = |tag: &BytesStart, name: &str| {
        tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned())
    };
    let times = |tag: &BytesStart, name| {
        attribute(tag, name).and_then(|n| n.parse().ok()).unwrap_or(1_u64).min(1 << 21)
    };
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut earlier, mut bytes, mut height, mut width) = (0, 0_u64, 0_u64, 0);
    let (mut row, mut row_times, mut column, mut copies) = (0, 1, 0, 1_u64);
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (earlier, height, width, row) = (earlier + height * width, 0, 0, 0),
                "table:table-row" => {
                    row_times = times(&tag, "table:number-rows-repeated");
                    (row, column) = (row + row_times, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = times(&tag, "table:number-columns-repeated");
                    (column, copies) = (column + repeats, repeats * row_times);
                    if tag.attributes().flatten().any(|found| {
                        found.key.as_ref().starts_with("office:") || found.key.as_ref() == "table:formula"
                    }) {
                        (height, width) = (row, width.max(column));
                        bytes = bytes.saturating_add(copies.saturating_mul(tag.len() as u64 / 4));
                    }
                }
                "text:s" => bytes = bytes.saturating_add(copies.saturating_mul(times(&tag, "text:c"))),
                _ => {}
            },
            Event::Text(text) => {
                bytes = bytes.saturating_add(copies.saturating_mul(text.trim().len() as u64))
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        within_limits(height.saturating_mul(width).saturating_add(earlier), bytes)?;
        buffer.clear();
    }
}
