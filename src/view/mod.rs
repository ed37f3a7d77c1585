//! What each audience may see. A view is plain data, made only from a proved edition, and it is all
//! that a template gets. `docs/templates.md` describes the fields.

mod about;
mod board;
mod booklet;
mod course;
mod drawing;
mod entry;
mod errata;
mod example;
mod face;
mod guide;
mod hints;
mod host;
mod key;
mod lamps;
mod lesson;
mod own_page;
mod pencil;
mod placement;
mod play;
mod player;
mod printing;
mod proof;
mod prose;
mod rule;
mod rules;
mod situation;
mod sketch;
mod slip;
mod solved;
#[cfg(test)]
mod tests;

pub use board::BoardView;
pub use face::FaceView;
pub use guide::GuideView;
pub use host::HostView;
pub use placement::Stub;
pub use play::PlayView;
pub use player::{Excerpt, PlayerView};
pub use printing::Printing;
