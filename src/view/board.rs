//! The one view of a board, which paper, the play page and the studio all begin from.

use serde::Serialize;

use super::lamps::columns;
use crate::puzzle::{Board, Wiring};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    /// Lamps in cells, with letters and numbers along the edges.
    Grid,
    /// Lamps that have no places of their own, in lines.
    Row,
    /// Each lamp at its spot.
    Free,
}

/// A board's lamps and wiring. A lamp is given by its cell, which stays the same when a hole is cut.
#[derive(Serialize)]
pub struct BoardView {
    pub(super) kind: Kind,
    lamps: usize,
    /// How many states a lamp has, with OFF.
    states: usize,
    /// The lines of its pictures, and the signs to a line.
    rows: usize,
    columns: usize,
    /// What each cell is called.
    pub(super) cells: Vec<String>,
    pub(super) holes: Vec<usize>,
    /// The cells that hold a switch and no lamp.
    switch_cells: Vec<usize>,
    /// All but those that are drawn cut in two.
    pub links: Vec<[usize; 2]>,
    wrap: bool,
    /// Whether a press can come round the board, and meet a lamp for the second time.
    reaches_twice: bool,
    /// `listed`, `links`, `neighbours` or the name of a pattern.
    wiring: &'static str,
    /// Every switch, with any that are jammed last.
    wires: Vec<Wire>,
}

#[derive(Serialize)]
struct Wire {
    name: String,
    seat: Option<usize>,
    flips: Vec<usize>,
}

impl BoardView {
    pub fn new(board: &Board) -> Self {
        let geometry = board.geometry();
        let grid = geometry.grid();
        let wires = board.switches().iter().chain(board.jammed()).enumerate().map(|(index, switch)| Wire {
            name: switch.name.clone(),
            seat: board.cell_of(index),
            flips: switch.flips.iter().map(|lamp| geometry.cell(lamp)).collect(),
        });
        Self {
            kind: match (geometry.spots(), grid) {
                (Some(_), _) => Kind::Free,
                (None, Some(_)) => Kind::Grid,
                (None, None) => Kind::Row,
            },
            lamps: board.lamps(),
            states: board.states(),
            rows: geometry.cell_count().div_ceil(columns(board)),
            columns: columns(board),
            cells: (0..geometry.cell_count()).map(|cell| geometry.cell_name(cell)).collect(),
            holes: geometry.holes(),
            switch_cells: geometry.switch_cells().into(),
            links: geometry.whole_links(),
            wrap: grid.is_some_and(|grid| grid.wrap),
            reaches_twice: grid
                .zip(board.pattern())
                .is_some_and(|(grid, pattern)| grid.is_reached_twice_by(pattern)),
            wiring: match board.wiring() {
                Wiring::Listed => "listed",
                Wiring::Links => "links",
                Wiring::Neighbours => "neighbours",
                Wiring::Pattern(pattern) => pattern.name(),
            },
            wires: wires.collect(),
        }
    }

    /// Whether its switches follow no rule, and so need a reference.
    pub fn lists_switches(&self) -> bool {
        self.wiring == "listed"
    }
}
