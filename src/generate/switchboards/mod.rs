//! Switchboards that are fun to solve. `docs/generating.md` says what is asked of one.
//!
//! The steps of a solve depend on the layout alone, which is the cells that hold switches. So a layout is found
//! first, and then a key is chosen for it.

mod anneal;
mod cells;
mod course;
mod courts;
mod dealer;
mod key;
mod layout;
mod pace;
mod site;
mod spelling;
mod syllabus;
mod taste;
#[cfg(test)]
mod tests;

pub(super) use dealer::deal;
pub use spelling::Spelling;
pub use syllabus::{Lot, Syllabus};
