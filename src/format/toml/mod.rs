//! Edition files.

mod about;
mod boards;
mod choices;
pub(super) mod edition;
mod literal;
mod pieces;
pub mod schema;
mod stranger;
mod syntax;
mod tables;
pub mod write;
mod write_about;
mod write_board;

#[cfg(test)]
pub(super) use pieces::PIECE_BYTES;

pub use about::TRANSLATED_KEYS;
