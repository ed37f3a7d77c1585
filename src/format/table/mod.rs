//! Rows under a header, whatever file they came from.

mod cells;
mod choices;
mod entries;
mod header;
mod later;
pub mod names;
mod numbers;
mod rows;

pub use cells::{HEADER_ROWS, Merged, Origin, Row, Table};
pub use choices::Choices;
pub use rows::{Rows, TypedKey, read_cards, read_keys};
