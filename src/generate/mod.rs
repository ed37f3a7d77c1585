//! New drafts. Their PARs are claims like anyone's, which the verifier checks again.

mod avoid;
mod brief;
mod climb;
mod deal;
mod deck;
mod dice;
mod edition;
mod holes;
pub mod ladder;
mod logic;
mod merit;
mod options;
mod pick;
mod request;
mod sets;
mod shortage;
mod spelling;
mod supply;
mod switchboards;
mod syllabus;
#[cfg(test)]
mod tests;
pub mod wiring;

pub use brief::Brief;
pub use deal::{could_give, generate};
pub use deck::Deck;
pub use edition::{Wording, Writer, set_made_as};
pub use logic::invent_graded;
pub use options::{GenerateOptions, generate_edition};
pub use request::{Request, Target, Taste};
pub use sets::Overlap;
pub use spelling::Spelling;
pub use syllabus::{Lot, Syllabus};
