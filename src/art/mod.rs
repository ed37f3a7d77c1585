//! The author's images: read once, held to the limits, and named for the templates.

mod gallery;
pub mod pixels;
mod screen;

pub use gallery::{Gallery, Picture, read_image};
pub use screen::data_address;
