//! Which cards a printed solution gives away.

mod deck;
mod runs;
mod secrets;
mod spoiled;

pub use deck::{Deck, Keyed};
pub use runs::{Exposure, LEAST_SECRET_PAR, Scope, has_legal_order};
pub use secrets::Secrets;
pub use spoiled::Spoiled;
