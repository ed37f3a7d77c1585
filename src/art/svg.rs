//! Drawings. A copy is written afresh from what is drawn, so it has none of the original's remarks, names or
//! metadata. Its text is turned into outlines, and the pictures within it are copies too.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::ImageFormat;
use typst::foundations::Bytes;
use usvg::roxmltree::{Document, ParsingOptions};
use usvg::{FontResolver, ImageHrefResolver, ImageKind, Indent, Options, Tree, WriteOptions};

use super::fonts::Fonts;
use super::kind::{Kind, check_pixels, damaged};
use super::raster::{self, Size, Wanted};
use super::svg_features;
use crate::error::{Problem, Remedy, quoted};
use crate::files::Files;
use crate::limits;

/// An SVG file may hold SVG files. No drawing program nests them deeper than this.
const DEEPEST: usize = 4;
/// Even in a drawing that is one unit wide, this is finer than a printer. More only spell out rounding errors.
const DECIMALS: u8 = 4;
/// The attributes by which a copy names its colours.
const COLOURS: [&str; 5] = ["fill", "stroke", "stop-color", "flood-color", "lighting-color"];

/// A copy of a drawing.
pub(super) struct Drawing {
    pub text: String,
    /// Its width for a height of 1.
    pub aspect: f64,
}

/// Copies one SVG file, with all that it holds or links to.
pub(super) struct Copier<'a> {
    files: &'a dyn Files,
    folder: &'a Path,
    fonts: &'a Fonts,
    is_grey: bool,
    met: Mutex<Met>,
}

/// What has come up within it so far.
#[derive(Default)]
struct Met {
    /// The copies of its pictures, by their content.
    pictures: BTreeMap<Vec<u8>, ImageKind>,
    pixels: u64,
    /// The renderer can only leave out what it can't have, so the first reason is kept here.
    problem: Option<Problem>,
}

impl<'a> Copier<'a> {
    pub fn new(files: &'a dyn Files, folder: &'a Path, fonts: &'a Fonts, is_grey: bool) -> Self {
        Self { files, folder, fonts, is_grey, met: Mutex::default() }
    }

    pub fn copy(&self, text: &str) -> Result<Drawing, Problem> {
        self.copy_within(text, 0)
    }

    fn met(&self) -> MutexGuard<'_, Met> {
        self.met.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn copy_within(&self, text: &str, depth: usize) -> Result<Drawing, Problem> {
        limits::check(depth, DEEPEST, "images within one another", "save it as one plain SVG or PNG file")?;
        let parsing = ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = Document::parse_with_options(text, parsing).map_err(damaged)?;
        svg_features::check(&document)?;
        let tree = Tree::from_xmltree(&document, &self.options(depth)).map_err(damaged)?;
        if let Some(problem) = self.met().problem.take() {
            return Err(problem);
        }
        let (width, height) = (tree.size().width(), tree.size().height());
        let writing =
            WriteOptions { indent: Indent::None, coordinates_precision: DECIMALS, ..Default::default() };
        let written = tree.to_string(&writing);
        // Without a view box, a browser would not scale it.
        let text = written.replacen("<svg ", &format!("<svg viewBox=\"0 0 {width} {height}\" "), 1);
        Ok(Drawing {
            text: if self.is_grey { in_grey(&text) } else { text },
            aspect: f64::from(width / height),
        })
    }

    fn options(&self, depth: usize) -> Options<'_> {
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(move |_, data, _| self.keep(self.picture(&data, depth))),
            resolve_string: Box::new(move |link, _| self.keep(self.linked(link, depth))),
        };
        let other_font = FontResolver::default_fallback_selector();
        let font_resolver = FontResolver {
            select_fallback: Box::new(move |sign, tried, fonts| {
                self.keep(other_font(sign, tried, fonts).ok_or_else(|| no_font_has(sign)))
            }),
            ..Default::default()
        };
        Options {
            image_href_resolver,
            font_resolver,
            fontdb: self.fonts.for_drawings(),
            ..Default::default()
        }
    }

    fn keep<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| _ = self.met().problem.get_or_insert(problem)).ok()
    }

    /// A link may lead only to a file beside the drawing, so that no template can reach other files by one.
    fn linked(&self, link: &str, depth: usize) -> Result<ImageKind, Problem> {
        let parts: Vec<_> = Path::new(link).components().filter(|part| *part != Component::CurDir).collect();
        let path = self.folder.join(link);
        if !matches!(parts[..], [Component::Normal(_)])
            || !self.files.is_file(&path)
            || self.files.is_link(&path)
        {
            let cause = format!("this picture links to {}, which is no file in its folder", quoted(link));
            return Err(Problem::new(
                cause,
                "embed that in it, as with Inkscape's Extensions > Images > Embed Images",
            ));
        }
        self.picture(&self.files.read(&path)?, depth)
    }

    fn picture(&self, bytes: &[u8], depth: usize) -> Result<ImageKind, Problem> {
        if let Some(known) = self.met().pictures.get(bytes) {
            return Ok(known.clone());
        }
        let picture = match Kind::of(bytes).map_err(|problem| problem.of("a picture within it"))? {
            Kind::Raster(format) => self.raster(bytes, format)?,
            Kind::Svg(text) => {
                let inner = self.copy_within(&text, depth + 1)?;
                ImageKind::SVG(Tree::from_str(&inner.text, &Options::default()).map_err(damaged)?)
            }
        };
        self.met().pictures.insert(bytes.into(), picture.clone());
        Ok(picture)
    }

    fn raster(&self, bytes: &[u8], format: ImageFormat) -> Result<ImageKind, Problem> {
        let [width, height] = raster::measure(bytes, format)?;
        self.met().pixels += u64::from(width) * u64::from(height);
        check_pixels(self.met().pixels)?;
        let is_jpeg = format == ImageFormat::Jpeg;
        let written = if is_jpeg { ImageFormat::Jpeg } else { ImageFormat::Png };
        let wanted = Wanted { size: Size::Full, is_grey: self.is_grey, format: Some(written) };
        let copy = Arc::new(raster::copy(&Bytes::new(bytes.to_vec()), format, wanted)?.to_vec());
        Ok(if is_jpeg { ImageKind::JPEG(copy) } else { ImageKind::PNG(copy) })
    }
}

fn no_font_has(sign: char) -> Problem {
    let cause = format!("no font has {sign:?} (U+{:04X}), which is in this picture's text", u32::from(sign));
    Problem::new(cause, "turn that text into paths").or(Remedy::AddFont)
}

/// A copy spells each of its colours as an attribute such as `fill="#c22222"`.
fn in_grey(copy: &str) -> String {
    const OPENING: &str = "=\"#";
    let mut pieces = copy.split(OPENING);
    let mut grey = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_colour = COLOURS.iter().any(|name| grey.ends_with(name));
        grey += OPENING;
        match piece.split_at_checked(6).filter(|_| is_colour) {
            Some((digits, rest)) => grey.extend([&*grey_digits(digits), rest]),
            None => grey += piece,
        }
    }
    grey
}

fn grey_digits(digits: &str) -> String {
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).unwrap_or(0).to_be_bytes();
    let [level] = image::Pixel::to_luma(&image::Rgb([red, green, blue])).0;
    format!("{level:02x}").repeat(3)
}
