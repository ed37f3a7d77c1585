//! Lamps, switches, boards and presses. No I/O.

mod bits;
mod board;
mod challenge;
mod code;
mod grid;
mod lights;
pub mod symmetry;

pub use bits::{IndexSet, LampSet, SwitchSet};
pub use board::{Board, Switch};
pub use challenge::{Miss, Puzzle};
pub use code::CheckCodes;
pub use grid::{Grid, Pattern};
pub use lights::Lights;

#[cfg(test)]
mod tests;
