//! The author's pictures and fonts. No page gets a picture's own file, but only a copy without its metadata.

mod fonts;
mod gallery;
mod kind;
mod raster;
mod screen;
mod svg;
mod svg_features;

pub use fonts::{Fonts, is_font, is_of_lamps};
pub use gallery::{Gallery, Picture};
pub use raster::METRES_PER_INCH;
