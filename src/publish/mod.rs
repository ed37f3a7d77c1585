//! Decides once what is printed. Views and the record are both made from a [`Publication`].

mod chart;
mod choose;
mod collate;
pub mod compare;
mod listed;
mod publication;
mod record;
mod showing;
#[cfg(test)]
mod tests;
mod wiring;

pub use chart::{Advice, Chart, Position};
pub use choose::{Lesson, diagram, usual_examples};
pub use publication::{PrintedCard, Publication, Verdict};
pub use record::Record;
