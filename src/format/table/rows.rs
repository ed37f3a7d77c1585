//! Tables, read as a card or a typed key to a row.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::cells::{Row, Table};
use super::choices::Choices;
use super::header::{self, Headed, Needed};
use super::numbers;
use crate::error::{Error, Place, Problem, Problems, counted};
use crate::format::board::Shelf;
use crate::format::card::{CardReader, Ids};
use crate::format::draft::{Boards, CardId, Claimed, DraftCard, NumberColumn};
use crate::format::limits;
use crate::format::notation::keys;
use crate::format::value::{Entry, Fields, Value};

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
    pub id: CardId,
    /// The presses, unless the cell is empty or no card has the id.
    pub key: Option<Vec<usize>>,
    /// The PAR, if given.
    pub par: Option<Claimed>,
    /// The row.
    pub place: Place,
}

/// Reads a table of cards.
pub fn read_cards(
    tables: Vec<Table>,
    path: &Path,
    choices: &Choices,
    boards: &Boards,
    notes: &mut Vec<String>,
) -> Result<Rows<DraftCard>, Error> {
    let fix =
        "add --board with a shorthand such as 5x5, a bundled name or an edition file, or a column `board`";
    let mut reader = CardReader::new(Shelf::holding(boards), Some(fix));
    read_rows(tables, path, choices, ["id", "start"], notes, |fields, problems| reader.read(fields, problems))
}

/// Reads a sheet of ids, keys and perhaps PARs.
pub fn read_keys(
    tables: Vec<Table>,
    path: &Path,
    choices: &Choices,
    cards: &[DraftCard],
    notes: &mut Vec<String>,
) -> Result<Rows<TypedKey>, Error> {
    let boards: FxHashMap<_, _> = cards.iter().map(|card| (&card.face.id, &card.face.board)).collect();
    let mut ids = Ids::default();
    read_rows(tables, path, choices, ["id", "key"], notes, |fields, problems| {
        let id = ids.read(fields, problems);
        let board = id.as_ref().and_then(|id| boards.get(id));
        let key = board
            .and_then(|board| fields.read("key", problems, |value| keys::read(value, board)))
            .filter(|key| !key.is_empty());
        let par = fields.read("par", problems, |value| value.count(0, limits::PRESSES)).map(Claimed);
        Some(TypedKey { id: id?, key, par, place: fields.get("id")?.place.clone() })
    })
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
