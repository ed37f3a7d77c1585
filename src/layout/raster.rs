//! Pages as PNG files.

use image::{RgbImage, RgbaImage};
use png::{DeflateCompression, Filter};
use typst_layout::Page;

use crate::art::METRES_PER_INCH;

const POINTS_PER_INCH: f64 = 72.0;
/// What card printers ask for.
pub(super) const PRINT_DPI: f64 = 300.0;
/// The same in pixels per point.
pub(super) const PRINT_RESOLUTION: f64 = PRINT_DPI / POINTS_PER_INCH;

/// The pixels of a page, with each colour multiplied by its opacity.
pub(super) fn render(page: &Page, pixels_per_point: f64) -> RgbaImage {
    let options = typst_render::RenderOptions { pixel_per_pt: pixels_per_point.into(), ..Default::default() };
    let pixmap = typst_render::render(page, &options);
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).expect("four bytes for each pixel")
}

/// The pixels of a page, on its white paper.
pub(super) fn rgb(page: &Page, pixels_per_point: f64) -> RgbImage {
    image::DynamicImage::from(render(page, pixels_per_point)).into_rgb8()
}

/// RGB without transparency, with its resolution recorded.
pub(super) fn png(page: &Page, pixels_per_point: f64) -> Vec<u8> {
    encode(&rgb(page, pixels_per_point), pixels_per_point, Filter::Adaptive, 6)
}

/// The same for a drawing in a few flat tones. Unlike a photograph, that packs best without a filter, and gains
/// little from a longer search.
pub(super) fn png_of_drawing(pixels: &RgbImage) -> Vec<u8> {
    encode(pixels, PRINT_RESOLUTION, Filter::NoFilter, 2)
}

fn encode(pixels: &RgbImage, pixels_per_point: f64, filter: Filter, level: u8) -> Vec<u8> {
    let per_metre = (pixels_per_point * POINTS_PER_INCH / METRES_PER_INCH).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(filter);
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).expect("written to memory");
    bytes
}
