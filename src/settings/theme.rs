//! The looks that an edition can choose from.

use std::fmt::{self, Display};

use crate::error::Problem;
use crate::value::Value;

/// A theme with its file.
struct BuiltIn {
    name: &'static str,
    path: &'static str,
    template: &'static str,
}

macro_rules! themes {
    ($($name:literal),*) => {
        &[$(BuiltIn {
            name: $name,
            path: concat!("themes/", $name, ".typ"),
            template: include_str!(concat!("../../templates/themes/", $name, ".typ")),
        }),*]
    };
}

/// Each theme but `classic`. A new one is a file in `templates/themes`, and its name here.
const THEMES: &[BuiltIn] = themes!("plain", "cafe", "pocket");

/// A look, by name. Each but `classic` is the file of that name in `templates/themes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(&'static str);

impl Theme {
    /// The theme of an edition that names none.
    pub const PLAIN: Self = Self("plain");
    /// The pages of the first release, which have templates and words of their own.
    pub const CLASSIC: Self = Self("classic");

    /// The name of every theme.
    pub fn names() -> Vec<&'static str> {
        THEMES.iter().map(|theme| theme.name).chain([Self::CLASSIC.0]).collect()
    }

    /// The template of each theme that has one, by its path among all templates.
    pub fn templates() -> impl Iterator<Item = (&'static str, &'static str)> {
        THEMES.iter().map(|theme| (theme.path, theme.template))
    }

    /// Reads a theme's name.
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let spelled = Value::Text(value.text()?.to_lowercase().replace('é', "e"));
        let themes: Vec<_> = Self::names().into_iter().map(|name| (name, Self(name))).collect();
        spelled.choice(&themes)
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
