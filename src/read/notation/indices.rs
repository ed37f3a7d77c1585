//! Cells as programs list them: each by a number, or by its row and its column, counted from 0 or from 1.

use super::lamps::drawn_size;
use crate::error::Problem;
use crate::limits;
use crate::puzzle::{Board, Grid};
use crate::value::{Entry, Value, whole};

/// The number of the first cell, row and column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountFrom {
    Zero = 0,
    One = 1,
}

impl CountFrom {
    /// Reads 0 or 1.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        Ok(if value.count(0, 1)? == 0 { Self::Zero } else { Self::One })
    }
}

/// One cell of a list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Index {
    Number(usize),
    /// Its row and its column.
    Pair([usize; 2]),
}

/// A list of cells, which may yet turn out to be a picture: `[[0, 1], [1, 0]]` is both.
pub struct Indices {
    pub cells: Vec<Index>,
    /// Whether its digits are all 0 or 1, as a picture's are.
    pub is_binary: bool,
    /// Whether it would show a size, if it were a picture.
    is_drawn: bool,
}

impl Indices {
    /// The cells of a value, unless it is empty or holds anything else.
    pub fn of(value: &Value) -> Option<Self> {
        let mut cells = Vec::new();
        for item in value.items() {
            match item {
                Value::List(pair) => cells.push(Index::Pair(two_numbers(pair)?)),
                Value::Table(_, fields) => cells.push(Index::Pair(row_and_column(fields)?)),
                Value::Text(text) => add_numbers(text, &mut cells)?,
                other => cells.push(Index::Number(number(other)?)),
            }
        }
        let is_pair = |cell: &Index| matches!(cell, Index::Pair(_));
        let first = cells.first()?;
        if cells.iter().any(|cell| is_pair(cell) != is_pair(first)) {
            return None;
        }
        let has_objects = matches!(value.items()[0], Value::Table(..));
        let is_binary = !has_objects
            && cells.iter().all(|cell| match cell {
                Index::Number(number) => number.to_string().bytes().all(|digit| digit <= b'1'),
                Index::Pair(pair) => pair.iter().all(|&number| number <= 1),
            });
        Some(Self { cells, is_binary, is_drawn: drawn_size(value).is_some() })
    }

    /// Whether each cell is given by its row and its column.
    pub fn are_pairs(&self) -> bool {
        matches!(self.cells[0], Index::Pair(_))
    }

    /// Whether they are pairs that no picture of two states could be.
    pub fn can_only_be_pairs(&self) -> bool {
        self.are_pairs() && !self.is_binary
    }

    /// Whether a cell is there twice, as it is in no list of lamps.
    pub fn has_repeats(&self) -> bool {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// Whether they are a picture of some board.
    pub fn could_be_a_picture(&self) -> bool {
        self.is_binary && self.is_drawn
    }

    /// Whether they are a picture of this board. One with a third state is, so that it is refused as such.
    pub fn is_picture_of(&self, board: &Board) -> bool {
        let (geometry, last) = (board.geometry(), board.states() - 1);
        if !self.are_pairs() {
            let digits = |cell: &Index| {
                if let Index::Number(number) = cell { number.to_string() } else { String::new() }
            };
            let digits = String::from_iter(self.cells.iter().map(digits));
            return digits.len() == geometry.cell_count()
                && digits.bytes().all(|digit| usize::from(digit - b'0') <= last);
        }
        let is_state = |cell: &Index| matches!(cell, Index::Pair(pair) if pair.iter().all(|&state| state <= last.max(2)));
        let fits = |grid: Grid| {
            [grid.rows, grid.columns] == [self.cells.len(), 2] && self.cells.iter().all(is_state)
        };
        self.is_drawn && geometry.grid().is_none_or(fits)
    }
}

fn number(value: &Value) -> Option<usize> {
    whole(&value.text().ok()?).filter(|&number| number <= limits::LAMPS)
}

fn two_numbers(pair: &[Value]) -> Option<[usize; 2]> {
    let [row, column] = pair else { return None };
    Some([number(row)?, number(column)?])
}

fn row_and_column(fields: &[Entry]) -> Option<[usize; 2]> {
    let named = |names: &[&str]| number(&fields.iter().find(|field| names.contains(&&*field.key))?.value);
    Some([named(&["row", "r", "y"])?, named(&["column", "col", "c", "x"])?]).filter(|_| fields.len() == 2)
}

/// Reads text such as "0, 4, 6-8". A number with a 0 in front is the row of a picture.
fn add_numbers(text: &str, cells: &mut Vec<Index>) -> Option<()> {
    let number = |word: &str| {
        let is_plain = !word.contains('.') && (word == "0" || !word.starts_with('0'));
        whole(word).filter(|&number| is_plain && number <= limits::LAMPS)
    };
    let words = text.trim_matches(['[', ']']).split(|sign: char| sign.is_whitespace() || ",;".contains(sign));
    for word in words.filter(|word| !word.is_empty()) {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last) = (number(first)?, number(last)?);
        if last < first || cells.len() > limits::PRESSES {
            return None;
        }
        cells.extend((first..=last).map(Index::Number));
    }
    Some(())
}
