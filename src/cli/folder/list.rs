//! The list of the files that the program has written in a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{Disk, Files};

/// Its name in that folder.
pub const LIST: &str = ".written-by-lampwright";

/// Whose files they are, and what each was made from.
#[derive(Default, Deserialize, Serialize)]
pub struct List {
    pub title: String,
    /// The edition's files as seen from the folder, or its bundled name.
    pub sources: BTreeSet<String>,
    pub files: BTreeMap<String, Entry>,
}

/// One written file. Its first three fields are digests.
#[derive(Clone, Deserialize, Serialize)]
pub struct Entry {
    /// If the file now has other bytes, someone has made it their own.
    pub bytes: String,
    pub edition: String,
    pub binding: String,
    pub spoilers: BTreeSet<String>,
}

impl List {
    /// The list in a folder, with just the files that are still there. A name that could lead elsewhere is dropped.
    pub fn read(folder: &Path) -> Option<Self> {
        let mut list: Self = serde_json::from_slice(&Disk.read(&folder.join(LIST)).ok()?).ok()?;
        let stays_inside =
            |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        list.files.retain(|name, _| stays_inside(name) && folder.join(name).is_file());
        Some(list)
    }
}

impl Entry {
    /// Whether a file is still as it was written.
    pub fn describes(&self, path: &Path) -> bool {
        std::fs::read(path).is_ok_and(|bytes| digest(bytes) == self.bytes)
    }
}

/// A short text that stands for some bytes.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    /// Two files have this many bytes of their hashes in common by a chance of one in 10¹⁹.
    const KEPT: usize = 8;
    Sha256::digest(bytes)[..KEPT].iter().map(|byte| format!("{byte:02x}")).collect()
}
