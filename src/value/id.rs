//! A card's id.

use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use super::kinds::Value;
use crate::error::Problem;
use crate::limits;

/// A card's id as it was written. Ids that differ only in letter case are equal.
#[derive(Clone, Debug)]
pub struct CardId {
    written: Arc<str>,
    lowered: Arc<str>,
}

impl CardId {
    /// An id that is known to be sound, or is only looked for.
    pub fn new(written: &str) -> Self {
        let written = written.trim();
        Self { written: written.into(), lowered: written.to_lowercase().into() }
    }

    /// Reads an id.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let id = value.text()?;
        limits::check(
            id.chars().count(),
            limits::ID_CHARS,
            "characters",
            "use a short id, and put the rest in `title`",
        )?;
        if id.is_empty() {
            Err(Problem::new("the id is empty", "give the card a short id, such as C1"))
        } else {
            Ok(Self::new(&id))
        }
    }
}

impl PartialEq for CardId {
    fn eq(&self, other: &Self) -> bool {
        self.lowered == other.lowered
    }
}

impl Eq for CardId {}

impl Hash for CardId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lowered.hash(state);
    }
}

impl Deref for CardId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.written
    }
}

impl Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}
