//! Where the lamps of a board stand among the lines and columns of a terminal.

use crate::error::letters;
use crate::puzzle::spot::{distance, normalised};
use crate::puzzle::{Geometry, Graph, Grid};

/// Lamps to a line, where they have no places.
const ROW: usize = 24;
/// The columns before the first lamp of a row, which hold its number.
const GUTTER: usize = 4;
/// A lamp with its brackets.
const LAMP_WIDTH: usize = 3;
/// The least columns from one placed lamp to the next on its line, so that their numbers stay apart.
const PITCH: usize = 4;
/// A character is about twice as high as it is wide.
const ASPECT: f64 = 2.0;
/// The columns along the shortest link, so that its line shows.
const LINK_LENGTH: f64 = 9.0;
/// A drawing that needs more columns than this gives way to plain rows. The largest triangle fits.
const WIDEST: usize = 180;
/// How far a spot may be from a line of a lattice, in steps of it. Spots are rounded to thousandths.
const TOLERANCE: f64 = 0.05;

/// A board's lines of text without its lamps, and the line and column of each cell.
pub struct Chart {
    pub lines: Vec<Vec<char>>,
    pub places: Vec<[usize; 2]>,
    /// Whether the lines themselves say what each lamp is called.
    pub is_labelled: bool,
}

impl Chart {
    pub fn of(geometry: &Geometry) -> Self {
        if let Some(grid) = geometry.grid() {
            return Self::of_grid(grid);
        }
        // A figure's links go without saying.
        let graph = geometry.graph().filter(|_| geometry.figure().is_none());
        let places = geometry.spots().and_then(|spots| fit(&normalised(&spots), graph.is_some()));
        let Some(places) = places else { return Self::in_rows(geometry.cell_count()) };
        let [height, width] = [0, 1].map(|axis| places.iter().map(|place| place[axis]).max().unwrap_or(0));
        let mut chart =
            Self { lines: vec![vec![' '; width + LAMP_WIDTH]; height + 1], places, is_labelled: false };
        graph.into_iter().flat_map(Graph::links).for_each(|link| chart.draw_link(link));
        chart
    }

    /// The columns that it takes.
    pub fn width(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn of_grid(grid: Grid) -> Self {
        let mut lines = vec![heads((0..grid.columns).map(letters))];
        let blank = " ".repeat(LAMP_WIDTH * grid.columns);
        lines.extend((1..=grid.rows).map(|row| format!("{row:>0$} {blank}", GUTTER - 1).chars().collect()));
        let places =
            (0..grid.cells()).map(|cell| [1 + cell / grid.columns, column_of(cell % grid.columns)]).collect();
        Self { lines, places, is_labelled: true }
    }

    fn in_rows(lamps: usize) -> Self {
        let mut lines = Vec::new();
        for first in (0..lamps).step_by(ROW) {
            let numbers = heads((first..lamps.min(first + ROW)).map(|lamp| ((lamp + 1) % 100).to_string()));
            let blank = vec![' '; numbers.len()];
            lines.extend([numbers, blank]);
        }
        let places = (0..lamps).map(|lamp| [2 * (lamp / ROW) + 1, column_of(lamp % ROW)]).collect();
        Self { lines, places, is_labelled: true }
    }

    fn draw_link(&mut self, link: [usize; 2]) {
        let [from, to] = link.map(|lamp| self.places[lamp].map(|index| index as f64));
        let (down, across) = (to[0] - from[0], to[1] - from[1]);
        // A slash is one character's diagonal.
        let (sign, steps) = match (down.abs(), across.abs()) {
            (lines, columns) if columns < lines / 2.0 => ('|', lines),
            (lines, columns) if columns <= lines * ASPECT * 1.5 => {
                (if down * across > 0.0 { '\\' } else { '/' }, lines)
            }
            (_, columns) => ('-', columns),
        };
        for step in 1..steps as usize {
            let [line, column] = [0, 1]
                .map(|axis| (from[axis] + (to[axis] - from[axis]) * step as f64 / steps).round() as usize);
            self.lines[line][column] = sign;
        }
    }
}

fn heads(labels: impl Iterator<Item = String>) -> Vec<char> {
    labels.fold(" ".repeat(GUTTER), |line, label| format!("{line}{label:>2} ")).chars().collect()
}

fn column_of(position: usize) -> usize {
    GUTTER + LAMP_WIDTH * position + 1
}

/// Lines and columns for points in the unit square, as close together as they can be told apart.
fn fit(points: &[[f64; 2]], has_lines: bool) -> Option<Vec<[usize; 2]>> {
    if !has_lines && let Some(places) = on_lattice(points) {
        return Some(places);
    }
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| distance(points[a], points[b])));
    let least = if has_lines { LINK_LENGTH } else { PITCH as f64 } / pairs.fold(1.0, f64::min);
    let mut tries = (least.ceil() as usize..=WIDEST).map(|width| {
        let scale = width as f64;
        points
            .iter()
            .map(|[x, y]| [(y * scale / ASPECT).round() as usize, 2 + (x * scale).round() as usize])
            .collect::<Vec<_>>()
    });
    tries.find(|places| are_apart(places))
}

/// Points in even rows and columns, such as a hexagon's, which rounding would make uneven.
fn on_lattice(points: &[[f64; 2]]) -> Option<Vec<[usize; 2]>> {
    let [columns, lines] = [0, 1].map(|axis| steps_along(points.iter().map(|point| point[axis]).collect()));
    let (columns, lines) = (columns?, lines?);
    let mut tries = [PITCH / 2, PITCH].into_iter().map(|step| {
        lines.iter().zip(&columns).map(|(&line, &column)| [line, 2 + step * column]).collect::<Vec<_>>()
    });
    tries.find(|places| are_apart(places) && places.iter().all(|place| place[1] <= WIDEST))
}

/// Each length as a number of steps, if the different ones follow each other at one step.
fn steps_along(lengths: Vec<f64>) -> Option<Vec<usize>> {
    let mut different = lengths.clone();
    different.sort_by(f64::total_cmp);
    different.dedup();
    let step = (different[different.len() - 1] / (different.len() - 1).max(1) as f64).max(f64::EPSILON);
    let is_even =
        different.iter().enumerate().all(|(index, length)| (length / step - index as f64).abs() < TOLERANCE);
    is_even.then(|| lengths.iter().map(|length| (length / step).round() as usize).collect())
}

fn are_apart(places: &[[usize; 2]]) -> bool {
    let mut sorted = places.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0][0] != pair[1][0] || pair[1][1] - pair[0][1] >= PITCH)
}
