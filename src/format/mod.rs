//! Files to a [`Draft`], with source places, and back.
//!
//! Imports run down this list: `load`; a folder for each source (`toml`, `sheet`, `pack`); `table`; the readers
//! of cards and boards; `draft` and `notation`; `value`.

pub mod board;
pub mod bundled;
mod card;
mod draft;
#[cfg(feature = "pdf")]
pub mod examples;
pub mod files;
pub mod limits;
mod load;
pub mod notation;
mod pack;
pub mod sheet;
pub mod table;
#[cfg(test)]
mod tests;
pub mod toml;
mod value;

pub use draft::{
    About, BaseBoard, Boards, CardId, Claimed, Draft, DraftCard, Face, Game, Layout, NumberColumn, OwnPage,
    Restyling, Text, Theme, look, print, settings, trim, words,
};
pub use load::{Loader, expand, holds_tables};
pub use value::{Value, choice, decode, name_of};
