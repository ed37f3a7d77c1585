//! Lamps, switches, boards and presses. No I/O.

mod bits;
mod board;
mod challenge;
mod code;
mod grid;
pub mod symmetry;

pub use bits::Bits;
pub use board::{Board, Switch};
pub use challenge::{Miss, Puzzle};
pub use code::CheckCodes;
pub use grid::{Grid, Pattern};

#[cfg(test)]
mod tests;
