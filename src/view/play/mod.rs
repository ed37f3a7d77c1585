//! What the playable page may see: the cards, their boards, and the data from which it reads hints.

mod base;
mod board;
mod card;
mod page;
#[cfg(test)]
mod tests;
mod ways;

pub use page::PlayView;
