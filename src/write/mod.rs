//! A draft back to text: as an edition file or as CSV. The schema of edition files is here too.

mod about;
mod board;
mod csv;
mod edition;
mod literal;
pub mod schema;

pub use csv::to_csv;
pub use edition::{avoided, cards, comment, edition, named_board, presentation, record};
