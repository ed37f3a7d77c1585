//! One thing that is wrong, with its place, its cause and its fix.

use std::fmt::{self, Display};
use std::path::Path;

use super::place::Place;
use super::remedy::Fix;

/// What a problem is, where some front end has words of its own for that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Its cause says it all.
    Other,
    /// A file is not there.
    MissingFile,
    /// Nothing shows which column of a table has the lamps.
    NoColumnOfLamps,
    /// A check has found it, under this code.
    Finding(&'static str),
}

/// One thing that is wrong, or that is worth a note.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// What kind of thing it is.
    pub kind: Kind,
    /// Its facts, in words that name no flag.
    pub cause: String,
    /// What to do about it.
    pub fix: Fix,
}

impl Problem {
    /// A problem that has no place yet.
    pub fn new(cause: impl Into<String>, fix: impl Into<Fix>) -> Self {
        Self { place: Place::Nowhere, kind: Kind::Other, cause: cause.into(), fix: fix.into() }
    }

    /// One that needs no fix.
    pub fn note(cause: impl Into<String>) -> Self {
        Self::new(cause, Fix::default())
    }

    /// Offers another way out.
    pub fn or(self, fix: impl Into<Fix>) -> Self {
        Self { fix: self.fix.or(fix), ..self }
    }

    /// Gives it a better fix.
    pub fn fixed_by(self, fix: impl Into<Fix>) -> Self {
        Self { fix: fix.into(), ..self }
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
        let place = if self.place == Place::Nowhere { String::new() } else { format!("{}: ", self.place) };
        match self.kind {
            Kind::Finding(code) => format!("{place}{} [{code}]", self.cause),
            _ => place + &self.cause,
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
