//! A lock between runs of the program. The system releases it when its holder ends, however that happens.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use same_file::Handle;
use tempfile::TempPath;

/// A locked empty file, which is deleted when dropped. The file that it guards can't be locked itself, since
/// Windows would then let nobody read it.
pub(super) struct Lock {
    pub path: TempPath,
    /// The lock lasts while this is open, and so until after the file is deleted.
    _file: Handle,
}

impl Lock {
    /// Waits until nobody else holds the lock.
    pub fn wait(path: &Path) -> io::Result<Self> {
        Self::take(path, File::lock)
    }

    /// Fails if somebody else holds the lock.
    pub fn attempt(path: &Path) -> io::Result<Self> {
        Self::take(path, |file| Ok(file.try_lock()?))
    }

    fn take(path: &Path, lock: impl Fn(&File) -> io::Result<()>) -> io::Result<Self> {
        loop {
            let file = File::options().create(true).truncate(false).write(true).open(path)?;
            if let Err(error) = lock(&file) {
                // On a disk without locks, nobody holds the file, so nobody else would delete it.
                if error.kind() != io::ErrorKind::WouldBlock {
                    _ = fs::remove_file(path);
                }
                return Err(error);
            }
            // The last holder deleted its file, and that may be the one that was just locked.
            let file = Handle::from_file(file)?;
            match Handle::from_path(path) {
                Ok(named) if named == file => {
                    return Ok(Self { path: TempPath::try_from_path(path)?, _file: file });
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}
