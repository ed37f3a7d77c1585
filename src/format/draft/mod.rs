//! What loading gives: an edition as someone wrote it, whatever file it came from.

mod about;
mod card;
mod edition;
mod game;
mod id;
pub mod look;
pub mod print;
mod unread;
pub mod words;

pub use about::{About, Layout};
pub use card::{Claimed, DraftCard, Face};
pub use edition::Draft;
pub use game::{Game, USUAL_EXTRA_PRESSES};
pub use id::read_id;
pub use unread::NumberColumn;
