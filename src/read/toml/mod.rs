//! Edition files.

mod about;
mod boards;
mod choices;
pub mod edition;
mod other_files;
mod shown;
pub(super) mod syntax;
mod tables;

pub use about::{PAGE_KEYS, SECTION_KEYS, TRANSLATED_KEYS};
pub use shown::SHOWN_KEYS;
pub use tables::top_keys;
