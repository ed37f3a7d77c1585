//! A paperback: its pages, the hints and answers that are joined on, and its cover.

mod back;
mod pages;

pub use back::answers_pdf;
pub(super) use pages::usual_page;
pub use pages::{Book, cover_pdf};
