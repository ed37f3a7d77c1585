//! Typst is silent about much that spoils a page, so the laid-out pages are searched for it.

mod art;
mod flaw;
mod overlap;
mod text;

pub(super) use art::{coarse_images, stops_at_the_trim};
pub(super) use flaw::Flaw;
pub(super) use text::flaws;
