//! CSV and TSV, as people and spreadsheets save them.

use std::path::Path;

use crate::error::{Place, Problem};
use crate::limits;
use crate::read::table::{Choices, HEADER_ROWS, Origin, Row, Table, named_keys};
use crate::value::{Value, is_formula_error};

/// A last line of our own. If it does not come back as a row, a quote was left open.
const END: &str = "\0";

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
    let text = format!("{text}\n{END}");
    // The separator is the one that reveals the most column names; the commonest sign could be the
    // comma within the lists. This also makes a `sep=;` line a mere title row.
    // Where none reveals any, it is the one that splits the most rows, since a header has no lists.
    let merit = |&sign: &u8| {
        let rows: Vec<_> = records(&text, sign).take(HEADER_ROWS).collect();
        let revealed = rows.iter().map(|row| named_keys(row, choices)).max();
        (revealed, rows.iter().filter(|row| row.cells.len() > 1).count())
    };
    let sign = [b'|', b'\t', b';', b','].into_iter().max_by_key(merit).unwrap_or(b',');
    let (mut rows, mut cells) = (Vec::new(), 0);
    for row in records(&text, sign) {
        cells += row.cells.len();
        limits::check(cells, limits::CELLS, "cells", "remove the columns that hold no cards")?;
        limits::check_cards(rows.len().saturating_sub(HEADER_ROWS + 1))?;
        let swallowed = |value: &Value| matches!(value, Value::Text(text) if text.len() > END.len() && text.ends_with(END));
        if let Some((column, _)) = row.cells.iter().find(|cell| swallowed(&cell.1)) {
            let fix = "close the quote, or double it (\"\") if it is part of the text";
            return Err(Problem::new("a quote opens here and never closes", fix)
                .at(&Place::Cell(name, *column, row.number)));
        }
        rows.push(row);
    }
    rows.pop();
    Ok(Table { name, rows, origin: Origin::Delimited, ..Table::default() })
}

/// The rows that hold something, numbered as a spreadsheet would show them.
fn records(text: &str, sign: u8) -> impl Iterator<Item = Row> {
    let text = trim_before_quotes(text, sign);
    let source = text.clone();
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(sign)
        .from_reader(std::io::Cursor::new(text));
    let mut number = 0;
    // Reading flexible records from valid text in memory can't fail.
    reader.into_records().flatten().filter_map(move |record| {
        // The reader skips empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + source[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let filled = record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> =
            filled.take(limits::CELLS + 1).map(|(column, cell)| (column, value(cell))).collect();
        (!cells.is_empty()).then_some(Row { number, cells, ..Row::default() })
    })
}

/// People type a space after the separator, where the CSV reader would take a quote for plain text.
fn trim_before_quotes(text: &str, sign: u8) -> Vec<u8> {
    let (mut trimmed, mut quoted, mut just_closed) = (Vec::with_capacity(text.len()), false, false);
    for byte in text.bytes() {
        let was_quoted = quoted;
        if byte == b'"' && (quoted || just_closed) {
            quoted = !quoted;
        } else if byte == b'"' {
            let kept = trimmed.iter().rposition(|&before| before != b' ').map_or(0, |at| at + 1);
            quoted = trimmed[..kept].last().is_none_or(|&before| before == sign || before == b'\n');
            trimmed.truncate(if quoted { kept } else { trimmed.len() });
        }
        just_closed = was_quoted && !quoted;
        trimmed.push(byte);
    }
    trimmed
}
