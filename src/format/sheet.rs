//! Spreadsheets of any kind: finding the header, and reading the rows under it.

use std::path::Path;
use std::sync::Arc;

use super::value::{Entry, Fields, Value, plain};
use super::{Claimed, DraftCard, card, delimited, files, keys, limits, workbook};
use crate::error::{Error, Place, Problem, Problems, quoted};
use crate::puzzle::Board;

/// The header must be among this many rows that are not empty.
pub(super) const HEADER_ROWS: usize = 50;

/// A sheet, with only the cells that hold something.
pub(super) struct Table {
    /// The file, and the sheet if the file has sheets.
    pub name: Arc<str>,
    pub tab: String,
    pub rows: Vec<Row>,
    /// Whether cells were split at a sign, so that a stray one can shift them.
    pub delimited: bool,
}

pub(super) struct Row {
    /// From 1.
    pub number: usize,
    pub cells: Vec<(usize, Value)>,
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
    ["csv", "tsv", "txt", "xlsx", "xlsm", "ods", "xls", "numbers"].contains(&files::extension(path).as_str())
}

/// The card key that a header names, however it is spelled.
pub fn column_key(header: &str) -> Option<&'static str> {
    let header = plain(header).to_lowercase();
    let bare = header.split('(').next().unwrap_or_default();
    let name: String = bare.chars().filter(|c| c.is_alphanumeric()).collect();
    let key = match name.as_str() {
        "cardid" => "id",
        "starton" | "startlamps" | "startpattern" => "start",
        "targeton" | "targetlamps" | "targetpattern" | "goal" => "target",
        "solution" | "answer" => "key",
        "practise" => "practice",
        name => name,
    };
    card::KEYS.into_iter().find(|known| known.replace('_', "") == key.replace('_', ""))
}

pub(super) fn read_cards(
    path: &Path,
    tab: Option<&str>,
    board: &Board,
    notes: &mut Vec<String>,
) -> Result<Vec<DraftCard>, Error> {
    let mut reader = card::Reader::default();
    read_rows(path, &files::read(path)?, tab, ["id", "start"], notes, |fields, problems| {
        reader.read(fields, Some(board), problems)
    })
}

/// Counts the cards in the bytes of a CSV file, for tests that feed the reader directly.
#[cfg(any(test, feature = "internals"))]
pub fn parse_csv(bytes: &[u8], board: &Board) -> Result<usize, Error> {
    let mut reader = card::Reader::default();
    let read = |fields: &Fields, problems: &mut Problems| reader.read(fields, Some(board), problems);
    Ok(read_rows(Path::new("cards.csv"), bytes, None, ["id", "start"], &mut Vec::new(), read)?.len())
}

/// Reads a sheet of ids, keys and perhaps PARs.
pub fn read_keys(
    path: &Path,
    tab: Option<&str>,
    board: &Board,
    notes: &mut Vec<String>,
) -> Result<Vec<TypedKey>, Error> {
    let mut reader = card::Reader::default();
    read_rows(path, &files::read(path)?, tab, ["id", "key"], notes, |fields, problems| {
        let id = reader.unique_id(fields, problems);
        let key =
            fields.read("key", problems, |value| keys::read(value, board)).filter(|key| !key.is_empty());
        let par = fields.read("par", problems, |value| value.count(0, limits::PRESSES)).map(Claimed);
        Some(TypedKey { id: id?, key, par, place: fields.get("id")?.place.clone() })
    })
}

fn read_rows<T>(
    path: &Path,
    bytes: &[u8],
    tab: Option<&str>,
    needed: [&'static str; 2],
    notes: &mut Vec<String>,
    mut read: impl FnMut(&Fields, &mut Problems) -> Option<T>,
) -> Result<Vec<T>, Error> {
    let tables = if bytes.starts_with(b"PK\x03\x04")
        || !["csv", "tsv", "txt"].contains(&files::extension(path).as_str())
    {
        workbook::read(path, bytes).map_err(|problem| problem.in_file(path))?
    } else {
        vec![
            delimited::read(path, &files::decode(path, bytes, notes)?)
                .map_err(|problem| problem.in_file(path))?,
        ]
    };
    let (table, header) = choose(tables, tab, needed).map_err(|problem| problem.in_file(path))?;
    let whole_table = Place::Named(table.name.clone());
    limits::check_cards(table.rows.len() - header - 1).map_err(|problem| problem.at(&whole_table))?;
    let mut problems = Problems::default();
    let columns = columns(&table, header, notes, &mut problems);
    let width = table.rows[header].cells.last().map_or(0, |cell| cell.0 + 1);
    let cell = |column, row| Place::Cell(table.name.clone(), column, row);
    let mut items = Vec::new();
    for row in table.rows[header + 1..].iter().filter(|row| row.cells != table.rows[header].cells) {
        if let Some((column, _)) = row.cells.iter().find(|(column, _)| table.delimited && *column >= width) {
            let fix =
                "put a list that holds the separator in quotes, as \"4,6\", or give the column a header";
            problems.push(
                Problem::new("this row has more cells than the header", fix).at(&cell(*column, row.number)),
            );
            continue;
        }
        let entry = |&(column, key): &(usize, &str)| {
            let found = row.cells.iter().find(|cell| cell.0 == column).map(|cell| cell.1.clone());
            // An empty cell that every row needs is read as empty text, whose error says what to write.
            let value = found.or_else(|| needed.contains(&key).then(|| Value::Text(String::new())))?;
            Some(Entry { key: key.into(), value, place: cell(column, row.number) })
        };
        let filled = |key: &str| {
            columns.iter().any(|column| column.1 == key && row.cells.iter().any(|cell| cell.0 == column.0))
        };
        if !filled("id") && !filled(needed[1]) && columns.iter().any(|column| filled(column.1)) {
            let cause = format!("this row has neither `id` nor `{}`", needed[1]);
            problems.push(
                Problem::new(cause, "fill them in, or delete the row if it is no card")
                    .at(&cell(0, row.number)),
            );
        } else if columns.iter().any(|column| filled(column.1)) {
            let entries: Vec<_> = columns.iter().filter_map(entry).collect();
            items.extend(read(&Fields { place: &cell(0, row.number), entries: &entries }, &mut problems));
        }
    }
    if items.is_empty() && problems.is_empty() {
        problems.push(
            Problem::new("there are no cards under the header", "add a row for each card").at(&whole_table),
        );
    }
    problems.or(Some(items))
}

/// The card keys that a row names, with their columns.
pub(super) fn named(row: &Row) -> Vec<(usize, &'static str)> {
    let key = |(column, value): &(usize, Value)| Some((*column, column_key(&value.text().ok()?)?));
    row.cells.iter().filter_map(key).collect()
}

/// The one sheet that has the needed columns, and the index of its header row.
fn choose(tables: Vec<Table>, tab: Option<&str>, needed: [&str; 2]) -> Result<(Table, usize), Problem> {
    let tabs = |tables: &mut dyn Iterator<Item = &Table>| {
        tables.map(|table| quoted(&table.tab)).collect::<Vec<_>>().join(", ")
    };
    let wanted = |table: &Table| {
        table.delimited || tab.is_none_or(|tab| table.tab.to_lowercase() == tab.to_lowercase())
    };
    if let Some(tab) = tab.filter(|_| !tables.iter().any(wanted)) {
        return Err(Problem::new(
            format!("there is no sheet {}", quoted(tab)),
            format!("use one of {}", tabs(&mut tables.iter())),
        ));
    }
    let is_header = |row: &Row| needed.iter().all(|key| named(row).iter().any(|column| column.1 == *key));
    let with_header =
        |table: Table| table.rows.iter().take(HEADER_ROWS).position(is_header).map(|header| (table, header));
    let mut found: Vec<_> = tables.into_iter().filter(wanted).filter_map(with_header).collect();
    if found.len() > 1 {
        let cause =
            format!("several sheets could be meant: {}", tabs(&mut found.iter().map(|found| &found.0)));
        return Err(Problem::new(cause, "choose one with --sheet NAME, or with `sheet` in the edition file"));
    }
    let cause = format!("no header row names the columns `{}` and `{}`", needed[0], needed[1]);
    found.pop().ok_or_else(|| Problem::new(cause, "put the column names in one row, above the cards"))
}

fn columns(
    table: &Table,
    header: usize,
    notes: &mut Vec<String>,
    problems: &mut Problems,
) -> Vec<(usize, &'static str)> {
    let row = &table.rows[header];
    let (mut columns, mut ignored) = (Vec::<(usize, &str)>::new(), Vec::new());
    let absent: Vec<_> =
        card::KEYS.into_iter().filter(|key| named(row).iter().all(|column| column.1 != *key)).collect();
    for (column, value) in &row.cells {
        let (name, place) =
            (value.text().unwrap_or_default(), Place::Cell(table.name.clone(), *column, row.number));
        // Ignoring a misspelled `target` would quietly change every puzzle.
        let slip = absent.iter().find(|key| {
            !["text", "title"].contains(key)
                && strsim::osa_distance(&name.to_lowercase(), key) <= (key.len() / 3).min(2)
        });
        match (column_key(&name), slip) {
            (Some(key), _) if columns.iter().any(|column| column.1 == key) => {
                problems.push(
                    Problem::new(format!("two columns are named `{key}`"), "rename or remove one").at(&place),
                );
            }
            (Some(key), _) => columns.push((*column, key)),
            (None, Some(key)) => {
                let fix = format!("name it `{key}`, or something unlike that to have it ignored");
                problems.push(
                    Problem::new(format!("the column {} may be a slip for `{key}`", quoted(&name)), fix)
                        .at(&place),
                );
            }
            (None, None) => ignored.push(quoted(&name)),
        }
    }
    if !ignored.is_empty() {
        ignored.truncate(20);
        notes.push(format!("{}: ignored columns: {}", table.name, ignored.join(", ")));
    }
    columns
}
