//! What each audience may see. A view is plain data, made only from a proved edition, and it is all
//! that a template gets. `docs/templates.md` describes the fields.

mod booklet;
mod errata;
mod guide;
mod hints;
mod play;
mod player;
mod rules;
mod shared;
mod slip;
#[cfg(test)]
mod tests;

pub use guide::GuideView;
pub use play::PlayView;
pub use player::{Excerpt, PlayerView};
