//! Spreadsheets of any kind, read as a card or a typed key to a row.

mod delimited;
mod header;
mod names;
mod numbers;
mod table;
mod workbook;

use std::path::Path;

pub(super) use delimited::guard;
pub use names::NamedColumn;
#[cfg(any(test, feature = "internals"))]
pub use names::column_key;
pub use numbers::NumberColumn;

use super::value::{Entry, Fields, Value};
use super::{Claimed, DraftCard, card, files, keys, limits};
use crate::error::{Error, Place, Problem, Problems, counted};
use crate::puzzle::Board;
use header::{Headed, Needed};
use table::{Row, Table};

const DELIMITED: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOKS: [&str; 5] = ["xlsx", "xlsm", "ods", "xls", "numbers"];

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

/// What a sheet holds.
pub struct Rows<T> {
    /// One for each row.
    pub items: Vec<T>,
    /// The columns of numbers that were not read.
    pub unread_numbers: Vec<NumberColumn>,
}

/// A key as someone typed it in from paper.
pub struct TypedKey {
    /// The card's id.
    pub id: String,
    /// The presses, unless the cell is empty.
    pub key: Option<Vec<usize>>,
    /// The PAR, if given.
    pub par: Option<Claimed>,
    /// The row.
    pub place: Place,
}

/// Whether a file's name marks it as a spreadsheet.
pub fn is_spreadsheet(path: &Path) -> bool {
    let extension = files::extension(path);
    DELIMITED.contains(&&*extension) || WORKBOOKS.contains(&&*extension)
}

pub(super) fn read_cards(
    path: &Path,
    choices: &Choices,
    board: &Board,
    notes: &mut Vec<String>,
) -> Result<Rows<DraftCard>, Error> {
    cards(tables(path, &read_file(path)?, choices, notes)?, path, choices, board, notes)
}

/// Counts the cards in the bytes of a CSV file, for tests that feed the reader directly.
#[cfg(any(test, feature = "internals"))]
pub fn parse_csv(bytes: &[u8], board: &Board) -> Result<usize, Error> {
    let (path, choices, notes) = (Path::new("cards.csv"), &Choices::default(), &mut Vec::new());
    Ok(cards(tables(path, bytes, choices, notes)?, path, choices, board, notes)?.items.len())
}

fn cards(
    tables: Vec<Table>,
    path: &Path,
    choices: &Choices,
    board: &Board,
    notes: &mut Vec<String>,
) -> Result<Rows<DraftCard>, Error> {
    let mut reader = card::Reader::default();
    read_rows(tables, path, choices, ["id", "start"], notes, |fields, problems| {
        reader.read(fields, Some(board), problems)
    })
}

/// Reads a sheet of ids, keys and perhaps PARs.
pub fn read_keys(
    path: &Path,
    choices: &Choices,
    board: &Board,
    notes: &mut Vec<String>,
) -> Result<Rows<TypedKey>, Error> {
    let tables = tables(path, &read_file(path)?, choices, notes)?;
    let mut reader = card::Reader::default();
    read_rows(tables, path, choices, ["id", "key"], notes, |fields, problems| {
        let id = reader.unique_id(fields, problems);
        let key =
            fields.read("key", problems, |value| keys::read(value, board)).filter(|key| !key.is_empty());
        let par = fields.read("par", problems, |value| value.count(0, limits::PRESSES)).map(Claimed);
        Some(TypedKey { id: id?, key, par, place: fields.get("id")?.place.clone() })
    })
}

fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    // Numbers can save a document as a folder, which macOS shows as a file.
    if files::extension(path) == "numbers" && path.is_dir() {
        return Err(workbook::numbers_file().in_file(path));
    }
    files::read(path)
}

/// The sheets of a file. A workbook is read as one even if it is named like text.
fn tables(
    path: &Path,
    bytes: &[u8],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<Vec<Table>, Problem> {
    let tables = if workbook::is_container(bytes) || !DELIMITED.contains(&&*files::extension(path)) {
        workbook::read(path, bytes)
    } else {
        delimited::read(path, &files::decode(path, bytes, notes)?, &choices.columns).map(|table| vec![table])
    };
    tables.map_err(|problem| problem.in_file(path))
}

fn read_rows<T>(
    tables: Vec<Table>,
    path: &Path,
    choices: &Choices,
    needed: Needed,
    notes: &mut Vec<String>,
    mut read: impl FnMut(&Fields, &mut Problems) -> Option<T>,
) -> Result<Rows<T>, Error> {
    let mut sheet = header::choose(tables, choices, needed).map_err(|problem| problem.in_file(path))?;
    limits::check_cards(sheet.body().len()).map_err(|problem| problem.at(&sheet.table.place()))?;
    let mut problems = Problems::default();
    sheet.judge(choices, notes, &mut problems);
    let mut items = Vec::new();
    let mut hidden_rows = Vec::new();
    for row in sheet.body() {
        let Some(entries) = problems.keep(entries(&sheet, row, needed)).flatten() else { continue };
        items.extend(read(&Fields { place: &sheet.table.cell(0, row), entries: &entries }, &mut problems));
        if row.hidden {
            hidden_rows.push(row.number);
        }
    }
    if let Some(first) = hidden_rows.first() {
        notes.push(format!(
            "{}: read {} too, beginning with row {first}; to leave a card out, delete its row",
            sheet.table.name,
            counted(hidden_rows.len(), "hidden row")
        ));
    }
    if items.is_empty() && problems.is_empty() {
        let problem = Problem::new("there are no cards under the header", "add a row for each card");
        problems.push(problem.at(&sheet.table.place()));
    }
    problems.finish(Some(Rows { items, unread_numbers: numbers::columns(&sheet) }))
}

/// A row's cells under their keys; `None` for a row that only repeats the header or holds a remark.
fn entries(sheet: &Headed, row: &Row, needed: Needed) -> Result<Option<Vec<Entry>>, Problem> {
    let (table, header) = (&sheet.table, sheet.header_row());
    if row.cells == header.cells {
        return Ok(None);
    }
    let width = header.cells.last().map_or(0, |cell| cell.0 + 1);
    if table.delimited
        && let Some((column, _)) = row.cells.iter().find(|cell| cell.0 >= width)
    {
        let fix = "put a list that holds the separator in quotes, as \"4,6\", or give the column a header";
        return Err(
            Problem::new("this row has more cells than the header", fix).at(&table.cell(*column, row))
        );
    }
    let filled: Vec<_> = sheet.columns.iter().filter(|column| row.own(column.index).is_some()).collect();
    if filled.is_empty() {
        return Ok(None);
    }
    if !filled.iter().any(|column| needed.contains(&column.key)) {
        let cause = format!("this row has neither `{}` nor `{}`", needed[0], needed[1]);
        return Err(
            Problem::new(cause, "fill them in, or delete the row if it is no card").at(&table.cell(0, row))
        );
    }
    let mut entries = Vec::new();
    for column in &sheet.columns {
        // The cell looks filled, so to read it as empty, and so as all OFF, would be a guess.
        if ["start", "target"].contains(&column.key) && row.is_covered(column.index) {
            let cause = format!("the cell for `{}` is merged with the one to its left", column.key);
            let fix = "unmerge them and fill each in, or delete the row if it is no card";
            return Err(Problem::new(cause, fix).at(&table.cell(column.index, row)));
        }
        let value = match row.get(column.index) {
            Some(value) => value.clone(),
            // An empty cell that every row needs is read as empty text, whose error says what to write.
            None if needed.contains(&column.key) => Value::Text(String::new()),
            None => continue,
        };
        entries.push(Entry { key: column.key.into(), value, place: table.cell(column.index, row) });
    }
    Ok(Some(entries))
}
