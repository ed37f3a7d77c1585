//! Errors that name the file, the place, the cause and the fix.

mod drawing;
mod flags;
mod gathered;
mod place;
mod problem;
mod remedy;
mod wording;

pub use gathered::{Error, Problems, SHOWN, gather};
pub use place::{Location, Place, Source};
pub use problem::{Kind, Problem};
pub use remedy::{Fix, Remedy};
pub use wording::{and_list, counted, grouped, letters, or_list, quoted, shell_word};
