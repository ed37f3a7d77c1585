//! The regular figures. A new one is a file like `figures/ring.rs`, its `mod` line, and a row in [`FIGURES`].

mod cube;
mod hexagon;
mod honeycomb;
mod ring;
mod triangle;

use crate::error::Problem;
use crate::limits;
use crate::puzzle::spot::Spot;
use crate::puzzle::{Board, Geometry, Graph, Seam, Wiring};
use crate::value::choice;

/// A kind of board that one number describes.
#[derive(Clone, Copy)]
pub struct Figure {
    /// The size that examples show, and that the studio begins with.
    usual: usize,
    /// The number of lamps at some size.
    lamps: fn(usize) -> usize,
    /// Their spots and links.
    build: fn(usize) -> (Vec<Spot>, Graph),
    /// Those of the links that its drawing cuts in two.
    seams: fn(usize) -> Vec<Seam>,
}

fn lies_flat(_: usize) -> Vec<Seam> {
    Vec::new()
}

/// Every figure, by the name that files use.
pub const FIGURES: &[(&str, Figure)] = &[
    ("hexagon", Figure { usual: 3, lamps: hexagon::lamps, build: hexagon::build, seams: lies_flat }),
    ("triangle", Figure { usual: 5, lamps: triangle::lamps, build: triangle::build, seams: lies_flat }),
    ("ring", Figure { usual: 12, lamps: ring::lamps, build: ring::build, seams: lies_flat }),
    ("cube", Figure { usual: 3, lamps: cube::lamps, build: cube::build, seams: cube::seams }),
];

/// The shorthand of each figure at its usual size.
pub(super) fn usual_figures() -> Vec<String> {
    FIGURES.iter().map(|(name, figure)| format!("{name}:{}", figure.usual)).collect()
}

/// The board of a figure, which is named in any spelling.
pub(super) fn figure(name: &str, size: usize) -> Result<Board, Problem> {
    let by_name: Vec<_> = FIGURES.iter().map(|&named| (named.0, named)).collect();
    let (name, figure) = choice(name, &by_name)?;
    if size == 0 {
        return Err(Problem::new("the board has no lamps", "give it a size from 1"));
    }
    let largest =
        (1..=limits::LAMPS).take_while(|&size| (figure.lamps)(size) <= limits::LAMPS).last().unwrap_or(1);
    let fix = format!("use a smaller board; the largest is {name}:{largest}");
    limits::check((figure.lamps)(size.min(largest + 1)), limits::LAMPS, "lamps", &fix)?;
    let (spots, graph) = (figure.build)(size);
    Ok(Board::linked(
        Geometry::of_figure(format!("{name}:{size}"), spots, graph, (figure.seams)(size)),
        Wiring::Links,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_figure_has_the_lamps_that_it_counts_and_none_on_top_of_another() {
        for (name, figure) in FIGURES {
            for size in 1..=figure.usual + 2 {
                let (spots, _) = (figure.build)(size);
                assert_eq!(spots.len(), (figure.lamps)(size), "{name}:{size}");
                for (lamp, spot) in spots.iter().enumerate() {
                    assert!(!spots[..lamp].contains(spot), "{name}:{size}, lamp {lamp}");
                }
            }
        }
    }
}
