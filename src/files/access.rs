//! The one way in which the library reaches files.

use std::fmt::Debug;
use std::io::{self, Read};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use super::paths::extension;
use crate::error::{Kind, Problem, Remedy};
use crate::limits;

/// What stands at a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    /// A plain file.
    File,
    /// A folder.
    Folder,
    /// Something else, such as a pipe.
    Other,
}

/// A place that holds files. Its bounds are those that [`Draft`](crate::Draft) has promised.
pub trait Files: Debug + Send + Sync + RefUnwindSafe {
    /// A file's content, and its length where that is known beforehand.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)>;

    /// The paths in a folder, in any order.
    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// What a path leads to, if anything.
    fn find(&self, path: &Path) -> Option<Found>;

    /// Whether a path is a symbolic link.
    fn is_link(&self, path: &Path) -> bool;

    /// Whether a path leads to a plain file.
    fn is_file(&self, path: &Path) -> bool {
        self.find(path) == Some(Found::File)
    }

    /// A file's bytes, if they are within the limit.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let failed = |error: io::Error| {
            let kind = if error.kind() == io::ErrorKind::NotFound { Kind::MissingFile } else { Kind::Other };
            Problem { kind, ..Problem::new(format!("can't read the file: {error}"), Remedy::SupplyFile) }
                .in_file(path)
        };
        let (file, length) = self.open(path).map_err(failed)?;
        limits::check_size(length).map_err(|problem| problem.in_file(path))?;
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::new();
        file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
        limits::check_size(bytes.len() as u64).map_err(|problem| problem.in_file(path))?;
        Ok(bytes)
    }

    /// The files in a folder that are not hidden and have one of these extensions, in name order.
    fn list(&self, folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problem> {
        let mut paths = self.entries(folder).map_err(|error| {
            Problem::new(format!("can't read the folder: {error}"), "check the path").in_file(folder)
        })?;
        paths.retain(|path| !is_hidden(path) && extensions.contains(&&*extension(path)));
        paths.sort();
        Ok(paths)
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}
