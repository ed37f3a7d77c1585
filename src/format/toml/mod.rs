//! Edition files.

pub(super) mod edition;
mod pieces;
pub mod schema;
mod syntax;
pub mod write;

#[cfg(test)]
pub(super) use pieces::PIECE_BYTES;
