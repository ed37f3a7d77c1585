//! The list of card images that builds have written in a folder. By it, the next build knows which
//! files are its own to delete.

use std::collections::BTreeSet;

/// Where the list is kept.
pub const MANIFEST: &str = "images/.written-by-lampwright";

/// The names of some card images.
pub struct ImageList(pub(super) BTreeSet<String>);

impl ImageList {
    /// Reads a list. A name that could lead elsewhere is ignored.
    pub fn parse(bytes: &[u8]) -> Self {
        Self(String::from_utf8_lossy(bytes).lines().filter(|name| is_plain(name)).map(String::from).collect())
    }

    /// The names on it.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter()
    }

    /// The content of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|name| [name, "\n"]).collect::<String>().into()
    }

    /// Takes over an earlier list. `remove` is offered each image of a card that is not on this one, and
    /// tells whether the file is gone. The others, such as those of another kind, stay listed.
    pub fn take_over(&mut self, earlier: &Self, remove: impl Fn(&str) -> bool) {
        let present: BTreeSet<_> = self.0.iter().map(|name| stem(name)).collect();
        for name in &earlier.0 {
            if present.contains(&stem(name)) || !remove(name) {
                self.0.insert(name.clone());
            }
        }
    }
}

fn stem(name: &str) -> String {
    name.rsplit_once('.').unwrap_or_default().0.to_lowercase()
}

fn is_plain(name: &str) -> bool {
    let (stem, kind) = name.rsplit_once('.').unwrap_or_default();
    ["png", "svg"].contains(&kind) && stem.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}
