//! The art of one edition.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;
use typst::foundations::Bytes;
use typst::visualize::{ImageFormat, RasterImage};

use super::pixels;
use crate::error::{Error, Problem, gather};
use crate::format::files::{Files, is_image};

const KINDS: &str = "use a PNG, JPEG, GIF, WebP or SVG file";

/// An image, as a template refers to it.
#[derive(Clone, Serialize)]
pub struct Picture {
    /// Its path among the templates' files.
    pub file: String,
    /// Its width for a height of 1.
    pub aspect: f64,
}

/// Images by the paths that the edition gives them.
#[derive(Default)]
pub struct Gallery(BTreeMap<PathBuf, (Picture, Bytes)>);

impl Gallery {
    /// Reads these images, and reports all that can't be printed.
    pub fn load(paths: &[&Path], files: &dyn Files) -> Result<Self, Error> {
        let images = gather(paths.iter().enumerate().map(|(number, path)| {
            let bytes = read_image(path, files)?;
            let aspect = aspect(&bytes).map_err(|cause| {
                Problem::new(format!("this image can't be read: {cause}"), format!("save it again; {KINDS}"))
                    .in_file(path)
            })?;
            // Without an extension, Typst goes by the content, and so a JPEG file named .png still prints.
            Ok((path.to_path_buf(), (Picture { file: format!("/art/{number}"), aspect }, bytes)))
        }))?;
        Ok(Self(images.into_iter().collect()))
    }

    /// The picture of a path, if there is a path and the theme prints art.
    pub fn picture(&self, path: Option<&Path>) -> Option<Picture> {
        self.0.get(path?).map(|(picture, _)| picture.clone())
    }

    /// Each image with where it came from.
    pub fn images(&self) -> impl Iterator<Item = (&Path, &Picture, &Bytes)> {
        self.0.iter().map(|(path, (picture, bytes))| (path.as_path(), picture, bytes))
    }
}

/// The content of an image file that is within the limit on pixels.
pub fn read_image(path: &Path, files: &dyn Files) -> Result<Bytes, Problem> {
    if !is_image(path) {
        return Err(Problem::new("this is not an image", KINDS).in_file(path));
    }
    let bytes = files.read(path)?;
    pixels::check(&bytes).map_err(|problem| problem.in_file(path))?;
    Ok(Bytes::new(bytes))
}

/// Typst's own decoder is asked, since it turns a photograph as its camera recorded.
fn aspect(bytes: &Bytes) -> Result<f64, String> {
    if let Some(ImageFormat::Raster(format)) = ImageFormat::detect(bytes) {
        let image = RasterImage::plain(bytes.clone(), format)?;
        return Ok(f64::from(image.width()) / f64::from(image.height()));
    }
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options { image_href_resolver, ..Default::default() };
    let size = usvg::Tree::from_data(bytes, &options).map_err(|error| error.to_string())?.size();
    Ok(f64::from(size.width() / size.height()))
}
