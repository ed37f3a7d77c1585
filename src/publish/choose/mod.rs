//! Chooses the puzzles that are printed beside the cards: worked examples, lessons and ready-rolled puzzles.
//!
//! Each gives no card away, and none depends on the key of a scored card. A record stores what was chosen, so a
//! better chooser breaks nothing.

mod chase;
mod detour;
mod diagram;
mod invented;
#[cfg(test)]
mod lesson_tests;
mod lessons;
mod likeness;
mod rolled;
#[cfg(test)]
mod tests;
mod tiny;
mod tiny_switchboards;

pub use chase::MOST_PASSES;
pub use diagram::diagram;
pub use lessons::{Lesson, fits_topic, usual_examples};
pub use rolled::{Dice, ROLLED_COUNT};
pub use tiny::Family;
