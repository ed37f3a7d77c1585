//! The fonts and files that a Typst world may hold: the built-in ones, and the user's.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use typst::diag::FileResult;
use typst::foundations::Bytes;
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;

use super::pixels;
use crate::error::Problem;
use crate::format::Game;
use crate::format::files::{Files, extension};
use crate::format::print::Print;

macro_rules! templates {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../templates/classic/", $name)))),*] };
}

/// The built-in templates, by name.
pub const TEMPLATES: &[(&str, &str)] = templates!(
    "back.typ" "board.typ" "booklet.typ" "booklet-chapters.typ" "booklet-methods.typ" "booklet-parts.typ"
    "calibration.typ" "card.typ" "errata.typ" "example.typ" "faces.typ" "guide.typ" "guide-compact.typ"
    "guide-page.typ" "kit.typ" "lamps.typ" "log.typ" "marks.typ" "ornaments.typ" "parts.typ" "reference.typ"
    "rules.typ" "sheets.typ" "theme.typ" "zine.typ"
);

const IMAGES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const FONT_FILES: [&str; 3] = ["ttf", "otf", "ttc"];

/// All that a template folder offers. An edition file or a guide that lies there stays out of reach.
pub const FOLDER_FILES: [&str; 10] = ["typ", "png", "jpg", "jpeg", "gif", "webp", "svg", "ttf", "otf", "ttc"];

static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let data: [&'static [u8]; 4] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-Bold.otf"),
        include_bytes!("../../assets/fonts/Vollkorn-Bold.ttf"),
        include_bytes!("../../assets/fonts/Lamps.ttf"),
    ];
    data.into_iter().flat_map(|data| Font::iter(Bytes::new(data))).collect()
});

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
    /// What the user should know about their files.
    pub notes: Vec<String>,
}

impl Assets {
    /// Reads everything beforehand, so that Typst itself never touches the disk.
    pub fn load(game: &Game, settings: &Print) -> Result<Self, Problem> {
        let files = &*game.files;
        let built_in = TEMPLATES.iter().map(|&(name, text)| (name.to_owned(), Bytes::new(text.as_bytes())));
        let mut assets = Self {
            fonts: FONTS.clone(),
            book: Default::default(),
            files: built_in.collect(),
            refused: BTreeMap::new(),
            parsed: Mutex::default(),
            origins: BTreeMap::new(),
            logo: None,
            notes: Vec::new(),
        };
        settings.fonts.iter().try_for_each(|path| assets.add_font(path, files))?;
        if let Some(folder) = &settings.templates {
            for path in files.list(folder, &FOLDER_FILES)? {
                if files.is_link(&path) || !files.is_file(&path) {
                    let cause =
                        "a template folder may hold only plain files, since a link could lead out of it";
                    return Err(Problem::new(cause, "put a copy of the file here").in_file(&path));
                }
                match FONT_FILES.contains(&&*extension(&path)) {
                    true => assets.add_font(&path, files)?,
                    false => assets.add_file(
                        &path.file_name().unwrap_or_default().to_string_lossy(),
                        &path,
                        files,
                    )?,
                }
            }
        }
        if let Some(path) = &game.about.logo {
            let kind = extension(path);
            if !IMAGES.contains(&&*kind) {
                return Err(Problem::new(
                    "the logo is not an image",
                    "use a PNG, JPEG, GIF, WebP or SVG file",
                )
                .in_file(path));
            }
            let name = format!("edition-logo.{kind}");
            assets.add_file(&name, path, files)?;
            if let Some(problem) = assets.refused.remove(&name) {
                return Err(problem);
            }
            assets.logo = Some(name);
        }
        assets.book = LazyHash::new(FontBook::from_fonts(&assets.fonts));
        Ok(assets)
    }

    fn add_file(&mut self, name: &str, path: &Path, files: &dyn Files) -> Result<(), Problem> {
        // On Windows and macOS such a file looks like a replacement, and people expect it to be one.
        if let Some((built_in, _)) =
            TEMPLATES.iter().find(|(built_in, _)| built_in.eq_ignore_ascii_case(name))
            && name != *built_in
        {
            self.notes.push(format!(
                "{} does not replace the built-in {built_in}, since letter case counts; rename it if it should",
                path.display()
            ));
        }
        let bytes = files.read(path)?;
        if IMAGES.contains(&&*extension(path))
            && let Err(problem) = pixels::check(&bytes)
        {
            self.refused.insert(name.into(), problem.in_file(path));
            return Ok(());
        }
        self.files.insert(name.into(), Bytes::new(bytes));
        self.origins.insert(name.into(), path.display().to_string());
        Ok(())
    }

    fn add_font(&mut self, path: &Path, files: &dyn Files) -> Result<(), Problem> {
        let before = self.fonts.len();
        self.fonts.extend(Font::iter(Bytes::new(files.read(path)?)));
        if self.fonts.len() > before {
            Ok(())
        } else {
            Err(Problem::new("this is not a font", "use a .ttf, .otf or .ttc file").in_file(path))
        }
    }
}
