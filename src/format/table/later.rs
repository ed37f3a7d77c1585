//! The columns that the first release ignored. Its users may have kept anything under such a header, so
//! one is read only if its cells make sense as that key.

use super::cells::{Origin, Row};
use super::choices::Choices;
use super::columns::{Column, has_key};
use super::entries::entries;
use super::header::{Headed, Ignored};
use super::names::{TABLE_KEYS, letters_of};
use crate::error::{Place, Problems, SHOWN, quoted, shell_word};
use crate::format::board::{Shelf, Size, read_count, read_jammed};
use crate::format::card::{self, CardReader};
use crate::format::draft::{Boards, Claimed};
use crate::format::notation::lamps::{drawn_size, read_holes};
use crate::format::value::{Fields, Value};
use crate::puzzle::Pattern;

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
        "wrap" | "wraparound" | "torus" | "toroidal" => "wrap",
        "pattern" => "pattern",
        "holes" => "holes",
        "jammed" => "jammed",
        "image" => "image",
        _ => return None,
    })
}

/// A reader for the cards of a table.
pub(super) fn card_reader(sheet: &Headed, boards: &Boards) -> CardReader {
    let reader = CardReader::new(Shelf::holding(boards), Some(NO_BOARD_FIX));
    if Standing::of(sheet, boards) == Standing::Free { reader.sizing_by_pictures() } else { reader }
}

/// Reads a column of PARs under one of their later names, in a sheet of keys.
pub(super) fn admit_par(sheet: &mut Headed, notes: &mut Vec<String>) {
    admit(sheet, "par", Standing::Released, &mut |_, _, value| Claimed::read(value).is_ok(), notes);
}

/// Reads the later columns of a table of cards.
pub(super) fn admit_for_cards(
    sheet: &mut Headed,
    choices: &Choices,
    boards: &Boards,
    names_an_image: &dyn Fn(&Value) -> bool,
    notes: &mut Vec<String>,
) {
    if sheet.table.origin == Origin::Pack {
        pass_over_foreign_fields(sheet, choices);
    }
    let standing = Standing::of(sheet, boards);
    let mut trial = card_reader(sheet, boards);
    // Holes and jams make sense only on a board, so they come last.
    for key in ["par", "title", "board"].into_iter().chain(TABLE_KEYS).chain(["holes", "jammed"]) {
        admit(
            sheet,
            key,
            standing,
            &mut |sheet, row, value| makes_sense(key, value, sheet, row, &mut trial),
            notes,
        );
    }
    admit(sheet, "image", standing, &mut |_, _, value| names_an_image(value), notes);
    if sheet.table.origin == Origin::Pack {
        admit_other_par_fields(sheet);
    }
}

/// How much say a table has about its boards.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The first release could read it: a spreadsheet beside one given board.
    Released,
    /// A board is given, but the table is meant to name others.
    NamesBoards,
    /// It has the first word on every board.
    Free,
}

impl Standing {
    fn of(sheet: &Headed, boards: &Boards) -> Self {
        let headers = sheet.header_row().cells.iter().map(|(_, header)| header.text().unwrap_or_default());
        let is_our_export = headers
            .filter(|header| header != "image")
            .eq(card::KEYS.into_iter().filter(|key| *key != "image"));
        if sheet.table.origin == Origin::Pack || boards.default.is_none() {
            Self::Free
        } else if is_our_export || !boards.named.is_empty() {
            Self::NamesBoards
        } else {
            Self::Released
        }
    }
}

/// Whether a cell of some row makes sense as a key.
type Sense<'a> = &'a mut dyn FnMut(&Headed, &Row, &Value) -> bool;

/// Reads the first fitting column as this key, unless the key has one.
fn admit(
    sheet: &mut Headed,
    key: &'static str,
    standing: Standing,
    is_sound: Sense,
    notes: &mut Vec<String>,
) {
    if has_key(&sheet.columns, key) {
        return;
    }
    for Ignored { index, header } in candidates(sheet, key) {
        let Some(tally) = Tally::of(sheet, index, |row, value| is_sound(sheet, row, value)) else {
            // An empty column says nothing, and a note that it is ignored would only alarm.
            sheet.stand_ins.push(Column { index, key });
            continue;
        };
        let column = format!("{}: the column {}", sheet.table.name, quoted(&header));
        match judge(key, &tally, standing) {
            Verdict::Read => {
                if standing == Standing::Released {
                    notes.push(format!("{column} is read as `{key}`; if it means something else, rename it"));
                }
                return sheet.columns.push(Column { index, key });
            }
            Verdict::Offer(reason) => notes.push(format!(
                "{column} is not read, since {reason}; to read it, add --column {key}={}",
                shell_word(&header)
            )),
            Verdict::Ignore => {}
        }
    }
}

/// The levels of a pack may differ in what they call their PAR.
fn admit_other_par_fields(sheet: &mut Headed) {
    for Ignored { index, .. } in candidates(sheet, "par") {
        let tally = Tally::of(sheet, index, |row, value| {
            let has_par =
                sheet.columns.iter().any(|column| column.key == "par" && row.own(column.index).is_some());
            !has_par && Claimed::read(value).is_ok()
        });
        if tally.is_some_and(|tally| tally.misfits == 0) {
            sheet.stand_ins.push(Column { index, key: "par" });
        }
    }
}

fn candidates(sheet: &Headed, key: &str) -> Vec<Ignored> {
    let mut columns = sheet.ignored();
    columns.retain(|column| later_key(&column.header, sheet.table.origin) == Some(key));
    // Each is read through, and nobody has this many spellings of one name.
    columns.truncate(SHOWN);
    columns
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
            "key" if letters_of(&header) == "key" => !values.any(|value| matches!(value, Value::Whole(_))),
            "key" => values
                .flat_map(Value::items)
                .all(|item| item.text().is_ok_and(|text| text.contains(char::is_alphabetic))),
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
    /// How many make no sense.
    misfits: usize,
    first_misfit: Option<Place>,
    /// Whether each holds one number alone.
    could_be_counts: bool,
    /// Whether any is a list or a picture, as in the many games that call their lamps the `board`.
    holds_patterns: bool,
}

impl Tally {
    /// `None` if the column is empty.
    fn of(sheet: &Headed, column: usize, mut is_sound: impl FnMut(&Row, &Value) -> bool) -> Option<Self> {
        let mut tally =
            Self { filled: 0, misfits: 0, first_misfit: None, could_be_counts: true, holds_patterns: false };
        for row in sheet.body().iter().filter(|row| row.cells != sheet.header_row().cells) {
            let Some(value) = row.get(column) else { continue };
            tally.filled += 1;
            tally.could_be_counts &= value.count(0, usize::MAX).is_ok();
            tally.holds_patterns |= value.text().is_err() || drawn_size(value).is_some();
            if !is_sound(row, value) {
                tally.misfits += 1;
                tally.first_misfit.get_or_insert_with(|| sheet.table.cell(column, row));
            }
        }
        (tally.filled > 0).then_some(tally)
    }
}

fn makes_sense(key: &str, value: &Value, sheet: &Headed, row: &Row, trial: &mut CardReader) -> bool {
    match key {
        // Past the limit on boards, the real reading will say so.
        "board" => trial.shelf.is_overfull() || value.text().and_then(|name| trial.shelf.find(&name)).is_ok(),
        "par" => Claimed::read(value).is_ok(),
        "title" => value.text().is_ok(),
        "wrap" => value.flag().is_ok(),
        "pattern" => value.choice(&Pattern::NAMES).is_ok(),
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

fn judge(key: &str, tally: &Tally, standing: Standing) -> Verdict {
    let is_released = standing == Standing::Released;
    // A field of one of these three that makes no sense is a slip, and to ignore it would change the puzzle.
    let is_plainly_ours = ["holes", "jammed"].contains(&key) || key == "board" && !tally.holds_patterns;
    if (is_released || !is_plainly_ours) && 2 * tally.misfits > tally.filled {
        return Verdict::Ignore;
    }
    if is_released && key == "board" || standing != Standing::Free && TABLE_KEYS.contains(&key) {
        return Verdict::Offer("the board that is given wins".into());
    }
    if key == "holes" && tally.could_be_counts {
        return Verdict::Offer("its numbers may be counts, and not cells".into());
    }
    match &tally.first_misfit {
        Some(place) if is_released || key == "image" => {
            Verdict::Offer(format!("{place} makes no sense as `{key}`"))
        }
        _ => Verdict::Read,
    }
}
