//! The size of an image, found without unpacking it. A file of a few kilobytes can stand for gigabytes.

use std::io::Read;
use std::sync::Mutex;

use crate::error::{Problem, grouped};
use crate::format::limits;

const GZIP: &[u8] = b"\x1f\x8b";
/// An SVG file may hold SVG files. No drawing program nests them deeper than this.
const DEEPEST: usize = 4;

/// Refuses an image that is past the limit on pixels. What is no image is left for Typst to refuse.
pub fn check(image: &[u8]) -> Result<(), Problem> {
    let pixels = count(image, 0)?;
    if pixels <= limits::PIXELS {
        return Ok(());
    }
    Err(Problem::new(
        format!(
            "the image has {} pixels, and the limit is {}",
            grouped(pixels as u64),
            grouped(limits::PIXELS as u64)
        ),
        "scale it down; 300 pixels to the inch are enough for print",
    ))
}

/// The pixels of a photograph or the like, or of all those within an SVG file.
fn count(image: &[u8], depth: usize) -> Result<usize, Problem> {
    limits::check(depth, DEEPEST, "images within one another", "save it as one plain SVG or PNG file")?;
    if image.starts_with(GZIP) {
        let mut unpacked = Vec::new();
        _ = flate2::read::GzDecoder::new(image).take(limits::FILE_BYTES + 1).read_to_end(&mut unpacked);
        limits::check_size(unpacked.len() as u64)?;
        return count(&unpacked, depth + 1);
    }
    if let Ok(size) = imagesize::blob_size(image) {
        return Ok(size.width.saturating_mul(size.height));
    }
    let Ok(svg) = std::str::from_utf8(image) else { return Ok(0) };
    let mut pixels = 0_usize;
    for inner in embedded(svg) {
        pixels = pixels.saturating_add(count(&inner, depth + 1)?);
    }
    Ok(pixels)
}

/// The different images that an SVG file holds as data, found by the parser that Typst uses.
fn embedded(svg: &str) -> Vec<Vec<u8>> {
    let found = Mutex::new(std::collections::BTreeSet::new());
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, data, _| {
            found.lock().ok()?.insert(data.to_vec());
            None
        }),
        // A linked file is checked when Typst asks for it.
        resolve_string: Box::new(|_, _| None),
    };
    _ = usvg::Tree::from_str(svg, &usvg::Options { image_href_resolver, ..Default::default() });
    found.into_inner().unwrap_or_default().into_iter().collect()
}
