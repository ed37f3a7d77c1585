//! Images for the playable page, which must stay a small file.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgb, RgbImage, Rgba};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, ImageFormat, RasterFormat, RasterImage};

/// An image of up to this many bytes is too small to be worth the loss of making it smaller.
const LEFT_ALONE: usize = 40_000;
/// The longer side in pixels of the tries at a smaller image. The first is as wide as the page's board.
const SIDES: [u32; 3] = [900, 600, 400];
/// Below this quality, JPEG's blocks begin to show.
const QUALITY: u8 = 70;

/// An image as a `data:` address of at most `room` bytes, if it can be made so small.
pub(super) fn data_address(bytes: &Bytes, room: usize) -> Option<String> {
    let fits = |address: &String| address.len() <= room;
    let Some(ImageFormat::Raster(RasterFormat::Exchange(format))) = ImageFormat::detect(bytes) else {
        return Some(address_of_drawing(bytes)).filter(fits);
    };
    if bytes.len() <= LEFT_ALONE {
        return Some(address(media_type(format), bytes)).filter(fits);
    }
    let image = RasterImage::plain(bytes.clone(), format).ok()?;
    SIDES.into_iter().filter_map(|side| shrunk(image.dynamic(), side)).find(fits)
}

fn media_type(format: ExchangeFormat) -> &'static str {
    match format {
        ExchangeFormat::Png => "png",
        ExchangeFormat::Jpg => "jpeg",
        ExchangeFormat::Gif => "gif",
        ExchangeFormat::Webp => "webp",
    }
}

fn address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:image/{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Text needs no base 64, which would make it a third longer. The signs that an address or the page's JSON
/// would have to escape are spelled otherwise.
fn address_of_drawing(bytes: &[u8]) -> String {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    for (sign, spelled) in [('%', "%25"), ('#', "%23"), ('\'', "&apos;"), ('"', "'"), ('<', "%3C")] {
        text = text.replace(sign, spelled);
    }
    format!("data:image/svg+xml,{text}")
}

fn shrunk(image: &DynamicImage, side: u32) -> Option<String> {
    let side = side.min(image.width().max(image.height()));
    let small = image.thumbnail(side, side).into_rgba8();
    let opaque = RgbImage::from_fn(small.width(), small.height(), |x, y| on_paper(small[(x, y)]));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&opaque).ok()?;
    Some(address("jpeg", &jpeg))
}

/// JPEG has no transparency, and the art was drawn for white paper.
fn on_paper(Rgba([r, g, b, alpha]): Rgba<u8>) -> Rgb<u8> {
    Rgb([r, g, b].map(|part| 255 - (u32::from(255 - part) * u32::from(alpha) / 255) as u8))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::RgbaImage;

    use super::*;

    /// A PNG file that is clear on the left, and on the right so restless that it hardly packs.
    fn restless(width: u32, height: u32) -> Bytes {
        let pixel = |x: u32, y: u32| {
            let [a, b, c, _] = (x * width + y).wrapping_pow(3).wrapping_mul(2_654_435_761).to_be_bytes();
            Rgba([a, b, c, if x < width / 2 { 0 } else { 255 }])
        };
        let mut file = Cursor::new(Vec::new());
        RgbaImage::from_fn(width, height, pixel).write_to(&mut file, image::ImageFormat::Png).unwrap();
        Bytes::new(file.into_inner())
    }

    fn decoded(address: &str) -> RgbImage {
        let bytes = BASE64_STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
        image::load_from_memory(&bytes).unwrap().into_rgb8()
    }

    #[test]
    fn a_large_image_shrinks_until_it_fits_and_stands_on_white() {
        let large = restless(1200, 600);
        let roomy = data_address(&large, usize::MAX).unwrap();
        assert_eq!(decoded(&roomy).dimensions(), (900, 450));
        assert_eq!(decoded(&roomy)[(10, 10)], Rgb([255; 3]));
        assert_eq!(decoded(&data_address(&large, roomy.len() - 1).unwrap()).dimensions(), (600, 300));
        assert_eq!(data_address(&large, 500), None);
    }

    #[test]
    fn a_small_image_and_a_drawing_stay_as_they_are() {
        let small = restless(20, 10);
        assert_eq!(data_address(&small, 9_000), Some(address("png", &small)));
        let drawing = Bytes::new(b"<svg fill=\"#fff\"/>");
        assert_eq!(data_address(&drawing, 99).unwrap(), "data:image/svg+xml,%3Csvg fill='%23fff'/>");
        assert_eq!(data_address(&drawing, 9), None);
    }
}
