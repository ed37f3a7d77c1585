//! Rows under a header, whatever file they came from.

mod cells;
mod choices;
mod columns;
mod entries;
mod header;
mod later;
pub mod names;
mod numbers;
mod question;
mod rows;
mod words;

pub use cells::{HEADER_ROWS, Merged, Origin, Row, Table};
pub use choices::Choices;
pub use columns::columns;
pub use question::read_or_ignore;
pub use rows::{Rows, TypedKey, read_cards, read_keys};
