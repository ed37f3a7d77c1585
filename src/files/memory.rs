//! Files in memory, for where there is no disk or none may be read.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::access::{Files, Found};
use super::paths::resolved;

/// Some files by path. A folder is there as long as it holds one.
#[derive(Debug, Default)]
pub struct Memory(BTreeMap<PathBuf, Vec<u8>>);

impl<P: AsRef<Path>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (resolved(path.as_ref()), bytes.into())).collect())
    }
}

impl Files for Memory {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let bytes = self.0.get(&resolved(path)).ok_or(ErrorKind::NotFound)?;
        Ok((Box::new(bytes.as_slice()), bytes.len() as u64))
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if self.find(folder) != Some(Found::Folder) {
            return Err(ErrorKind::NotFound.into());
        }
        let folder = resolved(folder);
        Ok(self.0.keys().filter(|path| path.parent() == Some(&folder)).cloned().collect())
    }

    fn find(&self, path: &Path) -> Option<Found> {
        let path = resolved(path);
        if self.0.contains_key(&path) {
            return Some(Found::File);
        }
        self.0.keys().any(|file| file.starts_with(&path)).then_some(Found::Folder)
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }
}
