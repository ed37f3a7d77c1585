//! Hidden files of work in progress, and clearing away those that a killed run has left.
//!
//! A run names its files `.lampwright-ID-N.tmp`, and holds the lock `.lampwright-ID.lock` beside them.
//! Files whose lock is free belong to nobody. A folder's list of written files can't tell that, since a killed
//! run has written none, and another run may still be at work.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use sha2::{Digest, Sha256};
use tempfile::TempPath;

use super::lock::Lock;
use crate::files::folder_of;

const PREFIX: &str = ".lampwright-";
/// An id is 64 bits, in hexadecimal.
const ID_DIGITS: usize = 16;
/// Each lock keeps a file open, and macOS allows 256 of those. Only a disk without hard links needs many.
const MOST_LOCKS: usize = 64;

static RUN_ID: LazyLock<u64> = LazyLock::new(|| RandomState::new().hash_one(std::process::id()));

fn lock_path(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("{PREFIX}{id:0ID_DIGITS$x}.lock"))
}

/// This run's scratch names.
pub(super) struct Scratch {
    folders: BTreeSet<PathBuf>,
    names_given: usize,
    /// More names of a lock, so that a thousand folders need only one open file.
    links: Vec<TempPath>,
    locks: Vec<Lock>,
}

impl Scratch {
    pub const fn new() -> Self {
        Self { folders: BTreeSet::new(), names_given: 0, links: Vec::new(), locks: Vec::new() }
    }

    /// An unused name in a folder. Whatever has the name is deleted when it is dropped.
    pub fn name(&mut self, folder: &Path) -> io::Result<TempPath> {
        if self.folders.insert(folder.into()) {
            clear_abandoned(folder);
            self.claim(folder);
        }
        self.names_given += 1;
        TempPath::try_from_path(
            folder.join(format!("{PREFIX}{:0ID_DIGITS$x}-{}.tmp", *RUN_ID, self.names_given)),
        )
    }

    /// A new file with the user's usual permissions.
    pub fn create(&mut self, folder: &Path) -> io::Result<(File, TempPath)> {
        let name = self.name(folder)?;
        Ok((File::create_new(&name)?, name))
    }

    /// Shows other runs that this one is at work in a folder. Where that can't be done, work goes on.
    fn claim(&mut self, folder: &Path) {
        let path = lock_path(folder, *RUN_ID);
        if self.locks.last().is_some_and(|lock| fs::hard_link(&lock.path, &path).is_ok()) {
            self.links.extend(TempPath::try_from_path(path));
        } else if self.locks.len() < MOST_LOCKS {
            self.locks.extend(Lock::attempt(&path));
        }
    }
}

/// The run that a scratch file or lock belongs to.
fn run_id(name: &str) -> Option<u64> {
    let (digits, ending) = name.strip_prefix(PREFIX)?.split_at_checked(ID_DIGITS)?;
    let is_ours = ending == ".lock" || ending.starts_with('-') && ending.ends_with(".tmp");
    u64::from_str_radix(digits, 16).ok().filter(|_| is_ours)
}

/// Clears what killed runs have left in a folder.
pub fn clear_abandoned(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        // Dropping the lock deletes its own file.
        if let Some(id) = run_id(&entry.file_name().to_string_lossy())
            && let Ok(lock) = Lock::attempt(&lock_path(folder, id))
            && lock.path.file_name() != Some(&entry.file_name())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Waits for the lock that stands for a file. It is named like a run's, and so cleared like one.
pub(super) fn lock_for(file: &Path) -> Option<Lock> {
    let digest = Sha256::digest(file.file_name()?.to_string_lossy().to_lowercase());
    let id = u64::from_be_bytes(*digest.first_chunk()?);
    Lock::wait(&lock_path(folder_of(file), id)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_of_a_run_that_has_ended_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let mut running = Scratch::new();
        let (_, staged) = running.create(folder.path()).unwrap();
        let paths = ["0123456789abcdef-1.tmp", "0123456789abcdef-2.tmp", "0123456789abcdef.lock", "notes"]
            .map(|name| folder.path().join(format!("{PREFIX}{name}")));
        paths.iter().for_each(|path| fs::write(path, "").unwrap());
        clear_abandoned(folder.path());
        assert_eq!(paths.map(|path| path.exists()), [false, false, false, true]);
        assert!(staged.exists());
    }
}
