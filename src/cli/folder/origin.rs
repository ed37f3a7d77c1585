//! What a folder of output is made from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::list::digest;
use crate::draft::Draft;
use crate::error::Problem;
use crate::files::{folder_of, relative, resolved};
use crate::write;

/// What `init` calls every edition, so that only its folder tells it from others.
const USUAL_FILE: &str = "edition.toml";

/// An edition, or several that are printed as one.
pub struct Origin {
    /// The name of its folder.
    pub name: String,
    /// Its files, or the one folder that holds them, or bundled names.
    paths: Vec<PathBuf>,
    /// The sheet that `--sheet` chose in those.
    sheet: Option<String>,
    /// A digest of all that it says, of its pictures, and of the editions that its examples avoid.
    pub(super) content: String,
}

impl Origin {
    /// One edition, before any flag has restyled it.
    pub fn of(draft: &Draft, sheet: Option<&str>) -> Self {
        let path = path_of(draft);
        let is_usual = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(USUAL_FILE));
        let name = own_name(folder_of(&path)).filter(|_| is_usual).unwrap_or_else(|| draft.game.name.clone());
        let sheet = sheet.filter(|_| draft.has_table).map(String::from);
        Self { name, paths: vec![path], sheet, content: content(draft) }
    }

    /// Editions that are joined under a name.
    pub fn joined(drafts: &[Draft], name: &str) -> Self {
        let content = digest(drafts.iter().map(content).collect::<String>());
        Self { name: name.into(), paths: drafts.iter().map(path_of).collect(), sheet: None, content }
    }

    /// The same, where they are all that one folder holds.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self { name: own_name(folder).unwrap_or(self.name), paths: vec![folder.into()], ..self }
    }

    /// Its folder within `out`.
    pub fn folder(&self, out: &Path) -> Result<PathBuf, Problem> {
        if self.name.trim_matches(['.', ' ']).is_empty() {
            return Err(self.homeless(out));
        }
        Ok(out.join(&self.name))
    }

    /// The error for a name that can't be used, or that another edition of the same build has.
    pub fn homeless(&self, out: &Path) -> Problem {
        let cause = format!("`{}` can't have a folder of its own in {}", self.name, out.display());
        Problem::new(cause, "rename the file, or build it with another --out").in_file(&self.paths[0])
    }

    /// What the list in its folder calls it. That stays true if a project is moved with its output.
    pub(super) fn sources(&self, folder: &Path) -> BTreeSet<String> {
        let sheet = self.sheet.as_ref().map_or(String::new(), |sheet| format!("#{sheet}"));
        let source = |path: &PathBuf| match path.exists() {
            true => relative(path, folder) + &sheet,
            false => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        };
        self.paths.iter().map(source).collect()
    }
}

fn path_of(draft: &Draft) -> PathBuf {
    draft.game.place.to_string().into()
}

/// The last part of a folder's whole path, even if it was given as `.`.
fn own_name(folder: &Path) -> Option<String> {
    Some(resolved(&std::path::absolute(folder).ok()?).file_name()?.to_string_lossy().into_owned())
}

/// Comments and spelling don't count. The version does, since it chooses the examples and the wording.
fn content(draft: &Draft) -> String {
    let game = &draft.game;
    let mut text = write::edition(draft, &[env!("CARGO_PKG_VERSION").into()], folder_of(&path_of(draft)));
    let pictures = game.art(draft.cards.iter().map(|card| &card.face));
    for path in pictures
        .into_iter()
        .chain(game.about.look.logo.as_deref())
        .chain(game.avoid.iter().map(PathBuf::as_path))
    {
        // A file that can't be read stops the build later, if it is needed.
        text += &digest(game.files.read(path).unwrap_or_default());
    }
    digest(text)
}
