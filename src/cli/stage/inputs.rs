//! The files that a command has read. None of them may be replaced or deleted.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::files::{Disk, Files, Found};

/// Their real paths, with all links followed.
static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn read() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    READ.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The disk, for a command's input. It remembers each file that is opened.
#[derive(Debug)]
pub struct Inputs;

impl Inputs {
    /// Whether a path leads to one of those files.
    pub fn contain(path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| read().contains(&real))
    }

    /// Begins afresh, for the next build of a long run.
    pub(super) fn forget() {
        read().clear();
    }
}

impl Files for Inputs {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        read().extend(path.canonicalize());
        Disk.open(path)
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.entries(folder)
    }

    fn find(&self, path: &Path) -> Option<Found> {
        Disk.find(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        Disk.is_link(path)
    }
}
