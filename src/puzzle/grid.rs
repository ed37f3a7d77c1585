//! Boards whose lamps stand in rows and columns.

use super::bits::LampSet;
use crate::error::letters;

/// Which lamps around a pressed one flip with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// The four that share a side.
    Plus,
    /// The four that share only a corner.
    Diagonal,
    /// All eight neighbours.
    King,
    /// The eight that are a knight's move away.
    Knight,
    /// The whole row and the whole column.
    RowColumn,
    /// On a switchboard, the first lamp in each of the four directions, past any switches.
    Sight,
}

impl Pattern {
    /// Every pattern, by the name that files use.
    pub const NAMES: [(&str, Pattern); 6] = [
        ("plus", Self::Plus),
        ("diagonal", Self::Diagonal),
        ("king", Self::King),
        ("knight", Self::Knight),
        ("row-column", Self::RowColumn),
        ("sight", Self::Sight),
    ];

    /// The name that files use.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    fn reaches(self, down: isize, across: isize) -> bool {
        let (down, across) = (down.abs(), across.abs());
        down + across == 0
            || match self {
                Self::Plus | Self::Sight => down + across == 1,
                Self::Diagonal => down * across == 1,
                Self::King => down.max(across) == 1,
                Self::Knight => down * across == 2,
                Self::RowColumn => down * across == 0,
            }
    }
}

/// The shape of a grid. Its cells are numbered row by row, and each holds a lamp or is a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Lamps from top to bottom.
    pub rows: usize,
    /// Lamps from left to right.
    pub columns: usize,
    /// Whether opposite edges meet, as on a torus.
    pub wrap: bool,
}

impl Grid {
    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// A cell's column letter and row number.
    pub fn coordinate(self, cell: usize) -> String {
        format!("{}{}", letters(cell % self.columns), cell / self.columns + 1)
    }

    /// The rows plus the columns from one cell to another, the short way round if the grid wraps.
    pub fn apart(self, a: usize, b: usize) -> usize {
        let down = (a / self.columns).abs_diff(b / self.columns);
        let across = (a % self.columns).abs_diff(b % self.columns);
        if self.wrap { down.min(self.rows - down) + across.min(self.columns - across) } else { down + across }
    }

    /// Whether a press can come round it, and meet a lamp for the second time.
    pub fn is_reached_twice_by(self, pattern: Pattern) -> bool {
        let span = match pattern {
            Pattern::Plus | Pattern::Diagonal | Pattern::King => 3,
            Pattern::Knight => 5,
            Pattern::RowColumn | Pattern::Sight => usize::MAX,
        };
        self.wrap && self.rows.min(self.columns) < span
    }

    /// The cells that follow one in each of the four directions, up to the edge or once round the board.
    pub fn rays(self, cell: usize) -> [Vec<usize>; 4] {
        let (rows, columns) = (self.rows as isize, self.columns as isize);
        let (row, column) = (cell as isize / columns, cell as isize % columns);
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, across)| {
            (1..if down == 0 { columns } else { rows })
                .map(|steps| (row + steps * down, column + steps * across))
                .take_while(|(r, c)| self.wrap || ((0..rows).contains(r) && (0..columns).contains(c)))
                .map(|(r, c)| (r.rem_euclid(rows) * columns + c.rem_euclid(columns)) as usize)
                .collect()
        })
    }

    /// In each direction, the first cell that can't be seen past.
    pub fn in_sight(self, cell: usize, is_clear: impl Fn(usize) -> bool) -> Vec<usize> {
        self.rays(cell).into_iter().filter_map(|ray| ray.into_iter().find(|&cell| !is_clear(cell))).collect()
    }

    /// Without holes, the lamps that a press on `lamp` flips: each once, even where wrapping reaches it twice.
    pub fn flips(self, pattern: Pattern, lamp: usize) -> LampSet {
        let (rows, columns) = (self.rows as isize, self.columns as isize);
        let (row, column) = (lamp as isize / columns, lamp as isize % columns);
        let (high, wide) = if pattern == Pattern::RowColumn { (rows, columns) } else { (2, 2) };
        let reached = (-high..=high)
            .flat_map(|down| (-wide..=wide).map(move |across| (down, across)))
            .filter(|&(down, across)| pattern.reaches(down, across))
            .map(|(down, across)| (row + down, column + across))
            .filter(|(r, c)| self.wrap || ((0..rows).contains(r) && (0..columns).contains(c)))
            .map(|(r, c)| (r.rem_euclid(rows) * columns + c.rem_euclid(columns)) as usize);
        LampSet::of(self.cells(), reached)
    }
}
