//! The puzzles that are printed beside the cards: worked examples, lessons and ready-rolled puzzles.
//!
//! Each is chosen so that it gives no card away, and none depends on the key of a scored card.
//!
//! A frozen record lists only the cards, so `--against` learns what else was printed by making these
//! choices again. **They must therefore never change**; `tests.rs` pins them.

mod chase;
mod deck;
mod detour;
mod invented;
#[cfg(test)]
mod lesson_tests;
mod lessons;
mod rolled;
mod runs;
mod spoiled;
mod spoilers;
#[cfg(test)]
mod tests;
mod tiny;

pub use chase::Chased;
pub(super) use deck::{Deck, Keyed};
pub use lessons::{Lesson, Topic, usual_examples};
pub use rolled::Rolled;
pub use runs::Shown;
pub(super) use runs::{LEAST_SECRET_PAR, Scope};
pub use spoiled::Spoiled;
pub(super) use spoilers::Secrets;
