//! Views to pages: the Typst world, sheets, imposition and export.
//!
//! Nothing here imports `verify`. It gets views alone, so the players' layouts can't name a key.

mod answer_order;
mod assets;
pub mod book;
pub mod booklet;
mod contents;
pub mod cut;
pub mod deck;
mod forms;
mod frames;
pub mod glimpse;
mod guide;
pub mod images;
mod impose;
mod inspect;
mod job;
mod join;
mod kit;
mod order;
mod own_templates;
mod paperback;
mod pdf;
pub mod pencil;
mod press;
mod raster;
mod repeats;
mod series;
mod sheets;
mod sink;
mod sprites;
pub mod tabletop;
pub mod templates;
mod threads;
mod tuck_box;
mod volumes;
pub mod worksheets;
mod world;

pub use guide::{chart_pdf, guide_pdf};
pub use job::{Job, age_typst_cache, clear_typst_cache};
pub use kit::{Kit, LARGER_CARDS};
pub use order::KitPart;
pub use own_templates::own_files;
pub use sheets::card_size;
pub use sink::{Note, Sink};
