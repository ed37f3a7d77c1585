//! The files that the folder `--templates` offers.

use std::path::{Path, PathBuf};

use super::templates::{folders, refuse_classic};
use crate::error::Problem;
use crate::files::{Files, Found};

/// All that a template folder offers. An edition file or a guide that lies there stays out of reach.
const KINDS: [&str; 11] = ["typ", "png", "jpg", "jpeg", "jfif", "gif", "webp", "svg", "ttf", "otf", "ttc"];

/// Each file by its name for the templates: those in the folder itself, and those in its folders that
/// are called as the built-in ones are.
pub fn own_files(folder: &Path, files: &dyn Files) -> Result<Vec<(String, PathBuf)>, Problem> {
    let mut found = Vec::new();
    for path in files.list(folder, &KINDS)? {
        refuse_classic(&file_name(&path)).map_err(|problem| problem.in_file(&path))?;
        found.push((file_name(&path), path));
    }
    for name in folders() {
        let inner = folder.join(name);
        if files.find(&inner) != Some(Found::Folder) {
            continue;
        }
        if files.is_link(&inner) {
            return Err(no_links(&inner));
        }
        for path in files.list(&inner, &KINDS)? {
            found.push((format!("{name}/{}", file_name(&path)), path));
        }
    }
    match found.iter().find(|(_, path)| files.is_link(path) || !files.is_file(path)) {
        Some((_, path)) => Err(no_links(path)),
        None => Ok(found),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn no_links(path: &Path) -> Problem {
    let cause = "a template folder may hold only plain files, since a link could lead out of it";
    Problem::new(cause, "put a copy of the file here").in_file(path)
}
