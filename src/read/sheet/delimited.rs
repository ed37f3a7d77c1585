//! CSV and TSV, as people and spreadsheets save them.

use std::path::Path;

use csv::StringRecord;

use crate::error::{Place, Problem};
use crate::limits;
use crate::read::table::{Choices, HEADER_ROWS, Origin, Row, Table, named_keys};
use crate::value::{Value, is_formula_error};

/// Whether a spreadsheet would take this text for a formula or an error, or would after [`unguard`].
fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(['=', '+', '-', '@']) || is_formula_error(bare)
}

/// Puts an apostrophe before text that a spreadsheet would run.
pub fn guard(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.into() }
}

/// Undoes [`guard`], and the `="..."` with which other programs keep a cell as text.
fn unguard(text: &str) -> &str {
    let wrapped = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    wrapped.or(text.strip_prefix('\'').filter(|rest| needs_guard(rest))).unwrap_or(text)
}

fn value(cell: &str) -> Value {
    if is_formula_error(cell) { Value::Failed(cell.into()) } else { Value::Text(unguard(cell).into()) }
}

pub(super) fn read(path: &Path, text: &str, choices: &Choices) -> Result<Table, Problem> {
    let name: std::sync::Arc<str> = path.display().to_string().into();
    // With a last line end, a quote that is left open always takes one in.
    let text = format!("{text}\n");
    // The separator is the one that reveals the most column names; the commonest sign could be the
    // comma within the lists. This also makes a `sep=;` line a mere title row.
    // Where none reveals any, it is the one that splits the most rows, since a header has no lists.
    let merit = |&sign: &u8| {
        let rows: Vec<_> = records(&text, sign).take(HEADER_ROWS).map(|(row, _)| row).collect();
        let revealed = rows.iter().map(|row| named_keys(row, choices)).max().unwrap_or_default();
        (revealed, rows.iter().filter(|row| row.cells.len() > 1).count())
    };
    let sign = [b'|', b'\t', b';', b','].into_iter().max_by_key(merit).unwrap_or(b',');
    let (mut rows, mut cells) = (Vec::new(), 0);
    for (row, misquoted) in records(&text, sign) {
        cells += row.cells.len();
        limits::check(cells, limits::CELLS, "cells", "remove the columns that hold no cards")?;
        limits::check_cards(rows.len().saturating_sub(HEADER_ROWS))?;
        if let Some((column, problem)) = misquoted {
            return Err(problem.at(&Place::Cell(name, column, row.number)));
        }
        rows.push(row);
    }
    Ok(Table { name, rows, origin: Origin::Delimited, ..Table::default() })
}

/// The rows that hold something, numbered as a spreadsheet would show them, each with its [`misquoted`] cell.
fn records(text: &str, sign: u8) -> impl Iterator<Item = (Row, Option<(usize, Problem)>)> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(sign)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut number) = (StringRecord::new(), 0, 0);
    let rows = std::iter::from_fn(move || {
        // Reading flexible records from valid text in memory can't fail.
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let written = &text[start..reader.position().byte() as usize];
        start += written.len();
        // The reader skips empty lines, which a spreadsheet counts as rows.
        number += 1 + written.bytes().take_while(|&byte| byte == b'\n').count();
        let filled = record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells = filled.take(limits::CELLS + 1).map(|(column, cell)| (column, value(cell))).collect();
        Some((Row { number, cells, ..Row::default() }, misquoted(&record, written)))
    });
    rows.filter(|(row, _)| !row.cells.is_empty())
}

/// The first cell that the reader has got wrong, since it refuses nothing. A quote that is left open takes in the
/// rows up to the next one, and a quote after a space is taken for text.
fn misquoted(record: &StringRecord, mut written: &str) -> Option<(usize, Problem)> {
    for (column, cell) in record.iter().enumerate() {
        let spans_lines = cell.contains('\n');
        if !spans_lines && !cell.trim_start().starts_with('"') {
            continue;
        }
        if let Some((_, rest)) = written.split_once(&format!("\"{}\"", cell.replace('"', "\"\""))) {
            written = rest;
        } else if spans_lines {
            let fix = "close the quote at the end of the cell, or double it (\"\") if it is part of the text";
            return Some((column, Problem::new("a quote opens here and does not close", fix)));
        } else {
            let fix = "remove the spaces between the separators and the quotes";
            return Some((column, Problem::new("a space stands before the quote that opens this cell", fix)));
        }
    }
    None
}
