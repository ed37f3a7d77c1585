//! What loading gives: an edition as someone wrote it, whatever file it came from.

mod about;
mod boards;
mod card;
mod edition;
mod game;
mod id;
pub mod isbn;
pub mod look;
pub mod print;
mod restyling;
pub mod settings;
mod theme;
mod translation;
pub mod trim;
mod unread;
pub mod words;

pub use about::{About, Layout, OwnPage, Text};
pub use boards::{BaseBoard, Boards};
pub use card::{Claimed, DraftCard, Face};
pub use edition::Draft;
pub use game::{Game, USUAL_EXTRA_PRESSES};
pub use id::CardId;
pub use restyling::Restyling;
pub use theme::Theme;
pub use translation::Translation;
pub use unread::NumberColumn;
