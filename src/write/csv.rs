//! An edition's cards as CSV.

use std::path::Path;

use super::picture::{digits, rows};
use crate::draft::{Draft, DraftCard};
use crate::files::relative;
use crate::puzzle::{Board, Lights, Pattern, Rule};
use crate::read::board::shorthand_of;
use crate::read::card::{self, BOARD_KEYS, RARE_KEYS};
use crate::read::sheet::guard;

/// The cards as CSV. The columns of boards are there only if some card needs more than its picture or the edition's
/// own wiring, and the rare ones only if some card has them. Images are named as seen from `folder`.
pub(super) fn to_csv(draft: &Draft, folder: &Path) -> Vec<u8> {
    let is_default = |card: &DraftCard| Some(&card.face.board) == draft.game.boards.default.as_ref();
    let is_plain = draft.cards.iter().all(|card| is_default(card) && !needs_its_shorthand(&card.face.board));
    let all: Vec<_> = draft.cards.iter().map(|card| cells(card, folder)).collect();
    let is_kept: [bool; card::KEYS.len()] = std::array::from_fn(|column| match card::KEYS[column] {
        key if RARE_KEYS.contains(&key) => all.iter().any(|row| !row[column].is_empty()),
        key => !is_plain || !BOARD_KEYS.contains(&key),
    });
    let kept = |row: [String; card::KEYS.len()]| {
        is_kept.into_iter().zip(row).filter(|(is_kept, _)| *is_kept).map(|(_, cell)| cell)
    };
    table([card::KEYS.map(String::from)].into_iter().chain(all).map(kept))
}

/// Some rows as CSV. It begins with a byte-order mark, without which Excel garbles UTF-8.
pub fn table(rows: impl Iterator<Item = impl Iterator<Item = String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.map(|cell| guard(&cell))).expect("rows of one width, written to memory");
    }
    writer.into_inner().expect("written to memory")
}

/// Whether a board has a shorthand that says more than a picture of it does.
fn needs_its_shorthand(board: &Board) -> bool {
    let is_flat = board.geometry().grid().is_some_and(|grid| !grid.wrap && grid.rows > 1 && grid.columns > 1);
    let is_usual = board.pattern() == Some(Pattern::Plus) && board.is_whole() && !board.has_more_states();
    shorthand_of(board).is_some() && !(is_flat && is_usual)
}

/// A board is given by its shorthand where it has one, so that the sheet needs no edition file.
fn cells(
    DraftCard { face, par, key, impossible, .. }: &DraftCard,
    folder: &Path,
) -> [String; card::KEYS.len()] {
    let board = &face.board;
    let cells = [
        Some(face.id.to_string()),
        face.title.clone(),
        face.section.clone(),
        face.practice.then(|| "yes".into()),
        (face.puzzle.rule == Rule::LitOnly).then(|| "yes".into()),
        (face.puzzle.rule == Rule::Toggle).then(|| "yes".into()),
        shorthand_of(&face.base.board).or(face.base.name.as_deref().map(String::from)),
        Some(board.geometry().hole_names().join(" ")),
        Some(board.jammed_names().join(", ")),
        board.geometry().grid().is_none().then(|| board.switch_cell_names().join("; ")),
        Some(pattern(board, &face.puzzle.start)),
        Some(pattern(board, &face.puzzle.target)),
        par.map(|par| par.0.to_string()),
        key.as_ref().map(|key| board.spell(key)),
        impossible.then(|| "yes".into()),
        face.letters.clone(),
        face.text.clone(),
        face.image.as_ref().map(|image| relative(image, folder)),
    ];
    cells.map(Option::unwrap_or_default)
}

/// Numbers have semicolons between them, since Excel reads `4,6` as one number. A grid with listed switches gets no
/// picture, which without its edition would be read as an ordinary grid.
fn pattern(board: &Board, lights: &Lights) -> String {
    let lamps = lights.on();
    if lamps.is_empty() && !board.is_switchboard() {
        return board.list(lamps);
    }
    // A spreadsheet takes a single row of digits for a number, and a single column for a date.
    let is_safe = |rows: &Vec<String>| {
        !board.has_more_states() || board.is_switchboard() || rows.len() > 1 && rows[0].len() > 1
    };
    match (
        rows(board, lights).filter(|rows| board.pattern().is_some() && is_safe(rows)),
        digits(board, lights),
    ) {
        (Some(rows), _) => rows.join("/"),
        (None, Some(digits)) => digits.join("; "),
        _ if lamps.is_empty() || !board.geometry().given_names().is_empty() => board.list(lamps),
        _ => board.geometry().numbers(lamps).iter().map(usize::to_string).collect::<Vec<_>>().join("; "),
    }
}
