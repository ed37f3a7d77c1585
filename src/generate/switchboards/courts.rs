//! Holes that give a wide grid a shape. Each shape stays as it is under a half turn.

use crate::puzzle::{Board, LampSet};

/// Whether a cell is a hole, by how far it is from the nearer edge, down and across, and from the middle.
/// The last says whether it lies in the upper left or the lower right quarter.
type Shape = fn([usize; 2], [usize; 2], bool) -> bool;

const SHAPES: [Shape; 5] = [
    // One court in the middle.
    |_, [down, across], _| down < 1 && across < 2,
    // All corners cut off.
    |[down, across], _, _| down + across < 2,
    // Two courts, side by side.
    |[_, from_edge], [down, _], _| down < 1 && (2..4).contains(&from_edge),
    // A waist.
    |[from_edge, _], [_, across], _| from_edge < 2 && across < 1,
    // Two steps in opposite corners.
    |[down, across], _, is_leading| is_leading && down + across < 3,
];

/// A grid in one of those shapes, which take turns.
pub(super) fn with_courts(base: &Board, turn: usize) -> Board {
    let grid = base.geometry().grid().expect("only grids get courts");
    let sides = [grid.rows, grid.columns];
    let is_hole = |&cell: &usize| {
        let place = [cell / grid.columns, cell % grid.columns];
        let from_edge = [0, 1].map(|axis| place[axis].min(sides[axis] - 1 - place[axis]));
        let from_middle = [0, 1].map(|axis| (sides[axis] - 1) / 2 - from_edge[axis]);
        SHAPES[turn % SHAPES.len()](
            from_edge,
            from_middle,
            (2 * place[0] < sides[0]) == (2 * place[1] < sides[1]),
        )
    };
    base.with_holes(&LampSet::of(base.lamps(), (0..base.lamps()).filter(is_hole))).expect("it is a grid")
}
