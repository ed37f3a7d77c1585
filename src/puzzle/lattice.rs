//! Boards that are pieces of one endless pattern, so that a press can be carried from one to another.

use super::comb::comb_rows;
use super::geometry::Geometry;

/// A row and a column, or the way from one such place to another. A honeycomb counts columns in half cells.
pub(super) type Place = [isize; 2];

/// The endless pattern that some lamps are a piece of.
pub(super) struct Lattice<'a> {
    geometry: &'a Geometry,
    tiling: Tiling,
}

enum Tiling {
    Squares {
        rows: isize,
        columns: isize,
        wraps: bool,
    },
    /// Each row's indent, its first lamp and its number of lamps.
    Comb(Vec<[isize; 3]>),
    Ring,
}

impl<'a> Lattice<'a> {
    /// `None` unless the lamps are a grid, a honeycomb or a ring.
    pub fn of(geometry: &'a Geometry) -> Option<Self> {
        let tiling = if let Some(grid) = geometry.grid() {
            Tiling::Squares { rows: grid.rows as isize, columns: grid.columns as isize, wraps: grid.wrap }
        } else if let Some(rows) = comb_rows(geometry) {
            Tiling::Comb(with_first_lamps(&rows))
        } else if is_ring(geometry) {
            Tiling::Ring
        } else {
            return None;
        };
        Some(Self { geometry, tiling })
    }

    /// Whether both are pieces of one pattern, whatever their sizes.
    pub fn is_like(&self, other: &Lattice) -> bool {
        std::mem::discriminant(&self.tiling) == std::mem::discriminant(&other.tiling)
    }

    /// Where a cell is.
    pub fn place(&self, cell: usize) -> Place {
        let cell = cell as isize;
        match &self.tiling {
            Tiling::Squares { columns, .. } => [cell / columns, cell % columns],
            Tiling::Comb(rows) => {
                let row = rows.partition_point(|[_, first, _]| *first <= cell) - 1;
                let [indent, first, _] = rows[row];
                [row as isize, indent + 2 * (cell - first)]
            }
            Tiling::Ring => [0, cell],
        }
    }

    /// The cell at a place, unless that is off the board.
    pub fn cell_at(&self, [row, column]: Place) -> Option<usize> {
        match &self.tiling {
            &Tiling::Squares { rows, columns, wraps } => {
                if !(wraps || (0..rows).contains(&row) && (0..columns).contains(&column)) {
                    return None;
                }
                Some((row.rem_euclid(rows) * columns + column.rem_euclid(columns)) as usize)
            }
            Tiling::Comb(rows) => {
                let [indent, first, count] = *rows.get(usize::try_from(row).ok()?)?;
                let step = (column - indent).div_euclid(2);
                (0..count).contains(&step).then_some((first + step) as usize)
            }
            Tiling::Ring => Some(column.rem_euclid(self.geometry.lamps() as isize) as usize),
        }
    }

    /// In how many ways the pattern can be turned or mirrored onto itself.
    pub fn orientations(&self) -> usize {
        match self.tiling {
            Tiling::Squares { .. } => 8,
            Tiling::Comb(_) => 12,
            Tiling::Ring => 2,
        }
    }

    /// The way between two places in one of those orientations. The first leaves it as it is.
    pub fn oriented(&self, [mut down, mut across]: Place, orientation: usize) -> Place {
        if orientation % 2 == 1 {
            across = -across;
        }
        for _ in 0..orientation / 2 {
            [down, across] = match self.tiling {
                Tiling::Comb(_) => [(down + across) / 2, (across - 3 * down) / 2],
                _ => [across, -down],
            };
        }
        [down, across]
    }
}

fn with_first_lamps(rows: &[[usize; 2]]) -> Vec<[isize; 3]> {
    let mut first = 0;
    let mut numbered = Vec::new();
    for &[indent, count] in rows {
        numbered.push([indent, first, count].map(|number| number as isize));
        first += count;
    }
    numbered
}

/// Whether each lamp is linked to just the one before it and the one after it.
fn is_ring(geometry: &Geometry) -> bool {
    let lamps = geometry.lamps();
    geometry.graph().is_some_and(|graph| {
        (0..lamps).all(|lamp| {
            let around = graph.neighbours(lamp);
            around.len() == 2 && around.contains(&((lamp + 1) % lamps))
        })
    })
}
