//! A board in pieces that can be changed one by one.

use std::path::PathBuf;

use crate::error::{Problem, letters};
use crate::puzzle::spot::{Spot, normalised};
use crate::puzzle::{Board, Geometry, Graph, Grid, LampSet, Pattern, Wiring};

/// Lamps are placed in per cent of a square or a picture. Others are fitted into this much of it.
const FITTED_SHARE: f64 = 80.0;
/// Lamps that span less than this were placed in some other unit.
const LEAST_SPAN: f64 = 20.0;
/// The lamps in a line, where lamps without places are given some.
const LINE: usize = 4;

/// A lamp, or on a grid a hole.
#[derive(Clone, Default)]
pub(super) struct Cell {
    /// Its position before the change, unless it is new.
    pub origin: Option<usize>,
    pub is_hole: bool,
    /// Its state in the board's own target.
    pub target: u8,
    pub name: Option<String>,
    pub place: Option<[f64; 2]>,
}

/// A switch that is listed by name.
pub(super) struct Listed {
    /// Its name before the change.
    pub origin: Option<String>,
    pub name: String,
    pub cells: Vec<usize>,
}

pub(super) struct Sketch {
    pub grid: Option<(Grid, Pattern)>,
    pub cells: Vec<Cell>,
    pub picture: Option<PathBuf>,
    pub links: Vec<[usize; 2]>,
    /// Without these, a switch sits on each lamp, and is wired by the grid's pattern or by the links.
    pub switches: Option<Vec<Listed>>,
    /// What links mean, if the switches follow those.
    linking: Wiring,
    pub states: usize,
}

impl Sketch {
    pub fn of(board: &Board) -> Self {
        let geometry = board.geometry();
        let (places, target) = (places_of(geometry), board.cell_states(board.target()));
        let cells = (0..geometry.cell_count()).map(|cell| Cell {
            origin: Some(cell),
            is_hole: geometry.grid().is_some() && geometry.lamp_in(cell).is_none(),
            target: target[cell],
            name: geometry.given_names().get(cell).cloned(),
            place: places.as_ref().map(|places| places[cell]),
        });
        Self {
            grid: geometry.grid().map(|grid| (grid, board.pattern().unwrap_or(Pattern::Plus))),
            cells: cells.collect(),
            picture: geometry.backdrop().map(PathBuf::from),
            links: geometry.graph().map_or(Vec::new(), |graph| graph.links().collect()),
            switches: (board.wiring() == Wiring::Listed).then(|| listed(board)),
            linking: Some(board.wiring()).filter(|wiring| wiring.follows_links()).unwrap_or(Wiring::Links),
            states: board.states(),
        }
    }

    /// The board. Its names and places are judged when its text is loaded.
    pub fn board(&self) -> Result<Board, Problem> {
        let board = self.wired()?.with_states(self.states);
        let state = |lamp| usize::from(self.cells[board.geometry().cell(lamp)].target).min(self.states - 1);
        let target = board.each_lamp(state);
        Ok(board.with_target(target))
    }

    fn wired(&self) -> Result<Board, Problem> {
        if self.cells.iter().all(|cell| cell.is_hole) {
            return Err(Problem::new("the board would have no lamp left", "keep at least one"));
        }
        let ruled = match self.grid {
            Some((grid, pattern)) => {
                let holes = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_hole);
                let whole = Board::patterned(grid, pattern);
                Some(whole.with_holes(&LampSet::of(grid.cells(), holes)).expect("it is a grid"))
            }
            None => None,
        };
        let geometry = ruled.as_ref().map_or_else(|| self.loose_lamps(), |board| board.geometry().clone());
        let Some(switches) = &self.switches else {
            let graph = Graph::new(self.cells.len(), self.links.iter().copied());
            // A lamp that has no link yet needs a switch that flips something.
            let has_loose_lamp = (0..graph.lamps()).any(|lamp| graph.neighbours(lamp).is_empty());
            let linking = if has_loose_lamp { Wiring::Links } else { self.linking };
            return Ok(ruled.unwrap_or_else(|| Board::linked(geometry.linked(graph), linking)));
        };
        let mut wiring = Vec::new();
        for Listed { name, cells, .. } in switches {
            let lamps = (0..geometry.lamps()).filter(|&lamp| cells.contains(&geometry.cell(lamp)));
            wiring.push((name.clone(), LampSet::of(geometry.lamps(), lamps)));
        }
        // A switch goes with the last lamp that it flips.
        wiring.retain(|(_, flips)| !flips.is_empty());
        if wiring.is_empty() {
            return Err(Problem::new("the board would have no switch left", "keep at least one"));
        }
        Ok(Board::listed(geometry, wiring))
    }

    fn loose_lamps(&self) -> Geometry {
        let names = self.cells.iter().filter_map(|cell| cell.name.clone());
        let spots = self.cells.iter().filter_map(|cell| cell.place).map(|[x, y]| Spot::new(x, y));
        Geometry::numbered(self.cells.len())
            .named(names.collect())
            .placed(spots.collect(), self.picture.clone())
    }

    /// Gives each lamp a place of its own. The neighbours on a grid become links.
    pub fn set_free(&mut self, board: &Board) {
        if self.cells.iter().all(|cell| cell.place.is_some()) {
            return;
        }
        let columns = self.grid.map_or(LINE, |(grid, _)| grid.columns);
        let spots =
            (0..self.cells.len()).map(|cell| Spot::new((cell % columns) as f64, (cell / columns) as f64));
        for (cell, place) in self.cells.iter_mut().zip(fitted(&Vec::from_iter(spots))) {
            cell.place = Some(place);
        }
        self.links = links_of(board);
        self.grid = None;
        while let Some(hole) = self.cells.iter().position(|cell| cell.is_hole) {
            self.remove(hole);
        }
    }

    /// Leaves one nameless lamp, since a board must have one. The picture stays.
    pub fn clear(&mut self) {
        let place = self.cells[0].place.map(|_| [50.0, 50.0]);
        self.cells = vec![Cell { place, ..Cell::default() }];
        self.links.clear();
        if let Some(switches) = &mut self.switches {
            *switches = vec![Listed { origin: None, name: letters(0), cells: vec![0] }];
        }
    }

    /// Takes out a lamp that is on no grid.
    pub fn remove(&mut self, gone: usize) {
        self.cells.remove(gone);
        let moved = |cell: usize| cell - usize::from(cell > gone);
        self.links.retain(|link| !link.contains(&gone));
        self.links.iter_mut().for_each(|link| *link = link.map(moved));
        for switch in self.switches.iter_mut().flatten() {
            switch.cells = switch.cells.iter().copied().filter(|&cell| cell != gone).map(moved).collect();
        }
    }
}

/// A board's switches, one by one.
pub(super) fn listed(board: &Board) -> Vec<Listed> {
    let switches = board.switches().iter().map(|switch| Listed {
        origin: Some(switch.name.clone()),
        name: switch.name.clone(),
        cells: switch.flips.iter().map(|lamp| board.geometry().cell(lamp)).collect(),
    });
    switches.collect()
}

/// A link from each lamp to the others that its own switch flips.
pub(super) fn links_of(board: &Board) -> Vec<[usize; 2]> {
    let mut links = Vec::new();
    for switch in board.switches() {
        let Some(seat) = switch.lamp else { continue };
        let later = switch.flips.iter().filter(|&lamp| lamp > seat);
        links.extend(later.map(|lamp| [seat, lamp].map(|end| board.geometry().cell(end))));
    }
    links
}

/// Where lamps stand in per cent of the drawing area, unless they are on a grid or in a plain row.
pub fn places_of(geometry: &Geometry) -> Option<Vec<[f64; 2]>> {
    let spots = geometry.spots()?;
    let points: Vec<_> = spots.iter().map(|spot| spot.point()).collect();
    let lengths = points.iter().flatten().copied();
    let is_inside = lengths.clone().all(|length| (0.0..=100.0).contains(&length));
    let are_per_cent = is_inside && lengths.fold(0.0, f64::max) >= LEAST_SPAN && geometry.figure().is_none();
    if geometry.backdrop().is_some() || are_per_cent && !geometry.given_spots().is_empty() {
        return Some(points);
    }
    Some(fitted(&spots))
}

/// Some spots in the middle of the drawing area, to a tenth of a per cent.
fn fitted(spots: &[Spot]) -> Vec<[f64; 2]> {
    let points = normalised(spots);
    let extent = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(0.0, f64::max));
    let per_cent =
        |share: f64, extent: f64| ((50.0 + FITTED_SHARE * (share - extent / 2.0)) * 10.0).round() / 10.0;
    points.iter().map(|point| [0, 1].map(|axis| per_cent(point[axis], extent[axis]))).collect()
}
