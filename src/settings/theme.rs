//! The looks that an edition can choose from.

use std::fmt::{self, Display};

use crate::error::Problem;
use crate::value::Value;

/// A new theme is a file in `templates/themes`, and its name here.
pub const THEMES: [&str; 3] = ["plain", "cafe", "pocket"];

/// Stored editions may name this theme, which is gone, and then get the one that is most like it.
pub const GONE: (&str, Theme) = ("classic", Theme("cafe"));

/// A look, by the name of its file in `templates/themes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(&'static str);

impl Theme {
    /// The theme of an edition that names none.
    pub const PLAIN: Self = Self("plain");

    /// Reads the name that a flag or a caller gives.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let (name, (gone, successor)) = (spelled(value)?, GONE);
        if name == gone {
            let fix = format!("use `{successor}`, which is most like it");
            return Err(Problem::new(format!("there is no theme `{gone}` any more"), fix));
        }
        Value::Text(name).choice(&THEMES.map(|name| (name, Self(name))))
    }

    /// Reads the name that an edition gives.
    pub fn read_stored(value: &Value) -> Result<Self, Problem> {
        let (gone, successor) = GONE;
        if spelled(value)? == gone { Ok(successor) } else { Self::read(value) }
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.0
    }
}

fn spelled(value: &Value) -> Result<String, Problem> {
    Ok(value.text()?.trim().to_lowercase().replace('é', "e"))
}

impl Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}
