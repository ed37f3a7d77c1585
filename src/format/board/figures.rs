//! The regular figures. A new one is a file beside this, and a line in [`FIGURES`].

use super::{hexagon, ring, triangle};
use crate::error::Problem;
use crate::format::limits;
use crate::format::value::choice;
use crate::puzzle::spot::Spot;
use crate::puzzle::{Board, Geometry, Graph};

/// A kind of board that one number describes.
#[derive(Clone, Copy)]
pub struct Figure {
    /// The number of lamps at some size.
    lamps: fn(usize) -> usize,
    /// Their spots and links.
    build: fn(usize) -> (Vec<Spot>, Graph),
}

/// Every figure, by the name that files use.
pub const FIGURES: [(&str, Figure); 3] = [
    ("hexagon", Figure { lamps: hexagon::lamps, build: hexagon::build }),
    ("triangle", Figure { lamps: triangle::lamps, build: triangle::build }),
    ("ring", Figure { lamps: ring::lamps, build: ring::build }),
];

/// The board of a figure, which is named in any spelling.
pub(super) fn figure(name: &str, size: usize) -> Result<Board, Problem> {
    let (name, figure) = choice(name, &FIGURES.map(|named| (named.0, named)))?;
    if size == 0 {
        return Err(Problem::new("the board has no lamps", "give it a size from 1"));
    }
    let largest =
        (1..=limits::LAMPS).take_while(|&size| (figure.lamps)(size) <= limits::LAMPS).last().unwrap_or(1);
    let fix = format!("use a smaller board; the largest is {name}:{largest}");
    limits::check((figure.lamps)(size.min(largest + 1)), limits::LAMPS, "lamps", &fix)?;
    let (spots, graph) = (figure.build)(size);
    Ok(Board::linked(Geometry::of_figure(format!("{name}:{size}"), spots, graph)))
}
