//! Solving as a person does, a few lamps at a time. `docs/logic.md` teaches the steps.
//!
//! Which step decides which switch depends on the board alone: that is a [`Chain`]. A card's lamps then say
//! whether each switch is pressed: that is an [`Explanation`]. Neither proves a minimum.

mod chain;
mod explanation;
mod fingerprint;
mod hints;
mod position;
mod reach;
mod situation;
mod step;
#[cfg(test)]
mod tests;
mod told;

pub use chain::Chain;
pub use explanation::{Deduction, Explainer, Explanation};
pub use hints::{Headway, Hint, Route};
pub use position::{Position, grade};
pub use reach::Reach;
pub use situation::Situation;
pub use step::{Grade, HIGHEST_GRADE, Step, Tally};
