//! When two pictures are one picture turned, mirrored or shifted.

use super::bits::{IndexSet, LampSet};
use super::board::Board;
use super::challenge::Puzzle;
use super::geometry::Geometry;
use super::grid::Grid;

/// A value that puzzles share exactly when they look alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Likeness(Vec<u32>);

/// The likeness of a puzzle: of its difference in free play, and of both patterns where order matters, with the
/// board's holes, jams and switch cells. Where lamps have neither a grid nor links, only twins share one.
pub fn likeness(board: &Board, puzzle: &Puzzle) -> Likeness {
    let geometry = board.geometry();
    let Puzzle { start, target, .. } = puzzle.identity(board);
    let mut cells = Vec::new();
    cells.extend(start.steps().map(|lamp| (geometry.cell(lamp), Layer::Start)));
    cells.extend(target.steps().map(|lamp| (geometry.cell(lamp), Layer::Target)));
    cells.extend(geometry.holes().into_iter().map(|cell| (cell, Layer::Hole)));
    cells.extend(geometry.switch_cells().iter().map(|&cell| (cell, Layer::Switch)));
    cells.extend(board.jammed().iter().filter_map(|switch| Some((geometry.cell(switch.lamp?), Layer::Jam))));
    if let Some(grid) = geometry.grid() {
        let marks: Vec<_> = cells
            .into_iter()
            .map(|(cell, layer)| (cell / grid.columns, cell % grid.columns, layer))
            .collect();
        return Likeness((0..8).flat_map(|turn| placements(grid, &marks, turn)).min().unwrap_or_default());
    }
    let turned =
        geometry.turns().iter().map(|turn| encode(cells.iter().map(|&(lamp, layer)| (0, turn[lamp], layer))));
    Likeness(turned.min().unwrap_or_else(|| encode(cells.iter().map(|&(lamp, layer)| (0, lamp, layer)))))
}

/// What a mark stands for.
#[derive(Clone, Copy)]
enum Layer {
    Start,
    Target,
    Hole,
    Jam,
    Switch,
}

const LAYERS: usize = 5;
/// More than any row is long.
const ROW_STRIDE: usize = 4096;

/// A row, a column, and what stands there.
type Mark = (usize, usize, Layer);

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
    let mut codes: Vec<_> = marks
        .map(|(row, column, layer)| ((row * ROW_STRIDE + column) * LAYERS + layer as usize) as u32)
        .collect();
    codes.sort_unstable();
    codes
}

/// How well a picture pleases the eye as printed. Only its order among those of one board has a meaning.
pub fn beauty(geometry: &Geometry, lamps: &LampSet) -> usize {
    match geometry.grid() {
        Some(grid) => {
            beauty_on_grid(grid, &IndexSet::of(grid.cells(), lamps.iter().map(|lamp| geometry.cell(lamp))))
        }
        None => geometry.turns().iter().filter(|turn| lamps.iter().all(|lamp| lamps.has(turn[lamp]))).count(),
    }
}

/// The eye finds an upright mirror first, as in a face, so that counts for more than any other symmetry.
const UPRIGHT_MIRROR: usize = 3;
const OTHER_SYMMETRY: usize = 2;
/// The points for a picture whose lamps all touch. A unit of symmetry is worth one more, so touching only breaks ties.
const ALL_TOUCHING: usize = 9;

/// Counts the mirrors and turns that leave a picture as it is, and a little more where its lamps touch.
fn beauty_on_grid(grid: Grid, lamps: &IndexSet) -> usize {
    let Grid { rows, columns, .. } = grid;
    let cells: Vec<_> = lamps.iter().map(|lamp| (lamp / columns, lamp % columns)).collect();
    let on = |row: usize, column: usize| row < rows && column < columns && lamps.has(row * columns + column);
    let keeps = |image: &dyn Fn(usize, usize) -> bool| usize::from(cells.iter().all(|&(r, c)| image(r, c)));
    let (bottom, right) = (rows - 1, columns - 1);
    let others = keeps(&|r, c| on(bottom - r, c))
        + keeps(&|r, c| on(bottom - r, right - c))
        + keeps(&|r, c| on(c, r))
        + keeps(&|r, c| on(right - c, bottom - r));
    let symmetry = UPRIGHT_MIRROR * keeps(&|r, c| on(r, right - c)) + OTHER_SYMMETRY * others;
    let touching = cells.iter().filter(|&&(r, c)| on(r + 1, c) || on(r, c + 1)).count();
    symmetry * (ALL_TOUCHING + 1) + touching * ALL_TOUCHING / cells.len().max(1)
}
