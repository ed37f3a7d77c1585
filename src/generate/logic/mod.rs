//! Cards that need no guess: a few switches are jammed, so that steps of one grade decide all the others.

mod dealer;
mod effort;
mod finder;
mod jams;
mod keys;
mod knots;
mod ledger;
mod places;
mod shortage;
#[cfg(test)]
mod tests;
mod wiring;

pub(super) use dealer::deal;
pub(super) use ledger::could_come_up;
pub use wiring::invent_graded;
