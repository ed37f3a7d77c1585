//! Explanations and hints, in plain English and as JSON.

mod hints;
mod json;
mod sentences;
mod story;
mod table;
mod wiring;
mod wrap;

pub use hints::hint;
pub use json::Reasons;
pub use story::story;
