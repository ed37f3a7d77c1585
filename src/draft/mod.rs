//! What loading gives: an edition as someone wrote it, whatever file it came from.

mod about;
pub mod answer;
mod boards;
mod card;
mod edition;
mod game;
pub mod isbn;
pub mod look;
mod product;
mod restyling;
mod shown;
mod translation;
mod unread;

pub use about::{About, OwnPage, SWITCHBOARDS_TITLE, Text};
pub use boards::{BaseBoard, Boards};
pub use card::{Claimed, DraftCard, Face, numbers};
pub use edition::Draft;
pub use game::Game;
pub use product::Product;
pub use restyling::Restyling;
pub use shown::{DraftShown, Purpose, Role, Topic, rolled_ids};
pub use translation::Translation;
pub use unread::NumberColumn;
