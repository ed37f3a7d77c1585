//! The pictures and fonts of one edition. A picture is measured at once, and decoded only when a page asks
//! for it, at the size that the page needs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::ImageFormat;
use serde::Serialize;
use typst::foundations::Bytes;

use super::fonts::Fonts;
use super::kind::Kind;
use super::raster::{self, Size, Wanted};
use super::{screen, svg};
use crate::error::{Error, Problem, gather};
use crate::files::{Files, Memory, folder_of};

/// What the logo is called among the templates' files.
const LOGO: &str = "edition-logo";
/// A template adds this to a picture's name, and then a width and a height in millimetres, to get just the part
/// that fills such a box.
const CROPPED_TO: char = '@';
/// At 300 dpi, this many millimetres are as wide as the playable page's board.
const ON_SCREEN: u32 = 77;

/// An image, as a template refers to it.
#[derive(Clone, Serialize)]
pub struct Picture {
    /// Its path among the templates' files.
    pub file: String,
    /// Its width for a height of 1.
    pub aspect: f64,
}

/// One of the author's files, under its name for the templates.
struct Exhibit {
    path: PathBuf,
    /// What a template gets that asks for no size.
    size: Size,
    /// Typst goes by a name's extension where it has one.
    format: Option<ImageFormat>,
    /// Whether the edition names it, and it is not just there in a folder of templates.
    is_named: bool,
}

/// The copies that have been asked for, each with the name of its exhibit, by the name that was asked for.
type Copies = BTreeMap<String, (String, Result<Bytes, Problem>)>;

/// The author's pictures and fonts.
pub struct Gallery {
    files: Arc<dyn Files>,
    pub fonts: Fonts,
    is_grey: bool,
    pictures: BTreeMap<PathBuf, Picture>,
    exhibits: BTreeMap<String, Exhibit>,
    copies: Mutex<Copies>,
}

impl Default for Gallery {
    fn default() -> Self {
        Self::new(Arc::new(Memory::default()), Fonts::default(), false)
    }
}

impl Gallery {
    /// A gallery without pictures. Under `is_grey`, all that it prints are without colour.
    pub fn new(files: Arc<dyn Files>, fonts: Fonts, is_grey: bool) -> Self {
        Self {
            files,
            fonts,
            is_grey,
            pictures: BTreeMap::new(),
            exhibits: BTreeMap::new(),
            copies: Mutex::default(),
        }
    }

    /// Adds some art, each with the most millimetres that it may have to fill. All that can't be printed is reported.
    pub fn add_art(&mut self, art: &[(&Path, [f64; 2])]) -> Result<(), Error> {
        let aspects = gather(art.iter().map(|(path, _)| Ok(self.aspect(path)?)))?;
        for (&(path, room), aspect) in art.iter().zip(aspects) {
            let name = format!("art/{}", self.pictures.len());
            self.pictures.insert(path.into(), Picture { file: format!("/{name}"), aspect });
            let size = Size::Filling(room.map(|side| side.ceil() as u32));
            self.exhibits.insert(name, Exhibit { path: path.into(), size, format: None, is_named: true });
        }
        Ok(())
    }

    /// Adds the edition's logo.
    pub fn add_logo(&mut self, path: &Path) -> Result<(), Problem> {
        self.aspect(path)?;
        let logo = Exhibit { path: path.into(), size: Size::Natural, format: None, is_named: true };
        self.exhibits.insert(LOGO.into(), logo);
        Ok(())
    }

    /// Adds a picture from a folder of templates. A fault in that is an error only if a template uses it.
    pub fn offer(&mut self, name: &str, path: &Path) {
        let format = ImageFormat::from_path(path).ok();
        self.exhibits
            .insert(name.into(), Exhibit { path: path.into(), size: Size::Natural, format, is_named: false });
    }

    /// The picture of a path, if there is a path and the theme prints art.
    pub fn picture(&self, path: Option<&Path>) -> Option<Picture> {
        self.pictures.get(path?).cloned()
    }

    /// The logo's name among the templates' files.
    pub fn logo(&self) -> Option<&str> {
        self.exhibits.contains_key(LOGO).then_some(LOGO)
    }

    /// The file that a template asks for, if that is one of these pictures.
    pub fn file(&self, asked_for: &str) -> Option<Result<Bytes, Problem>> {
        if let Some((_, copy)) = self.copies().get(asked_for) {
            return Some(copy.clone());
        }
        let (name, size) = match self.exhibits.get(asked_for) {
            Some(exhibit) => (asked_for, exhibit.size),
            None => cropping(asked_for)?,
        };
        let exhibit = self.exhibits.get(name)?;
        let copy = self.copy(&exhibit.path, Wanted { size, is_grey: self.is_grey, format: exhibit.format });
        self.copies().insert(asked_for.into(), (name.into(), copy.clone()));
        Some(copy)
    }

    /// What is wrong with those of the edition's pictures that pages have asked for. A header does not show all.
    pub fn problems(&self) -> Vec<Problem> {
        let copies = self.copies();
        let failed = copies.values().filter(|(name, _)| self.exhibits[name].is_named);
        let mut problems: Vec<_> = failed.filter_map(|(_, copy)| copy.clone().err()).collect();
        problems.dedup();
        problems
    }

    /// The author's file that a page's image is a copy of.
    pub fn origin_of(&self, content: &Bytes) -> Option<&Path> {
        let copies = self.copies();
        let (name, _) = copies.values().find(|(_, copy)| copy.as_ref() == Ok(content))?;
        Some(&self.exhibits[name].path)
    }

    /// Some art for the playable page: the author's file, and a `data:` address of at most `room` bytes, if it can
    /// be made so small.
    pub fn on_screen(&self, file: &str, room: usize) -> Result<(&Path, Option<String>), Problem> {
        let path = &self.exhibits[file.trim_start_matches('/')].path;
        let copy =
            self.copy(path, Wanted { size: Size::Filling([ON_SCREEN; 2]), is_grey: false, format: None })?;
        Ok((path, screen::data_address(&copy, room)))
    }

    fn copies(&self) -> MutexGuard<'_, Copies> {
        self.copies.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn aspect(&self, path: &Path) -> Result<f64, Problem> {
        let bytes = self.files.read(path)?;
        let aspect = Kind::of(&bytes).and_then(|kind| match kind {
            Kind::Raster(format) => {
                raster::measure(&bytes, format).map(|[width, height]| f64::from(width) / f64::from(height))
            }
            Kind::Svg(text) => self.drawing(path, &text, self.is_grey).map(|drawing| drawing.aspect),
        });
        aspect.map_err(|problem| problem.in_file(path))
    }

    fn copy(&self, path: &Path, wanted: Wanted) -> Result<Bytes, Problem> {
        let bytes = Bytes::new(self.files.read(path)?);
        let copy = Kind::of(&bytes).and_then(|kind| match kind {
            Kind::Raster(format) => raster::copy(&bytes, format, wanted),
            Kind::Svg(text) => {
                self.drawing(path, &text, wanted.is_grey).map(|drawing| Bytes::from_string(drawing.text))
            }
        });
        copy.map_err(|problem| problem.in_file(path))
    }

    fn drawing(&self, path: &Path, text: &str, is_grey: bool) -> Result<svg::Drawing, Problem> {
        svg::Copier::new(&*self.files, folder_of(path), &self.fonts, is_grey).copy(text)
    }
}

/// The picture and the size that a name such as `art/3@70x42` stands for.
fn cropping(asked_for: &str) -> Option<(&str, Size)> {
    let (name, size) = asked_for.rsplit_once(CROPPED_TO)?;
    let (width, height) = size.split_once('x')?;
    Some((name, Size::Cropped([width.parse().ok()?, height.parse().ok()?])))
}
