//! Files on disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::access::{Files, Found};

/// The machine's own files.
#[derive(Debug)]
pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        Ok((Box::new(file), length))
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
    }

    fn find(&self, path: &Path) -> Option<Found> {
        let found = path.metadata().ok()?;
        if found.is_file() {
            Some(Found::File)
        } else if found.is_dir() {
            Some(Found::Folder)
        } else {
            Some(Found::Other)
        }
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }
}
