//! Changes to the text of an edition file. Its comments stay, and so does all that a change is not about.
//!
//! Each change ends by loading the new text. One that would leave a faulty file is refused.

mod boards;
mod cards;
mod deal;
mod keys;
mod manuscript;
mod phrases;
mod recipe;
mod sketch;
mod tables;
#[cfg(test)]
mod tests;

pub use boards::{BoardEdit, bases_of};
pub use cards::CardEdit;
pub use manuscript::Manuscript;
pub use recipe::{Recipe, Style};
pub use sketch::places_of;
pub use tables::with_list;
