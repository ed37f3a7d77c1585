//! All that a page needs to draw a board of any kind.

use std::collections::BTreeSet;

use serde::Serialize;

use super::board::{BoardView, Kind};
use super::lamps::{Lamps, Step, columns};
use super::placement::Placement;
use super::printing::{Base, Printing};
use crate::error::letters;
use crate::puzzle::{Board, Geometry, Grid, LampSet, Pattern, Wiring, comb_rows};

/// A name of up to this many characters fits on its lamp.
const LONGEST_LABEL: usize = 2;

/// A board with the place of each lamp on a page. Lengths are in the widths of a lamp.
#[derive(Serialize)]
pub(super) struct PlacedBoard {
    #[serde(flatten)]
    board: BoardView,
    #[serde(flatten)]
    pub placement: Placement,
    /// What is written on each lamp off a grid.
    labels: Option<Vec<String>>,
}

impl PlacedBoard {
    pub fn new(printing: &Printing, board: &Board) -> Self {
        let (view, geometry) = (BoardView::new(board), board.geometry());
        let placement = match geometry.spots() {
            Some(spots) => {
                let picture = printing.gallery.picture(geometry.backdrop());
                Placement::new(&spots, &view.links, picture, geometry)
            }
            None => in_lines(board),
        };
        Self { labels: (view.kind != Kind::Grid).then(|| labels(geometry)), board: view, placement }
    }
}

/// The same with what only paper needs.
#[derive(Serialize)]
pub(super) struct Drawing {
    #[serde(flatten)]
    placed: PlacedBoard,
    /// What tells it from the edition's other boards, if there are any.
    number: Option<usize>,
    /// Whether its cards are switchboards.
    is_switchboard: bool,
    /// If it is a honeycomb, each row's indent in half cells and its number of lamps.
    comb: Option<Vec<[usize; 2]>>,
    /// The column letters of a grid.
    letters: Option<Vec<String>>,
    /// The names that are too long to be written on their lamps.
    names: Option<Vec<String>>,
    /// All lamps OFF.
    blank: Lamps,
    /// A picture of every listed switch, or else of a few samples.
    switches: Vec<Step>,
}

impl Drawing {
    /// The edition's boards, before any card's own holes and jams.
    pub fn all(printing: &Printing) -> Vec<Self> {
        let has_several = printing.bases.len() > 1;
        let numbered = printing.bases.iter().zip(1..);
        numbered.map(|(&base, number)| Self::new(printing, base, has_several.then_some(number))).collect()
    }

    /// What is written on each cell that may hold a lamp, and its name if that is longer.
    pub fn lamp_labels(&self) -> impl Iterator<Item = (String, Option<String>)> {
        let PlacedBoard { board, labels, .. } = &self.placed;
        let cells = labels.as_ref().unwrap_or(&board.cells).iter().enumerate();
        cells.filter(|(cell, _)| !board.holes.contains(cell)).map(|(cell, label)| {
            (label.clone(), self.names.as_ref().and_then(|names| names.get(cell).cloned()))
        })
    }

    pub fn lists_switches(&self) -> bool {
        self.placed.board.lists_switches()
    }

    pub fn new(printing: &Printing, base: Base, number: Option<usize>) -> Self {
        let Base { board, is_switchboard } = base;
        let geometry = board.geometry();
        let names = geometry.given_names();
        Self {
            placed: PlacedBoard::new(printing, board),
            number,
            is_switchboard,
            comb: comb_rows(geometry),
            letters: geometry.grid().map(|grid| (0..grid.columns).map(letters).collect()),
            names: (!names.is_empty() && names != labels(geometry)).then(|| names.to_vec()),
            blank: Lamps::new(board, &board.no_lamps()),
            switches: if is_switchboard {
                sample_switches(board)
            } else {
                Step::flips(board, &shown_switches(board))
            },
        }
    }
}

fn in_lines(board: &Board) -> Placement {
    let (cells, columns) = (board.geometry().cell_count(), columns(board));
    Placement {
        size: [columns as f64, cells.div_ceil(columns) as f64],
        spots: (0..cells).map(|cell| [(cell % columns) as f64, (cell / columns) as f64]).collect(),
        bends: Vec::new(),
        stubs: Vec::new(),
        backdrop: None,
    }
}

/// Short names as they are, else their initials if those tell them apart, else the lamps' numbers.
fn labels(geometry: &Geometry) -> Vec<String> {
    let names = geometry.given_names();
    if !names.is_empty() && names.iter().all(|name| name.chars().count() <= LONGEST_LABEL) {
        return names.to_vec();
    }
    let initials =
        names.iter().filter_map(|name| name.chars().next().filter(|initial| initial.is_alphabetic()));
    let initials: Vec<_> = initials.map(|initial| initial.to_uppercase().to_string()).collect();
    if BTreeSet::from_iter(&initials).len() == geometry.lamps() {
        return initials;
    }
    (1..=geometry.cell_count()).map(|number| number.to_string()).collect()
}

/// Samples show a whole press first, and then those that edges and holes cut short or carry over.
fn shown_switches(board: &Board) -> Vec<usize> {
    let all = 0..board.switches().len();
    let geometry = board.geometry();
    let reach = |switch: &usize| board.flips(*switch).count();
    let mut shown: Vec<_> = match (board.wiring(), geometry.grid()) {
        (Wiring::Listed, _) => return all.collect(),
        (_, Some(grid)) => {
            let nearest = |cell: usize| {
                let flat = Grid { wrap: false, ..grid };
                all.clone().min_by_key(|&switch| {
                    board.seat(switch).map(|lamp| flat.apart(geometry.cell(lamp), cell))
                })
            };
            let top = (grid.columns - 1) / 2;
            let edge = geometry.holes().first().copied().unwrap_or(top);
            [(grid.rows - 1) / 2 * grid.columns + top, edge, 0].into_iter().filter_map(nearest).collect()
        }
        _ if !geometry.seams().is_empty() => vec![0],
        _ => [all.clone().rev().max_by_key(reach), all.min_by_key(reach)].into_iter().flatten().collect(),
    };
    let mut seen = BTreeSet::new();
    shown.retain(|switch| seen.insert(*switch));
    shown
}

/// The same samples for switchboards, each with a switch in its cell and lamps in the others. Under `sight`, it
/// has a second switch beside it to look past.
fn sample_switches(board: &Board) -> Vec<Step> {
    if board.is_switchboard() {
        return Step::flips(board, &[0]);
    }
    let sample = |lamp: usize| {
        let mut cells = LampSet::of(board.lamps(), [lamp]);
        let beside = board.flips(lamp).iter().find(|&other| other > lamp);
        if let Some(beside) = beside.filter(|_| board.pattern() == Some(Pattern::Sight)) {
            cells.flip(beside);
        }
        Step::flips(&board.with_switch_cells(&cells), &[0])
    };
    shown_switches(board).into_iter().flat_map(sample).collect()
}
