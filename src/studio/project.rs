//! An author's work: edition files, and the other files that they name.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::draft::Draft;
use crate::edit::Manuscript;
use crate::error::{Error, Problem, gather};
use crate::files::Memory;
use crate::read::Loader;

/// The bytes in all files of one piece of work. A browser holds them several times over.
pub const MOST_BYTES: usize = 64 << 20;
/// A request that holds them all, in base 64, with room for its texts.
pub const MOST_REQUEST_BYTES: usize = 96 << 20;

/// The content of a file, which travels in base 64.
#[derive(Clone, Debug, PartialEq)]
pub struct Content(pub Vec<u8>);

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}

/// Images, fonts and the like, by their paths.
pub type Attachments = BTreeMap<String, Content>;

/// A loader that sees these files and no others.
pub fn loader_of(files: &Attachments) -> Loader {
    Loader::new(files.iter().map(|(path, content)| (path, content.0.clone())).collect::<Memory>())
}

/// Refuses files that are too large together.
pub fn check_total(bytes: usize) -> Result<(), Problem> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let cause = format!("the files together are larger than the limit of {} MiB", MOST_BYTES >> 20);
    Err(Problem::new(cause, "use fewer or smaller pictures"))
}

/// An edition file. A piece of work has one, or one for each sheet of a class set.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct EditionFile {
    pub path: String,
    pub text: String,
}

impl EditionFile {
    pub fn of(manuscript: &Manuscript) -> Self {
        Self { path: slashed(manuscript.path()), text: manuscript.text().into() }
    }
}

/// A path with `/` between its parts on every system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Loads edition files, of which there must be one at least.
pub fn load_all(loader: &Loader, editions: &[EditionFile]) -> Result<Vec<Manuscript>, Error> {
    if editions.is_empty() {
        return Err(Problem::new("there is no edition", "open one first").into());
    }
    gather(editions.iter().map(|file| Manuscript::open(loader, Path::new(&file.path), file.text.clone())))
}

/// What their pages call an edition's cards, by their ids.
pub fn labels_of(draft: &Draft) -> FxHashMap<&str, String> {
    draft.cards.iter().map(|card| &*card.face.id).zip(draft.labels()).collect()
}

/// A file for the author to keep.
#[derive(Clone, Serialize)]
pub struct Download {
    pub name: String,
    pub content: Content,
}
