//! Rows under a header, whatever file they came from.

mod admit;
mod cells;
mod choices;
mod columns;
mod counting;
mod entries;
mod header;
mod looks;
pub mod meanings;
pub mod names;
mod numbers;
mod question;
mod rows;
mod spell;
mod tally;
mod trial;
mod verdict;
mod words;

pub use cells::{HEADER_ROWS, Merged, Origin, Row, Table};
pub use choices::Choices;
pub use columns::named_keys;
pub use looks::{is_rule, resembles, shows_cells};
pub use question::read_or_ignore;
pub use rows::{Rows, TypedKey, read_cards, read_keys};
