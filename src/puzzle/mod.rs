//! Lamps, switches, boards and presses. No I/O.

mod arrange;
mod bends;
mod bits;
mod board;
mod challenge;
mod code;
mod comb;
mod copying;
mod geometry;
mod graph;
mod grid;
mod lattice;
mod lights;
mod pressing;
mod rule;
mod sameness;
pub mod spot;
mod switchboard;
pub mod symmetry;
mod turns;

pub use bends::{MOST_DRAWN_LINKS, bends};
pub use bits::{Bits, IndexSet, LampSet, SwitchSet};
pub use board::{Board, Wiring, group_by_board};
pub use challenge::{Miss, Posed, Puzzle};
pub use code::CheckCodes;
pub use comb::comb_rows;
pub use copying::Copier;
pub use geometry::{Geometry, Seam};
pub use graph::Graph;
pub use grid::{Grid, Pattern};
pub use lights::{Lights, USUAL_STATES};
pub use rule::Rule;
pub use sameness::{Answered, Originals, StandardPicture};

#[cfg(test)]
mod tests;
