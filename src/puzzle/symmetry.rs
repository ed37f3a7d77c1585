//! When two pictures on a grid are one picture turned, mirrored or shifted.

use super::bits::LampSet;
use super::board::Board;
use super::challenge::Puzzle;
use super::grid::Grid;

/// A value that puzzles share exactly when they look alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Vec<u32>);

/// The shape of a puzzle: of its difference in free play, and of both patterns under LIT ONLY.
/// Off the grid, only twins share one.
pub fn shape(board: &Board, puzzle: &Puzzle) -> Shape {
    let Puzzle { start, target, .. } = puzzle.identity();
    let grid = board.grid();
    let columns = grid.map_or(board.lamps(), |grid| grid.columns);
    let marks =
        |lamps: &LampSet, layer| lamps.iter().map(|l| (l / columns, l % columns, layer)).collect::<Vec<_>>();
    let marks = [marks(start.on(), 0), marks(target.on(), 1)].concat();
    let Some(grid) = grid else { return Shape(encode(marks.into_iter())) };
    let views = (0..8).flat_map(|turn| placements(grid, &marks, turn));
    Shape(views.min().unwrap_or_default())
}

/// A lamp's row, column and layer (START or TARGET).
type Mark = (usize, usize, usize);

/// The picture in one of its eight orientations, at each standard position: on a torus, with each
/// mark in turn at the origin; on a flat grid, pushed into the top left corner.
fn placements(grid: Grid, marks: &[Mark], turn: u8) -> Vec<Vec<u32>> {
    let Grid { rows, columns, wrap } = grid;
    let transposed = turn & 4 != 0;
    if transposed && wrap && rows != columns {
        return Vec::new();
    }
    let orient = |&(row, column, layer): &Mark| {
        let row = if turn & 1 != 0 { rows - 1 - row } else { row };
        let column = if turn & 2 != 0 { columns - 1 - column } else { column };
        if transposed { (column, row, layer) } else { (row, column, layer) }
    };
    let marks: Vec<Mark> = marks.iter().map(orient).collect();
    if wrap {
        let from = |&(top, left, _): &Mark| {
            encode(
                marks.iter().map(|&(r, c, l)| ((r + rows - top) % rows, (c + columns - left) % columns, l)),
            )
        };
        return marks.iter().map(from).collect();
    }
    let top = marks.iter().map(|mark| mark.0).min().unwrap_or(0);
    let left = marks.iter().map(|mark| mark.1).min().unwrap_or(0);
    vec![encode(marks.iter().map(|&(row, column, layer)| (row - top, column - left, layer)))]
}

fn encode(marks: impl Iterator<Item = Mark>) -> Vec<u32> {
    let mut codes: Vec<_> =
        marks.map(|(row, column, layer)| ((row * 4096 + column) * 2 + layer) as u32).collect();
    codes.sort_unstable();
    codes
}

/// How well a picture pleases the eye as printed: the mirrors and turns that leave it as it is,
/// with an upright mirror counted most, and a little more where its lamps touch.
pub fn beauty(grid: Grid, lamps: &LampSet) -> usize {
    let Grid { rows, columns, .. } = grid;
    let cells: Vec<_> = lamps.iter().map(|lamp| (lamp / columns, lamp % columns)).collect();
    let on = |row: usize, column: usize| row < rows && column < columns && lamps.has(row * columns + column);
    let keeps = |image: &dyn Fn(usize, usize) -> bool| usize::from(cells.iter().all(|&(r, c)| image(r, c)));
    let (bottom, right) = (rows - 1, columns - 1);
    let symmetry = 3 * keeps(&|r, c| on(r, right - c))
        + 2 * keeps(&|r, c| on(bottom - r, c))
        + 2 * keeps(&|r, c| on(bottom - r, right - c))
        + 2 * keeps(&|r, c| on(c, r))
        + 2 * keeps(&|r, c| on(right - c, bottom - r));
    let touching = cells.iter().filter(|&&(r, c)| on(r + 1, c) || on(r, c + 1)).count();
    symmetry * 10 + touching * 9 / cells.len().max(1)
}
