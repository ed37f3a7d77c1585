//! The board of a row, found ahead of its real reading. What is wrong with it is left for that to report.

use std::sync::Arc;

use super::cells::Origin;
use super::header::Headed;
use crate::draft::Boards;
use crate::error::{Fix, Place, Problems, Remedy};
use crate::puzzle::Board;
use crate::read::board::Catalogue;
use crate::read::card::{self, CardReader, RARE_KEYS};
use crate::read::notation::indices::Indices;
use crate::value::{Entry, Fields};

/// How much say a table has about its boards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// It is a spreadsheet beside one given board, and must agree with that.
    Bound,
    /// A board is given, but the table is meant to name others.
    NamesBoards,
    /// It has the first word on every board.
    Free,
}

impl Standing {
    pub fn of(sheet: &Headed, boards: &Boards) -> Self {
        let headers = sheet.header_row().cells.iter().map(|(_, header)| header.text().unwrap_or_default());
        let is_our_export = headers
            .filter(|header| !RARE_KEYS.contains(&header.as_str()))
            .eq(card::KEYS.into_iter().filter(|key| !RARE_KEYS.contains(key)));
        if sheet.table.origin == Origin::Pack || boards.default.is_none() {
            Self::Free
        } else if is_our_export || !boards.named.is_empty() {
            Self::NamesBoards
        } else {
            Self::Bound
        }
    }
}

/// A reader for the cards of a table.
pub(super) fn card_reader(sheet: &Headed, boards: &Boards) -> CardReader {
    let fix = Fix::from(Remedy::ChooseBoard).or("give each card a `board`, a `size` or a picture");
    let reader = CardReader::new(Catalogue::holding(boards), Some(fix));
    if Standing::of(sheet, boards) == Standing::Free { reader.sizing_by_pictures() } else { reader }
}

/// Finds the boards of rows.
pub(super) struct Trial {
    pub reader: CardReader,
    is_pack: bool,
    /// Whether some level's START can only be `[row, column]` pairs. Then `[[0, 1], [1, 0]]` is no 2 × 2 picture.
    starts_are_pairs: bool,
}

impl Trial {
    pub fn new(sheet: &Headed, boards: &Boards) -> Self {
        let is_pack = sheet.table.origin == Origin::Pack;
        let columns = sheet.columns.iter().filter(|column| column.key == "start");
        let mut starts =
            columns.flat_map(|column| sheet.body().iter().filter_map(|row| row.own(column.index)));
        let starts_are_pairs =
            is_pack && starts.any(|start| Indices::of(start).is_some_and(|cells| cells.can_only_be_pairs()));
        Self { reader: card_reader(sheet, boards), is_pack, starts_are_pairs }
    }

    /// A row's board without its own holes and jams.
    pub fn base(&mut self, entries: &[Entry]) -> Option<Arc<Board>> {
        self.base_of_listed_start(entries).or_else(|| self.plain_base(entries))
    }

    /// That board, if the row's START lists cells by their indices, and so shows no size of its own.
    pub fn base_of_listed_start(&mut self, entries: &[Entry]) -> Option<Arc<Board>> {
        let start = &entries.iter().find(|entry| self.is_pack && entry.key == "start")?.value;
        let cells = Indices::of(start).filter(|cells| !cells.has_repeats())?;
        let others: Vec<_> = entries.iter().filter(|entry| entry.key != "start").cloned().collect();
        let base = self.plain_base(&others)?;
        let states_size =
            others.iter().any(|entry| ["board", "size", "rows", "columns"].contains(&&*entry.key));
        let is_sized = states_size || self.starts_are_pairs;
        let is_picture = cells.is_picture_of(&base) || !is_sized && cells.could_be_a_picture();
        (!is_picture).then_some(base)
    }

    fn plain_base(&mut self, entries: &[Entry]) -> Option<Arc<Board>> {
        let fields = Fields { place: &Place::Nowhere, entries };
        Some(self.reader.base(&fields, &mut Problems::default())?.board)
    }

    /// A row's board with its own holes and jams.
    pub fn own(&mut self, base: &Arc<Board>, entries: &[Entry]) -> Option<Arc<Board>> {
        self.reader.own_board(base, &Fields { place: &Place::Nowhere, entries }, &mut Problems::default())
    }
}
