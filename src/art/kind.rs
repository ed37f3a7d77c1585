//! What kind of picture a file is, by its content.

use std::io::Read;

use image::ImageFormat;
use imagesize::{Compression, ImageType};

use crate::error::{Problem, grouped};
use crate::limits;

const GZIP: &[u8] = b"\x1f\x8b";
/// An SVG file's first sign comes after at most a byte-order mark and a few empty lines.
const OPENING_BYTES: usize = 256;

/// A picture that can be printed.
pub(super) enum Kind {
    Raster(ImageFormat),
    /// With its text, unpacked and decoded.
    Svg(String),
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Result<Self, Problem> {
        if let Ok(format) = image::guess_format(bytes)
            && [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP].contains(&format)
        {
            return Ok(Self::Raster(format));
        }
        if let Some(name) = unprintable_kind(bytes) {
            let cause = format!("this is a picture in the format {name}, which can't be printed");
            return Err(Problem::new(cause, "open it, and save or export it as a JPEG or PNG file"));
        }
        let text = if bytes.starts_with(GZIP) { xml_text(&unpacked(bytes)?) } else { xml_text(bytes) };
        if !text.trim_start().starts_with('<') {
            return Err(Problem::new("this is not a picture", "use a PNG, JPEG, GIF, WebP or SVG file"));
        }
        Ok(Self::Svg(text))
    }
}

fn unprintable_kind(bytes: &[u8]) -> Option<&'static str> {
    match imagesize::image_type(bytes) {
        Ok(ImageType::Heif(Compression::Av1)) => Some("AVIF"),
        Ok(ImageType::Heif(_)) => Some("HEIC"),
        Ok(ImageType::Jxl) => Some("JPEG XL"),
        Ok(ImageType::Tiff) => Some("TIFF"),
        Ok(ImageType::Bmp) => Some("BMP"),
        Ok(ImageType::Psd) => Some("PSD"),
        _ => bytes.starts_with(b"%PDF").then_some("PDF"),
    }
}

fn unpacked(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut unpacked)
        .map_err(damaged)?;
    limits::check_size(unpacked.len() as u64)?;
    Ok(unpacked)
}

/// XML is in UTF-8, unless its byte-order mark or its declaration names another encoding.
fn xml_text(bytes: &[u8]) -> String {
    let opening = &bytes[..bytes.len().min(OPENING_BYTES)];
    let declared = match quick_xml::Reader::from_reader(opening).read_event() {
        Ok(quick_xml::events::Event::Decl(declaration)) => {
            declaration.encoding().and_then(|label| encoding_rs::Encoding::for_label(label.ok()?.as_bytes()))
        }
        _ => None,
    };
    declared.unwrap_or(encoding_rs::UTF_8).output_encoding().decode(bytes).0.into_owned()
}

/// The error for a picture that its decoder gives up on.
pub(super) fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this picture can't be read: {error}"), "open it, and save it again")
}

/// Refuses a picture that is past the limit. A file of a few kilobytes can stand for gigabytes.
pub(super) fn check_pixels(pixels: u64) -> Result<(), Problem> {
    if pixels <= limits::PIXELS as u64 {
        return Ok(());
    }
    let limit = grouped(limits::PIXELS as u64);
    let cause = format!("the image has {} pixels, and the limit is {limit}", grouped(pixels));
    Err(Problem::new(cause, "scale it down; 300 pixels to the inch are enough for print"))
}
