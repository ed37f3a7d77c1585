//! A board's lamps: what they are called, where they stand, and how they can be turned.

use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::arrange::arrange;
use super::bits::LampSet;
use super::graph::Graph;
use super::grid::Grid;
use super::spot::Spot;
use super::turns::{Turn, turns};
use crate::error::counted;

/// Lamps without their wiring.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Geometry {
    grid: Option<Grid>,
    /// The cell of each lamp, in rising order.
    cells: Vec<usize>,
    /// The cells that hold a switch and no lamp, in rising order. Spots, links and turns include those.
    switch_cells: Vec<usize>,
    /// Empty unless the author has named the lamps.
    names: Vec<String>,
    /// Empty unless the lamps were placed one by one.
    spots: Vec<Spot>,
    graph: Option<Graph>,
    figure: Option<String>,
    seams: Vec<Seam>,
    backdrop: Option<PathBuf>,
    by_name: Derived<FxHashMap<String, usize>>,
    turns: Derived<Vec<Turn>>,
    distances: Derived<Vec<Vec<usize>>>,
}

/// A link that a flat drawing cuts in two, as where the edges of a net are folded together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seam {
    /// Its lamps, the lower one first.
    pub link: [usize; 2],
    /// For each, the spot outside the drawing where its half ends.
    pub ends: [Spot; 2],
}

/// Something that is worked out from the other fields when first needed, and so tells no two apart.
#[derive(Clone, Debug, Default)]
struct Derived<T>(OnceLock<T>);

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}

impl<T> Hash for Derived<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Geometry {
    /// Lamps that have only their numbers.
    pub fn numbered(lamps: usize) -> Self {
        Self { cells: (0..lamps).collect(), ..Self::default() }
    }

    /// A lamp in every cell of a grid.
    pub fn of_grid(grid: Grid) -> Self {
        Self { grid: Some(grid), ..Self::numbered(grid.cells()) }
    }

    /// A regular figure, under its shorthand.
    pub fn of_figure(shorthand: String, spots: Vec<Spot>, graph: Graph, seams: Vec<Seam>) -> Self {
        Self {
            figure: Some(shorthand),
            seams,
            ..Self::numbered(spots.len()).placed(spots, None).linked(graph)
        }
    }

    /// The same lamps, no longer known as a figure.
    pub fn without_shorthand(&self) -> Self {
        Self { figure: None, ..self.clone() }
    }

    /// The same lamps, each with a name.
    pub fn named(self, names: Vec<String>) -> Self {
        Self { names, by_name: Derived::default(), ..self }
    }

    /// The same lamps, each at a spot. On a backdrop, the spots are per cent of its sides.
    pub fn placed(self, spots: Vec<Spot>, backdrop: Option<PathBuf>) -> Self {
        Self { spots, backdrop, ..self }
    }

    /// The same lamps, with links.
    pub fn linked(self, graph: Graph) -> Self {
        Self { graph: Some(graph), turns: Derived::default(), distances: Derived::default(), ..self }
    }

    /// A grid with holes in place of some lamps; `None` off the grid.
    pub fn without(&self, lamps: &LampSet) -> Option<Self> {
        Some(Self { grid: Some(self.grid?), cells: self.cells_without(lamps), ..Self::default() })
    }

    /// The same cells, with switches in place of some lamps.
    pub(super) fn with_switches_for(&self, lamps: &LampSet) -> Self {
        Self {
            cells: self.cells_without(lamps),
            switch_cells: lamps.iter().map(|lamp| self.cell(lamp)).collect(),
            by_name: Derived::default(),
            ..self.clone()
        }
    }

    fn cells_without(&self, lamps: &LampSet) -> Vec<usize> {
        (0..self.lamps()).filter(|&lamp| !lamps.has(lamp)).map(|lamp| self.cell(lamp)).collect()
    }

    /// The number of lamps.
    pub fn lamps(&self) -> usize {
        self.cells.len()
    }

    /// What players call a lamp: its name, else its coordinate, else its number.
    pub fn name(&self, lamp: usize) -> String {
        self.cell_name(self.cell(lamp))
    }

    /// The same for a cell, whatever it holds.
    pub fn cell_name(&self, cell: usize) -> String {
        match (self.names.get(cell), self.grid) {
            (Some(name), _) => name.clone(),
            (None, Some(grid)) => grid.coordinate(cell),
            (None, None) => (cell + 1).to_string(),
        }
    }

    /// A lamp's number, from 1. A grid counts just its lamps. Elsewhere a number is a name, and stays with its cell.
    pub fn number(&self, lamp: usize) -> usize {
        1 + if self.grid.is_some() { lamp } else { self.cell(lamp) }
    }

    /// The numbers of some lamps.
    pub fn numbers(&self, lamps: &LampSet) -> Vec<usize> {
        lamps.iter().map(|lamp| self.number(lamp)).collect()
    }

    /// The names that the author gave; none if there are only numbers or coordinates.
    pub fn given_names(&self) -> &[String] {
        &self.names
    }

    /// Finds a lamp by what players call it, in any letter case.
    pub fn lamp_named(&self, name: &str) -> Option<usize> {
        let by_name = self
            .by_name
            .0
            .get_or_init(|| (0..self.lamps()).map(|lamp| (self.name(lamp).to_lowercase(), lamp)).collect());
        by_name.get(&name.to_lowercase()).copied()
    }

    /// The rows and columns, if the lamps stand in those.
    pub fn grid(&self) -> Option<Grid> {
        self.grid
    }

    /// The cells, with those of holes and switches.
    pub fn cell_count(&self) -> usize {
        self.grid.map_or(self.cells.len() + self.switch_cells.len(), Grid::cells)
    }

    /// A lamp's cell.
    pub fn cell(&self, lamp: usize) -> usize {
        self.cells[lamp]
    }

    /// The lamp in a cell, unless that is a hole or holds a switch.
    pub fn lamp_in(&self, cell: usize) -> Option<usize> {
        // Up to the first such cell, that is the lamp of the same index.
        if self.cells.get(cell) == Some(&cell) { Some(cell) } else { self.cells.binary_search(&cell).ok() }
    }

    /// The cells that hold a switch and no lamp. Only a switchboard has any.
    pub fn switch_cells(&self) -> &[usize] {
        &self.switch_cells
    }

    /// The switch that has a cell to itself.
    pub fn switch_in(&self, cell: usize) -> Option<usize> {
        self.switch_cells.binary_search(&cell).ok()
    }

    /// The cells of the grid that hold nothing.
    pub fn holes(&self) -> Vec<usize> {
        if self.cell_count() == self.cells.len() + self.switch_cells.len() {
            return Vec::new();
        }
        let is_hole = |&cell: &usize| self.lamp_in(cell).or(self.switch_in(cell)).is_none();
        (0..self.cell_count()).filter(is_hole).collect()
    }

    /// The coordinates of the holes.
    pub fn hole_names(&self) -> Vec<String> {
        self.holes().into_iter().map(|cell| self.cell_name(cell)).collect()
    }

    /// The links that are drawn cut in two.
    pub fn seams(&self) -> &[Seam] {
        &self.seams
    }

    /// The others.
    pub fn whole_links(&self) -> Vec<[usize; 2]> {
        let links = self.graph.iter().flat_map(Graph::links);
        links.filter(|link| self.seams.iter().all(|seam| seam.link != *link)).collect()
    }

    /// The spots that the author or the figure gave; none on a grid.
    pub fn given_spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Where to draw each lamp off a grid, if it matters. Linked lamps without spots are laid out here.
    pub fn spots(&self) -> Option<Vec<Spot>> {
        if self.spots.is_empty() { self.graph.as_ref().map(arrange) } else { Some(self.spots.clone()) }
    }

    /// The links, if the lamps have any to speak of.
    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_ref()
    }

    /// The shorthand of a regular figure, such as `hexagon:3`.
    pub fn figure(&self) -> Option<&str> {
        self.figure.as_deref()
    }

    /// The picture that the lamps stand on.
    pub fn backdrop(&self) -> Option<&Path> {
        self.backdrop.as_deref()
    }

    /// The symmetries of linked lamps; none without links.
    pub fn turns(&self) -> &[Turn] {
        self.turns.0.get_or_init(|| self.graph.as_ref().map(turns).unwrap_or_default())
    }

    /// How far the eye must go between two lamps, with 1 for neighbours; `None` without a grid or links.
    pub fn apart(&self, a: usize, b: usize) -> Option<usize> {
        let (a, b) = (self.cell(a), self.cell(b));
        if let Some(grid) = self.grid {
            return Some(grid.apart(a, b));
        }
        let graph = self.graph.as_ref()?;
        Some(self.distances.0.get_or_init(|| graph.distances())[a][b])
    }

    /// Whether two boards have one outline, whatever their holes and names.
    pub fn has_outline_of(&self, other: &Self) -> bool {
        self.grid() == other.grid() && self.figure == other.figure && self.cell_count() == other.cell_count()
    }

    /// Its outline in words.
    pub fn describe(&self) -> String {
        match (self.grid(), self.figure()) {
            (Some(grid), _) if grid.wrap => format!("a {}x{} grid that wraps", grid.rows, grid.columns),
            (Some(grid), _) => format!("a {}x{} grid", grid.rows, grid.columns),
            (None, Some(figure)) => figure.into(),
            (None, None) if self.graph.is_some() => counted(self.lamps(), "linked lamp"),
            (None, None) => counted(self.lamps(), "lamp"),
        }
    }
}
