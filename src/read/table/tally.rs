//! How the cells of a column fare as some key.

use std::path::Path;
use std::sync::Arc;

use super::cells::{Origin, Row};
use super::entries::entries;
use super::header::Headed;
use super::looks::{is_lone_number, is_nothing, resembles, shows_cells};
use super::names::FLAG_KEYS;
use super::trial::Trial;
use crate::draft::Claimed;
use crate::error::Problem;
use crate::files::{Files, is_image};
use crate::puzzle::{Board, Pattern, USUAL_STATES};
use crate::read::board::{Size, read_count, read_jammed, read_states, read_switch_cells};
use crate::read::notation::indices::Indices;
use crate::read::notation::keys;
use crate::read::notation::lamps::{drawn_size, read_holes};
use crate::read::notation::states;
use crate::value::Value;

/// The keys whose values are lamps or switches.
pub(super) const CELL_KEYS: [&str; 6] = ["holes", "jammed", "switch_cells", "start", "target", "key"];

/// The filled cells of a column, each with the position of its row among the table's.
pub(super) type Cells = Vec<(usize, Value)>;

/// The filled cells of a column, as some key.
#[derive(Default)]
pub(super) struct Tally {
    pub filled: usize,
    /// How many make sense.
    pub sound: usize,
    /// How many more look as if they were meant to.
    pub slips: usize,
    /// What is wrong with the first that makes no sense.
    pub first_fault: Option<Problem>,
    /// Whether each says "no" or "none".
    pub says_nothing: bool,
    /// Whether each is one number alone.
    pub could_be_counts: bool,
    /// Whether some cell that makes sense could hardly be anything else.
    pub looks_so: bool,
    /// Whether some cell that makes sense is a picture, or names several cells.
    pub shows_cells: bool,
}

impl Tally {
    /// Whether at least half make sense.
    pub fn is_mostly_sound(&self) -> bool {
        2 * self.sound >= self.filled
    }

    /// Whether at least half make sense, or look as if they were meant to.
    pub fn is_mostly_meant(&self) -> bool {
        2 * (self.sound + self.slips) >= self.filled
    }
}

/// Tries cells as keys.
pub(super) struct Taster<'a> {
    pub trial: Trial,
    pub files: &'a dyn Files,
    /// Where the table's images are.
    pub folder: Option<&'a Path>,
}

impl Taster<'_> {
    pub fn tally(&mut self, sheet: &Headed, column: usize, cells: &Cells, key: &str) -> Tally {
        let mut tally =
            Tally { filled: cells.len(), says_nothing: true, could_be_counts: true, ..Tally::default() };
        for (row, value) in cells {
            let row = &sheet.table.rows[*row];
            tally.says_nothing &= is_nothing(value);
            tally.could_be_counts &= is_lone_number(value);
            match self.taste(key, value, sheet, row) {
                Ok(()) => {
                    tally.sound += 1;
                    tally.looks_so = tally.looks_so || resembles(key, value);
                    tally.shows_cells = tally.shows_cells || shows_cells(value);
                }
                Err(problem) => {
                    tally.slips += usize::from(resembles(key, value) || is_needed_size(key, sheet, row));
                    tally.first_fault.get_or_insert_with(|| problem.at(&sheet.table.cell(column, row)));
                }
            }
        }
        tally
    }

    fn taste(&mut self, key: &str, value: &Value, sheet: &Headed, row: &Row) -> Result<(), Problem> {
        let catalogue = &mut self.trial.reader.catalogue;
        match key {
            // Past the limit on boards, the real reading will say so.
            "board" if catalogue.is_overfull() => Ok(()),
            "board" => catalogue.find(&value.text()?).map(drop),
            "par" => Claimed::read(value).map(drop),
            "title" | "section" | "text" => value.text().map(drop),
            _ if FLAG_KEYS.contains(&key) => value.flag().map(drop),
            // Too many states still make sense here, so that they are refused and not passed over.
            "states" => value.count(USUAL_STATES, usize::MAX).or_else(|_| read_states(value)).map(drop),
            "letters" => self.taste_letters(value, sheet, row),
            "pattern" if value.text().is_err() => {
                Err(value.unexpected("a pattern's name", "write one such as king"))
            }
            "pattern" => value.choice(&Pattern::NAMES).map(drop),
            "rows" | "columns" => fits_the_picture(read_count(value)?, sheet, row),
            "size" => match Size::read(value)? {
                Size::Side(side) => fits_the_picture(side, sheet, row),
                Size::Grid(_) => Ok(()),
            },
            "image" => self.taste_image(value),
            _ => self.taste_cells(key, value, sheet, row),
        }
    }

    /// A file that is not there is still meant as a picture, and whoever prints the card is told that it is missing.
    fn taste_image(&self, value: &Value) -> Result<(), Problem> {
        let path = value.path(self.folder)?;
        let is_an_address = value.text()?.contains("://");
        if is_image(&path) && !is_an_address || self.files.is_file(&path) {
            return Ok(());
        }
        Err(value.unexpected(
            "the name of an image file",
            "name the file as seen from this one, or leave the cell empty",
        ))
    }

    /// Beside any switchboard they are meant for it, and the real reading tells if they don't fit.
    fn taste_letters(&mut self, value: &Value, sheet: &Headed, row: &Row) -> Result<(), Problem> {
        let entries = entries(sheet, row).ok().flatten().unwrap_or_default();
        let board = self.trial.base(&entries).and_then(|base| self.trial.own(&base, &entries));
        if board.is_some_and(|board| board.is_switchboard()) {
            return Ok(());
        }
        Err(value.unexpected("the letters of a switchboard", "leave the cell empty"))
    }

    fn taste_cells(&mut self, key: &str, value: &Value, sheet: &Headed, row: &Row) -> Result<(), Problem> {
        let is_pack = sheet.table.origin == Origin::Pack;
        let entries = entries(sheet, row).ok().flatten().unwrap_or_default();
        let base = self.trial.base(&entries);
        let is_listed = |cells: Indices| !cells.has_repeats() || key == "key";
        if is_pack
            && matches!(value, Value::List(_) | Value::Text(_))
            && Indices::of(value).is_some_and(is_listed)
        {
            return Ok(());
        }
        // The holes and switch cells of a pack may count from 0, which is not known yet.
        let is_a_mask = |base: &Arc<Board>| value.items().len() > 1 && states::read(value, base).is_ok();
        if is_pack && key == "target" && base.as_ref().is_some_and(is_a_mask) {
            return Ok(());
        }
        let board = match key {
            "holes" | "jammed" | "switch_cells" => base,
            _ => base.and_then(|base| self.trial.own(&base, &entries)),
        };
        match board {
            Some(board) if is_pack && drawn_size(value).is_some() => states::read(value, &board).map(drop),
            Some(board) => read_cells(key, value, &board, is_pack),
            // A row that has no board has an error of its own.
            None if resembles(key, value) => Ok(()),
            None => Err(value.unexpected("lamps or switches", "list them")),
        }
    }
}

fn start_of<'a>(sheet: &Headed, row: &'a Row) -> Option<&'a Value> {
    row.get(sheet.columns.iter().find(|column| column.key == "start")?.index)
}

/// Beside a picture, a level's `size` may well be "large". Without one, it is all that tells the board.
fn is_needed_size(key: &str, sheet: &Headed, row: &Row) -> bool {
    sheet.table.origin == Origin::Pack
        && ["size", "rows", "columns"].contains(&key)
        && start_of(sheet, row).and_then(drawn_size).is_none()
}

/// A side that is longer than a row's picture has cells is that of something else, such as a game's window.
fn fits_the_picture(side: usize, sheet: &Headed, row: &Row) -> Result<(), Problem> {
    let start = start_of(sheet, row);
    let is_listed = start.and_then(Indices::of).is_some_and(|list| !list.has_repeats());
    match start.and_then(drawn_size).map(|drawn| drawn.size[0] * drawn.size[1]) {
        Some(cells) if side > cells && !is_listed => Err(Problem::new(
            format!("it is {side}, but the picture has only {cells} cells"),
            "correct one of them",
        )),
        _ => Ok(()),
    }
}

fn read_cells(key: &str, value: &Value, board: &Board, is_pack: bool) -> Result<(), Problem> {
    let read = match key {
        "holes" => read_holes(value, board.geometry()).map(drop),
        "jammed" => read_jammed(value, board).map(drop),
        "switch_cells" => read_switch_cells(value, board.geometry()).map(drop),
        "key" => keys::read(value, board).map(drop),
        _ => states::read(value, board).map(drop),
    };
    // A program may mark its switches with a 0 or a 1 for each cell, in one list.
    let is_marked = || is_pack && value.items().len() > 1 && states::read(value, board).is_ok();
    if read.is_err() && is_marked() { Ok(()) } else { read }
}
