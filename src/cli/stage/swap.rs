//! Moving staged files into place. A new guide must never end up beside an old kit.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::scratch::Scratch;
use crate::error::Problem;
use crate::files::folder_of;

/// A whole file that waits to be moved into place, or one that waits to be deleted.
pub(super) struct Staged {
    /// The name that the user knows.
    pub path: PathBuf,
    /// Where that name leads.
    pub destination: PathBuf,
    pub content: Option<TempPath>,
}

/// A file that has been moved into place.
struct Swapped {
    destination: PathBuf,
    /// What stood there before, under a scratch name.
    earlier: Option<TempPath>,
}

/// Moves every file into place. If one can't be moved, those before it are put back.
pub(super) fn all_or_none(files: Vec<Staged>, scratch: &mut Scratch) -> Result<(), Problem> {
    let mut done = Vec::new();
    for Staged { path, destination, content } in files {
        match swap(content, &destination, scratch) {
            Ok(earlier) => done.push(Swapped { destination, earlier }),
            Err(error) => return Err(explain(&error, &put_back(done)).in_file(&path)),
        }
    }
    Ok(())
}

/// A file that is replaced is never missing or half written, since the earlier file only gains a second name.
fn swap(
    content: Option<TempPath>,
    destination: &Path,
    scratch: &mut Scratch,
) -> io::Result<Option<TempPath>> {
    let mut earlier = None;
    if destination.exists() {
        let spare = earlier.insert(scratch.name(folder_of(destination))?);
        // Some disks have no hard links.
        fs::hard_link(destination, &spare).or_else(|_| fs::copy(destination, &spare).map(drop))?;
    }
    match content {
        Some(content) => content.persist(destination)?,
        None if earlier.is_some() => fs::remove_file(destination)?,
        None => {}
    }
    Ok(earlier)
}

/// Undoes some swaps, and returns the files for which even that failed.
fn put_back(done: Vec<Swapped>) -> Vec<PathBuf> {
    let mut stuck = Vec::new();
    for Swapped { destination, earlier } in done.into_iter().rev() {
        let undone = match earlier {
            Some(earlier) => earlier.persist(&destination).is_ok(),
            None => !destination.exists() || fs::remove_file(&destination).is_ok(),
        };
        if !undone {
            stuck.push(destination);
        }
    }
    stuck
}

fn explain(error: &io::Error, stuck: &[PathBuf]) -> Problem {
    let others = if stuck.is_empty() {
        "no file was changed".into()
    } else {
        let names: Vec<_> = stuck.iter().map(|path| path.display().to_string()).collect();
        format!("these are new, and don't match the rest: {}", names.join(", "))
    };
    Problem::new(
        format!("can't replace the file: {error}; {others}"),
        "if another program has it open, as a PDF viewer on Windows does, close it and try again; \
         otherwise check its permissions",
    )
}
