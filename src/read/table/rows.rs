//! Tables, read as a card or a typed key to a row.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::cells::{Origin, Row, Table};
use super::choices::Choices;
use super::counting::count_from;
use super::entries::entries;
use super::header::{self, Headed};
use super::spell::spelled_out;
use super::tally::Taster;
use super::trial::{Standing, Trial, card_reader};
use super::{admit, numbers};
use crate::draft::{Boards, Claimed, DraftCard, NumberColumn};
use crate::error::{Error, Place, Problem, Problems, Remedy, SHOWN, counted, grouped};
use crate::files::Files;
use crate::limits;
use crate::read::card::Ids;
use crate::read::notation::indices::CountFrom;
use crate::read::notation::keys;
use crate::value::{CardId, Entry, Fields, Value};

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

/// Reads a table of cards. `boards` are those of the edition file, or of `--board`.
pub fn read_cards(
    tables: Vec<Table>,
    path: &Path,
    files: &dyn Files,
    choices: &Choices,
    boards: &Boards,
    notes: &mut Vec<Problem>,
) -> Result<Rows<DraftCard>, Error> {
    let mut sheet = header::choose_cards(tables, choices).map_err(|problem| problem.in_file(path))?;
    limits::check_cards(sheet.body().len()).map_err(|problem| problem.at(&sheet.table.place()))?;
    let folder = path.parent();
    let standing = Standing::of(&sheet, boards);
    let mut taster = Taster { trial: Trial::new(&sheet, boards), files, folder };
    admit::admit_for_cards(&mut sheet, standing, &mut taster, notes)?;
    let mut trial = taster.trial;
    let counting = counting(&sheet, &mut trial, notes)?;
    let mut reader = card_reader(&sheet, boards);
    let rows = read_rows(&mut sheet, notes, |fields, problems| {
        let Some(from) = counting else { return reader.read(fields, folder, problems) };
        let entries = problems.keep(spelled_out(fields.entries, from, &mut trial))?;
        reader.read(&Fields { place: fields.place, entries: &entries }, folder, problems)
    });
    if reader.has_guessed_a_square() {
        let cause = format!("{}: a pattern without rows was taken for a square", sheet.table.name);
        notes.push(Problem::new(cause, "if it is none, give `rows` and `columns`").or(Remedy::ChooseBoard));
    }
    rows
}

/// How a pack counts its cells. A spreadsheet numbers its lamps as a card does.
fn counting(
    sheet: &Headed,
    trial: &mut Trial,
    notes: &mut Vec<Problem>,
) -> Result<Option<CountFrom>, Problem> {
    if sheet.table.origin == Origin::Pack {
        return count_from(sheet, trial, notes).map(Some);
    }
    if sheet.choices.count_from == Some(CountFrom::Zero) && !sheet.choices.columns_are_optional {
        let fix = "number the lamps of a spreadsheet from 1, or write coordinates such as A1";
        return Err(Problem::new("only a level pack can count from 0", fix).at(&sheet.table.place()));
    }
    Ok(None)
}

/// Reads a sheet of ids, keys and perhaps PARs, for some cards.
pub fn read_keys(
    tables: Vec<Table>,
    path: &Path,
    choices: &Choices,
    cards: &[DraftCard],
    notes: &mut Vec<Problem>,
) -> Result<Rows<TypedKey>, Error> {
    let mut sheet =
        header::choose(tables, choices, &["id", "key"]).map_err(|problem| problem.in_file(path))?;
    limits::check_cards(sheet.body().len()).map_err(|problem| problem.at(&sheet.table.place()))?;
    admit::admit_par(&mut sheet);
    let boards: FxHashMap<_, _> = cards.iter().map(|card| (&card.face.id, &card.face.board)).collect();
    let mut ids = Ids::default();
    read_rows(&mut sheet, notes, |fields, problems| {
        let id = ids.read(fields, problems);
        let board = id.as_ref().and_then(|id| boards.get(id));
        let key = board.and_then(|board| fields.read("key", problems, |value| keys::read(value, board)));
        let par = fields.read("par", problems, Claimed::read);
        Some(TypedKey {
            id: id?,
            key: key.filter(|key| !key.is_empty()),
            par,
            place: fields.get("id")?.place.clone(),
        })
    })
}

fn read_rows<T>(
    sheet: &mut Headed,
    notes: &mut Vec<Problem>,
    mut read: impl FnMut(&Fields, &mut Problems) -> Option<T>,
) -> Result<Rows<T>, Error> {
    let mut problems = Problems::default();
    sheet.judge(notes, &mut problems);
    let mut items = Vec::new();
    let mut rows = Vec::new();
    for row in sheet.body() {
        let Some(mut entries) = problems.keep(entries(sheet, row)).flatten() else { continue };
        let place = sheet.table.row_place(row);
        rows.push(row);
        if !entries.iter().any(|entry| entry.key == "id") {
            entries.push(Entry {
                key: "id".into(),
                value: Value::Whole(rows.len() as i64),
                place: place.clone(),
            });
        }
        items.extend(read(&Fields { place: &place, entries: &entries }, &mut problems));
    }
    note_hidden_rows(&sheet.table, &rows, notes);
    if items.is_empty() && problems.is_empty() {
        problems.push(
            Problem::new("there are no cards under the header", "add a row for each card")
                .at(&sheet.table.place()),
        );
    }
    if items.is_empty() && problems.count() > SHOWN {
        let owner = format!(
            "none of its {} entries reads as a card, and the first fault is",
            grouped(sheet.body().len() as u64)
        );
        return Err(problems.into_error().problems()[0].clone().of(&owner).into());
    }
    problems.finish(Some(Rows { items, unread_numbers: numbers::columns(sheet, &rows) }))
}

fn note_hidden_rows(table: &Table, rows: &[&Row], notes: &mut Vec<Problem>) {
    let hidden: Vec<_> = rows.iter().filter(|row| row.hidden).collect();
    if let Some(first) = hidden.first() {
        notes.push(Problem::note(format!(
            "{}: read {} too, beginning with row {}; to leave a card out, delete its row",
            table.name,
            counted(hidden.len(), "hidden row"),
            first.number
        )));
    }
}
