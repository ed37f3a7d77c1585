//! A draft back to text: as an edition file or as CSV. The schema of edition files is here too.

mod about;
mod board;
mod board_names;
mod csv;
mod edition;
mod literal;
pub mod schema;

pub use board_names::refer;
pub use csv::to_csv;
pub use edition::{avoided, cards, comment, edition, named_board, presentation, record};
