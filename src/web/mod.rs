//! The playable page: one file, with its style, script, fonts, art and data inside.

mod page;
mod script;
mod style;

pub use page::page;
