//! New drafts. Their PARs are claims like anyone's, which the verifier checks again.

mod deal;
mod deck;
mod dice;
pub mod ladder;
mod merit;
mod pick;
mod request;
mod sets;
mod supply;
#[cfg(test)]
mod tests;
pub mod wiring;

pub use deal::generate;
pub use deck::{Deck, Naming};
pub use request::{Request, Taste};
pub use sets::Overlap;
