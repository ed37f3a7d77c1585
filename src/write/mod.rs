//! A draft back to text: as an edition file, as CSV or as a level pack. The schema of edition files is here too.

mod about;
mod board;
mod board_names;
mod csv;
mod edition;
mod literal;
mod pack;
pub mod picture;
pub mod schema;
mod table_format;
#[cfg(test)]
mod tests;

pub use board_names::refer;
pub use csv::table as csv_table;
pub use edition::{avoided, cards, comment, edition, named_board, presentation, record};
pub use table_format::TableFormat;
