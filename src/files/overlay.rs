//! Files in memory, in front of the disk.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::access::{Files, Found};
use super::disk::Disk;
use super::memory::Memory;

/// A built-in edition's own files, with the disk behind them for the fonts and templates that flags name.
#[derive(Debug)]
pub struct Overlay(pub Memory);

impl Files for Overlay {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        self.0.open(path).or_else(|_| Disk.open(path))
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.entries(folder)
    }

    fn find(&self, path: &Path) -> Option<Found> {
        self.0.find(path).or_else(|| Disk.find(path))
    }

    fn is_link(&self, path: &Path) -> bool {
        Disk.is_link(path)
    }
}
