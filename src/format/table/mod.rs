//! Rows under a header, whatever file they came from.

mod cells;
mod choices;
mod header;
pub mod names;
mod numbers;
mod rows;

pub use cells::{HEADER_ROWS, Merged, Row, Table};
pub use choices::Choices;
pub use rows::{Rows, TypedKey, read_cards, read_keys};
