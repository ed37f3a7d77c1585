//! The fonts and files that a Typst world may hold: the built-in ones, and the user's.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use typst::diag::FileResult;
use typst::foundations::Bytes;
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

use super::own_templates::own_files;
use super::templates;
use crate::art::{Gallery, pixels, read_image};
use crate::error::Problem;
use crate::format::Game;
use crate::format::files::{Files, extension, is_image};
use crate::format::look::Typeface;
use crate::format::print::Print;

const FONT_FILES: [&str; 3] = ["ttf", "otf", "ttc"];

static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let data: [&'static [u8]; 9] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-Bold.otf"),
        include_bytes!("../../assets/fonts/Vollkorn-Bold.ttf"),
        include_bytes!("../../assets/fonts/Jersey10-Regular.ttf"),
        include_bytes!("../../assets/fonts/Lamps.ttf"),
        include_bytes!("../../assets/fonts/RoundLamps.ttf"),
        include_bytes!("../../assets/fonts/BulbLamps.ttf"),
        include_bytes!("../../assets/fonts/PixelLamps.ttf"),
        include_bytes!("../../assets/fonts/PencilLamps.ttf"),
    ];
    data.into_iter().flat_map(|data| Font::iter(Bytes::new(data))).collect()
});

#[derive(Default)]
pub(super) struct Assets {
    pub fonts: Vec<Font>,
    pub book: LazyHash<FontBook>,
    pub files: BTreeMap<String, Bytes>,
    /// Why a file is not among those: an image past the limit is an error only if a template uses it.
    pub refused: BTreeMap<String, Problem>,
    /// The templates that have been parsed so far.
    pub parsed: Mutex<HashMap<FileId, FileResult<Source>>>,
    /// How a message names each of the user's files.
    pub origins: BTreeMap<String, String>,
    /// The logo's name among the files.
    pub logo: Option<String>,
    /// The families of the edition's own fonts.
    pub heading_font: Option<String>,
    pub body_font: Option<String>,
    /// What the user should know about their files.
    pub notes: Vec<String>,
}

impl Assets {
    /// Reads everything beforehand, so that Typst itself never touches the disk.
    pub fn load(game: &Game, settings: &Print, gallery: &Gallery) -> Result<Self, Problem> {
        let (files, look) = (&*game.files, &game.about.look);
        let built_in =
            templates::all().into_iter().map(|(name, text)| (name.into(), Bytes::new(text.as_bytes())));
        let mut assets = Self { fonts: FONTS.clone(), files: built_in.collect(), ..Self::default() };
        assets.add_fonts(&settings.fonts, files)?;
        assets.heading_font = assets.family(look.heading_font.as_ref(), files)?;
        assets.body_font = assets.family(look.body_font.as_ref(), files)?;
        if let Some(folder) = &settings.templates {
            for (name, path) in own_files(folder, files)? {
                if FONT_FILES.contains(&&*extension(&path)) {
                    assets.add_fonts(&[path], files)?;
                } else {
                    assets.add_file(&name, &path, files)?;
                }
            }
        }
        if let Some(path) = &look.logo {
            let name = format!("edition-logo.{}", extension(path));
            assets.insert(&name, path, read_image(path, files)?);
            assets.logo = Some(name);
        }
        for (path, picture, bytes) in gallery.images() {
            assets.insert(picture.file.trim_start_matches('/'), path, bytes.clone());
        }
        assets.book = LazyHash::new(FontBook::from_fonts(&assets.fonts));
        Ok(assets)
    }

    /// Whether any template is the user's own.
    pub fn has_own_templates(&self) -> bool {
        self.origins.keys().any(|name| name.ends_with(".typ"))
    }

    /// How a message names the user's file that has this content.
    pub fn origin_of(&self, content: &Bytes) -> Option<&str> {
        self.origins.iter().find(|(name, _)| self.files[*name] == *content).map(|(_, origin)| origin.as_str())
    }

    fn insert(&mut self, name: &str, path: &Path, bytes: Bytes) {
        self.files.insert(name.into(), bytes);
        self.origins.insert(name.into(), path.display().to_string());
    }

    fn add_file(&mut self, name: &str, path: &Path, files: &dyn Files) -> Result<(), Problem> {
        // On Windows and macOS such a file looks like a replacement, and people expect it to be one.
        if let Some((built_in, _)) =
            templates::all().into_iter().find(|(built_in, _)| built_in.eq_ignore_ascii_case(name))
            && name != built_in
        {
            self.notes.push(format!(
                "{} does not replace the built-in {built_in}, since letter case counts; rename it if it should",
                path.display()
            ));
        }
        let bytes = files.read(path)?;
        if is_image(path)
            && let Err(problem) = pixels::check(&bytes)
        {
            self.refused.insert(name.into(), problem.in_file(path));
            return Ok(());
        }
        self.insert(name, path, Bytes::new(bytes));
        Ok(())
    }

    /// The family of a font that the edition chooses, after adding any files that it has.
    fn family(&mut self, font: Option<&Typeface>, files: &dyn Files) -> Result<Option<String>, Problem> {
        let first = self.fonts.len();
        match font {
            Some(Typeface::BuiltIn(family)) => return Ok(Some((*family).into())),
            Some(Typeface::Files(paths)) => self.add_fonts(paths, files)?,
            None => {}
        }
        Ok(self.fonts.get(first).map(|font| font.info().family.clone()))
    }

    fn add_fonts(&mut self, paths: &[PathBuf], files: &dyn Files) -> Result<(), Problem> {
        for path in paths {
            let before = self.fonts.len();
            self.fonts.extend(Font::iter(Bytes::new(files.read(path)?)));
            if self.fonts.len() == before {
                return Err(Problem::new("this is not a font", "use a .ttf, .otf or .ttc file").in_file(path));
            }
        }
        Ok(())
    }
}
