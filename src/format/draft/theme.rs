//! The looks that an edition can choose from.

use std::fmt::{self, Display};

use crate::error::Problem;
use crate::format::value::Value;

/// A look, by name. Each but `classic` is the file of that name in `templates/themes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(&'static str);

impl Theme {
    /// Every theme.
    pub const NAMES: [&str; 4] = ["plain", "cafe", "pocket", "classic"];
    /// The theme of an edition that names none.
    pub const PLAIN: Self = Self("plain");
    /// The pages of the first release, which have templates and words of their own.
    pub const CLASSIC: Self = Self("classic");

    /// Reads a theme's name.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let spelled = Value::Text(value.text()?.to_lowercase().replace('é', "e"));
        spelled.choice(&Self::NAMES.map(|name| (name, Self(name))))
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.0
    }
}

impl Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}
