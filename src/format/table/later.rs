//! The columns that the first release ignored. Its users may have kept anything under such a header, so
//! one is read only if its cells make sense as that key.

use super::cells::{Origin, Row};
use super::choices::Choices;
use super::entries::entries;
use super::header::{Headed, Ignored};
use super::names::{Column, has_key, letters_of};
use crate::error::{Place, Problems, SHOWN, quoted, shell_word};
use crate::format::board::{Shelf, Size, read_count, read_jammed};
use crate::format::card::CardReader;
use crate::format::draft::Boards;
use crate::format::limits;
use crate::format::notation::lamps::{drawn_size, read_holes};
use crate::format::value::{Fields, Value};

const NO_BOARD_FIX: &str = "add --board with a shorthand such as 5x5, a bundled name or an edition file; \
    or give each card a `board`, a `size` or a picture";

/// The key that a header names, among those that came later.
fn later_key(header: &str, origin: Origin) -> Option<&'static str> {
    Some(match letters_of(header).as_str() {
        "minimum" | "minmoves" | "optimalmoves" | "fewestpresses" => "par",
        "best" | "moves" if origin == Origin::Pack => "par",
        "name" if origin == Origin::Pack => "title",
        "board" => "board",
        "rows" | "height" => "rows",
        "columns" | "cols" | "width" => "columns",
        "size" => "size",
        "holes" => "holes",
        "jammed" => "jammed",
        _ => return None,
    })
}

/// Whether a board is given that wins over the table's own word.
fn has_given_board(sheet: &Headed, boards: &Boards) -> bool {
    sheet.table.origin != Origin::Pack && boards.default.is_some()
}

/// A reader for the cards of a table.
pub(super) fn card_reader(sheet: &Headed, boards: &Boards) -> CardReader {
    let reader = CardReader::new(Shelf::holding(boards), Some(NO_BOARD_FIX));
    if has_given_board(sheet, boards) { reader } else { reader.sizing_by_pictures() }
}

/// Reads a column of PARs under one of their later names.
pub(super) fn admit_par(sheet: &mut Headed) {
    admit_plain(sheet, "par", |value| value.count(0, limits::PRESSES).is_ok());
}

/// Reads the later columns of a table of cards.
pub(super) fn admit_for_cards(
    sheet: &mut Headed,
    choices: &Choices,
    boards: &Boards,
    notes: &mut Vec<String>,
) {
    if sheet.table.origin == Origin::Pack {
        pass_over_foreign_fields(sheet, choices);
    }
    admit_par(sheet);
    admit_plain(sheet, "title", |value| value.text().is_ok());
    let mut trial = card_reader(sheet, boards);
    // Holes and jams make sense only on a board, so they come last.
    for key in ["board", "rows", "columns", "size", "holes", "jammed"] {
        for column in candidates(sheet, key) {
            let Some(tally) =
                Tally::of(sheet, column.index, |row, value| makes_sense(key, value, sheet, row, &mut trial))
            else {
                continue;
            };
            match judge(key, &tally, sheet, boards) {
                Verdict::Read => {
                    sheet.columns.push(Column { index: column.index, key });
                    break;
                }
                Verdict::Offer(reason) => notes.push(format!(
                    "{}: the column {} is not read, since {reason}; to read it, add --column {key}={}",
                    sheet.table.name,
                    quoted(&column.header),
                    shell_word(&column.header)
                )),
                Verdict::Ignore => {}
            }
        }
    }
}

fn candidates(sheet: &Headed, key: &str) -> Vec<Ignored> {
    let mut columns = if has_key(&sheet.columns, key) { Vec::new() } else { sheet.ignored() };
    columns.retain(|column| later_key(&column.header, sheet.table.origin) == Some(key));
    // Each is read through, and nobody has this many spellings of one name.
    columns.truncate(SHOWN);
    columns
}

fn admit_plain(sheet: &mut Headed, key: &'static str, is_sound: fn(&Value) -> bool) {
    let mut columns = candidates(sheet, key).into_iter();
    let found = columns.find(|column| {
        Tally::of(sheet, column.index, |_, value| is_sound(value))
            .is_some_and(|tally| tally.misfits.is_empty())
    });
    sheet.columns.extend(found.map(|column| Column { index: column.index, key }));
}

/// A program's `solution` is often a list of its own indices, and its `goal` a number of moves.
fn pass_over_foreign_fields(sheet: &mut Headed, choices: &Choices) {
    let mut columns = std::mem::take(&mut sheet.columns);
    columns.retain(|column| {
        let header =
            sheet.header_row().own(column.index).and_then(|name| name.text().ok()).unwrap_or_default();
        let mut values = sheet.body().iter().filter_map(|row| row.own(column.index));
        match column.key {
            key if choices.columns.iter().any(|named| named.key == key) => true,
            "key" => values.flat_map(Value::items).all(|item| matches!(item, Value::Text(_))),
            "target" if letters_of(&header) == "goal" => {
                !values.any(|value| matches!(value, Value::Whole(_)))
            }
            _ => true,
        }
    });
    sheet.columns = columns;
}

/// How the filled cells of a column fare as some key.
struct Tally {
    filled: usize,
    /// The cells that make no sense.
    misfits: Vec<Place>,
    /// Whether each holds one number alone.
    could_be_counts: bool,
    /// Whether any is a list or a picture, as in the many games that call their lamps the `board`.
    holds_patterns: bool,
}

impl Tally {
    /// `None` if the column is empty.
    fn of(sheet: &Headed, column: usize, mut is_sound: impl FnMut(&Row, &Value) -> bool) -> Option<Self> {
        let mut tally = Self { filled: 0, misfits: Vec::new(), could_be_counts: true, holds_patterns: false };
        for row in sheet.body().iter().filter(|row| row.cells != sheet.header_row().cells) {
            let Some(value) = row.get(column) else { continue };
            tally.filled += 1;
            tally.could_be_counts &= value.count(0, usize::MAX).is_ok();
            tally.holds_patterns |= value.text().is_err() || drawn_size(value).is_some();
            if !is_sound(row, value) {
                tally.misfits.push(sheet.table.cell(column, row));
            }
        }
        (tally.filled > 0).then_some(tally)
    }
}

fn makes_sense(key: &str, value: &Value, sheet: &Headed, row: &Row, trial: &mut CardReader) -> bool {
    match key {
        // Past the limit on boards, the real reading will say so.
        "board" => trial.shelf.is_overfull() || value.text().and_then(|name| trial.shelf.find(&name)).is_ok(),
        "rows" | "columns" => read_count(value).is_ok(),
        "size" => Size::read(value).is_ok(),
        _ => {
            // A row that has no board has an error of its own.
            let Ok(Some(entries)) = entries(sheet, row) else { return true };
            let fields = Fields { place: &Place::Nowhere, entries: &entries };
            let Some(base) = trial.base(&fields, &mut Problems::default()) else { return true };
            if key == "holes" {
                read_holes(value, base.board.geometry()).is_ok()
            } else {
                read_jammed(value, &base.board).is_ok()
            }
        }
    }
}

enum Verdict {
    Read,
    /// It is ignored for this reason, and a note offers the flag that would read it.
    Offer(String),
    Ignore,
}

fn judge(key: &str, tally: &Tally, sheet: &Headed, boards: &Boards) -> Verdict {
    let is_given = has_given_board(sheet, boards);
    // The first release read a spreadsheet only with one given board. Anywhere else, a slip is an error.
    let was_readable = is_given && boards.named.is_empty();
    let is_size = ["rows", "columns", "size"].contains(&key);
    let could_be_foreign = was_readable || is_size || key == "board" && tally.holds_patterns;
    if could_be_foreign && 2 * tally.misfits.len() > tally.filled {
        return Verdict::Ignore;
    }
    if was_readable && key == "board" || is_given && is_size {
        return Verdict::Offer("the board that is given wins".into());
    }
    if key == "holes" && tally.could_be_counts {
        return Verdict::Offer("its numbers may be counts, and not cells".into());
    }
    match tally.misfits.first() {
        Some(place) if was_readable => Verdict::Offer(format!("{place} makes no sense as `{key}`")),
        _ => Verdict::Read,
    }
}
