//! One thing that is wrong, with its place, its cause and its fix.

use std::fmt::{self, Display};
use std::path::Path;

use super::place::Place;

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

impl Problem {
    /// A problem that has no place yet.
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { place: Place::Nowhere, cause: cause.into(), fix: fix.into() }
    }

    /// Gives it a place, unless it has one.
    pub fn at(self, place: &Place) -> Self {
        if self.place == Place::Nowhere { Self { place: place.clone(), ..self } } else { self }
    }

    /// Places it in a whole file.
    pub fn in_file(self, path: &Path) -> Self {
        self.at(&Place::file(path))
    }

    /// Places it in a command-line option.
    pub fn in_option(self, option: &str) -> Self {
        self.at(&Place::Named(option.into()))
    }

    /// The place and the cause.
    pub fn headline(&self) -> String {
        if self.place == Place::Nowhere {
            self.cause.clone()
        } else {
            format!("{}: {}", self.place, self.cause)
        }
    }

    /// Says what the problem belongs to, such as a card.
    pub fn of(self, owner: &str) -> Self {
        Self { cause: format!("{owner}: {}", self.cause), ..self }
    }
}

/// The problem on one line, for a note or for a message of another program.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline())?;
        if self.fix.is_empty() { Ok(()) } else { write!(f, "; {}", self.fix) }
    }
}
