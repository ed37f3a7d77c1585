//! Photographs and other pictures of pixels. A copy is made of the pixels alone, so it says nothing of where
//! or with what the picture was taken.

use std::io::Cursor;

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage};

use super::kind::{check_pixels, damaged};
use crate::error::Problem;

/// What printers ask for.
const PIXELS_PER_MM: f64 = 300.0 / 25.4;
/// A picture with less than this many times the pixels that are needed, along a side, is left at its size. Scaling
/// it would blur more than it saves.
const WORTH_SCALING: f64 = 1.5;
/// From this factor on, a plain average of pixels looks as good as a filter, and is several times quicker.
const AVERAGED_FROM: f64 = 3.0;
/// At 300 dpi, this quality can't be told from the original.
const JPEG_QUALITY: u8 = 88;
pub const METRES_PER_INCH: f64 = 0.0254;

/// How much of a picture is needed. Lengths are in whole millimetres.
#[derive(Clone, Copy, Hash)]
pub(super) enum Size {
    /// All its pixels.
    Full,
    /// All its pixels and their density, which give its size where a template states none.
    Natural,
    /// Enough to fill this box.
    Filling([u32; 2]),
    /// Just the middle, which fills this box.
    Cropped([u32; 2]),
}

/// The copy that is wanted of a picture.
#[derive(Clone, Copy, Hash)]
pub(super) struct Wanted {
    pub size: Size,
    pub is_grey: bool,
    /// Unless this is set, a photograph becomes a JPEG file and all else a PNG file.
    pub format: Option<ImageFormat>,
}

fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Problem> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_pixels(u64::from(width) * u64::from(height))?;
    Ok(decoder)
}

/// Its width and height as its camera was held, from its header alone.
pub(super) fn measure(bytes: &[u8], format: ImageFormat) -> Result<[u32; 2], Problem> {
    let mut decoder = decoder(bytes, format)?;
    Ok(upright(decoder.dimensions().into(), decoder.orientation().map_err(damaged)?))
}

/// A quarter turn swaps two sides, and a second one swaps them back.
fn upright([width, height]: [u32; 2], orientation: Orientation) -> [u32; 2] {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let is_on_its_side = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    if is_on_its_side { [height, width] } else { [width, height] }
}

/// The file of a copy. It is remembered as Typst's own work is, so a preview does not decode a photograph again.
#[comemo::memoize]
pub(super) fn copy(bytes: &Bytes, format: ImageFormat, wanted: Wanted) -> Result<Bytes, Problem> {
    let mut decoder = decoder(bytes, format)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let profile = decoder.icc_profile().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if let Size::Filling(room) | Size::Cropped(room) = wanted.size {
        image = scaled(image, upright(room, orientation), matches!(wanted.size, Size::Cropped(_)));
    }
    image.apply_orientation(orientation);
    let is_photograph = format == ImageFormat::Jpeg || format == ImageFormat::WebP && !image.has_alpha();
    let written = wanted.format.unwrap_or(if is_photograph { ImageFormat::Jpeg } else { ImageFormat::Png });
    let keeps_alpha = image.has_alpha() && written != ImageFormat::Jpeg;
    let is_grey = wanted.is_grey || !image.color().has_color();
    let image = in_srgb(image, profile);
    let image: DynamicImage = match (is_grey, keeps_alpha) {
        (true, true) => image.into_luma_alpha8().into(),
        (true, false) => image.into_luma8().into(),
        (false, true) => image.into_rgba8().into(),
        (false, false) => image.into_rgb8().into(),
    };
    let density = if let Size::Natural = wanted.size { density(bytes) } else { None };
    encode(&image, written, density).map(Bytes::new).map_err(damaged)
}

/// Just large enough to fill a room of so many millimetres.
fn scaled(image: DynamicImage, room: [u32; 2], crops: bool) -> DynamicImage {
    let sides = [image.width(), image.height()].map(f64::from);
    let needed = room.map(|side| (f64::from(side.max(1)) * PIXELS_PER_MM).ceil());
    let excess = (sides[0] / needed[0]).min(sides[1] / needed[1]);
    if excess < WORTH_SCALING {
        return image;
    }
    let [width, height] = sides.map(|side| (side / excess).round() as u32);
    let small = if excess >= AVERAGED_FROM {
        image.thumbnail_exact(width, height)
    } else {
        image.resize_exact(width, height, FilterType::CatmullRom)
    };
    if !crops {
        return small;
    }
    let (wide, tall) = (width.min(needed[0] as u32), height.min(needed[1] as u32));
    small.crop_imm((width - wide) / 2, (height - tall) / 2, wide, tall)
}

/// A copy keeps no colour profile, since that names a device too. So its colours are converted.
fn in_srgb(image: DynamicImage, profile: Option<Vec<u8>>) -> DynamicImage {
    let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
    let transform =
        profile.filter(|profile| profile.color_space == DataColorSpace::Rgb).and_then(|profile| {
            profile
                .create_transform_8bit(
                    Layout::Rgba,
                    &ColorProfile::new_srgb(),
                    Layout::Rgba,
                    Default::default(),
                )
                .ok()
        });
    let Some(transform) = transform else { return image };
    let original = image.into_rgba8();
    let mut converted = original.clone();
    transform.transform(&original, &mut converted).expect("both have the same size");
    converted.into()
}

/// Its pixels to the inch, as Typst would find them in the original.
fn density(bytes: &Bytes) -> Option<f64> {
    RasterImage::plain(bytes.clone(), ExchangeFormat::detect(bytes)?).ok()?.dpi()
}

fn encode(image: &DynamicImage, format: ImageFormat, density: Option<f64>) -> ImageResult<Vec<u8>> {
    let mut file = Vec::new();
    match format {
        ImageFormat::Jpeg => {
            let mut encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
            if let Some(dpi) = density {
                encoder.set_pixel_density(PixelDensity::dpi(dpi.round() as u16));
            }
            image.write_with_encoder(encoder)?;
        }
        ImageFormat::Png => write_png(image, density, &mut file).map_err(std::io::Error::from)?,
        _ => DynamicImage::from(image.to_rgba8()).write_to(Cursor::new(&mut file), format)?,
    }
    Ok(file)
}

/// The image library's own encoder can't record a density.
fn write_png(
    image: &DynamicImage,
    density: Option<f64>,
    file: &mut Vec<u8>,
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(file, image.width(), image.height());
    encoder.set_color(match (image.color().has_color(), image.has_alpha()) {
        (true, true) => png::ColorType::Rgba,
        (true, false) => png::ColorType::Rgb,
        (false, true) => png::ColorType::GrayscaleAlpha,
        (false, false) => png::ColorType::Grayscale,
    });
    let per_metre = density.map(|dpi| (dpi / METRES_PER_INCH).round() as u32);
    encoder.set_pixel_dims(per_metre.map(|count| png::PixelDimensions {
        xppu: count,
        yppu: count,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(image.as_bytes())
}
