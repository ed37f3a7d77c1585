//! Level packs: the JSON files in which games keep their levels.

mod levels;
mod lists;
mod settings;
mod syntax;

pub use levels::{is_pack, tables};
