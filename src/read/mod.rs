//! Files to a [`Draft`](crate::Draft), with source places.
//!
//! Imports run down this list: `load`; a folder for each source (`toml`, `sheet`, `pack`); `table`; the readers
//! of cards and boards; `notation`.

pub mod board;
pub mod bundled;
pub mod card;
#[cfg(feature = "pdf")]
pub mod examples;
mod load;
pub mod notation;
mod pack;
pub mod sheet;
pub mod table;
#[cfg(test)]
mod tests;
pub mod toml;

pub use load::{Loader, expand, holds_tables};
