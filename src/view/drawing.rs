//! All that a template needs to draw a board of any kind.

use std::collections::BTreeSet;

use serde::Serialize;

use super::lamps::{Lamps, Step, columns};
use super::placement::{Backdrop, Placement};
use super::printing::Printing;
use crate::error::letters;
use crate::puzzle::{Board, Geometry, Grid, Wiring, comb_rows};

/// A name of up to this many characters fits on its lamp.
const LONGEST_LABEL: usize = 2;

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

/// A board before any card's own holes and jams. Lengths are in the widths of a lamp.
#[derive(Serialize)]
pub(super) struct Drawing {
    /// What tells it from the edition's other boards, if there are any.
    number: Option<usize>,
    pub kind: Kind,
    lamps: usize,
    /// Signs to a line of its pictures.
    columns: usize,
    pub size: [f64; 2],
    /// The top left corner of each cell.
    pub spots: Vec<[f64; 2]>,
    pub links: Vec<[usize; 2]>,
    /// For each link, the spots that it passes through to get round other lamps.
    pub bends: Vec<Vec<[f64; 2]>>,
    /// If it is a honeycomb, each row's indent in half cells and its number of lamps.
    comb: Option<Vec<[usize; 2]>>,
    pub backdrop: Option<Backdrop>,
    /// The column letters of a grid.
    letters: Option<Vec<String>>,
    /// What is written on each lamp off a grid.
    pub labels: Option<Vec<String>>,
    /// The names that are too long for that.
    names: Option<Vec<String>>,
    /// All lamps OFF.
    blank: Lamps,
    pub wrap: bool,
    /// `listed`, `links` or the name of a pattern.
    pub wiring: &'static str,
    /// Every listed switch, or else a few samples.
    switches: Vec<Step>,
}

impl Drawing {
    /// The edition's boards.
    pub fn all(printing: &Printing) -> Vec<Self> {
        let has_several = printing.bases.len() > 1;
        let numbered = printing.bases.iter().zip(1..);
        numbered.map(|(board, number)| Self::new(printing, board, has_several.then_some(number))).collect()
    }

    /// Whether its switches follow no rule, and so need a reference.
    pub fn lists_switches(&self) -> bool {
        self.wiring == "listed"
    }

    pub fn new(printing: &Printing, board: &Board, number: Option<usize>) -> Self {
        let geometry = board.geometry();
        let (grid, spots) = (geometry.grid(), geometry.spots());
        let links = geometry.graph().map_or(Vec::new(), |graph| graph.links().collect());
        let (kind, placement) = match spots {
            Some(spots) => {
                let picture = printing.gallery.picture(geometry.backdrop());
                (Kind::Free, Placement::new(&spots, &links, picture, geometry.figure().is_some()))
            }
            None => (if grid.is_some() { Kind::Grid } else { Kind::Row }, in_lines(board)),
        };
        let labels = labels(geometry);
        let names = geometry.given_names();
        Self {
            number,
            kind,
            lamps: board.lamps(),
            columns: columns(board),
            size: placement.size,
            spots: placement.spots,
            links,
            bends: placement.bends,
            comb: comb_rows(geometry),
            backdrop: placement.backdrop,
            letters: grid.map(|grid| (0..grid.columns).map(letters).collect()),
            names: (!names.is_empty() && names != labels).then(|| names.to_vec()),
            labels: (kind != Kind::Grid).then_some(labels),
            blank: Lamps::new(board, &board.no_lamps()),
            wrap: grid.is_some_and(|grid| grid.wrap),
            wiring: match board.wiring() {
                Wiring::Listed => "listed",
                Wiring::Links => "links",
                Wiring::Pattern(pattern) => pattern.name(),
            },
            switches: Step::flips(board, &shown_switches(board)),
        }
    }
}

fn in_lines(board: &Board) -> Placement {
    let (cells, columns) = (board.geometry().cell_count(), columns(board));
    Placement {
        size: [columns as f64, cells.div_ceil(columns) as f64],
        spots: (0..cells).map(|cell| [(cell % columns) as f64, (cell / columns) as f64]).collect(),
        bends: Vec::new(),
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
    (1..=geometry.lamps()).map(|number| number.to_string()).collect()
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
        _ => [all.clone().rev().max_by_key(reach), all.min_by_key(reach)].into_iter().flatten().collect(),
    };
    let mut seen = BTreeSet::new();
    shown.retain(|switch| seen.insert(*switch));
    shown
}
