//! A theme and a language that win over an edition's own.

use super::about::{About, Text};
use super::look;
use crate::error::Problem;
use crate::settings::Theme;
use crate::value::Value;

/// What a flag or a caller says in place of an edition's `theme` and `language`, as it was typed.
#[derive(Clone, Debug, Default)]
pub struct Restyling {
    /// A theme's name.
    pub theme: Option<String>,
    /// A language's code.
    pub language: Option<String>,
}

impl Restyling {
    /// Lays these choices over what an edition says.
    pub fn apply(&self, about: &mut About) -> Result<(), Problem> {
        if let Some(name) = &self.theme {
            let theme = Theme::read(&Value::Text(name.clone()));
            about.look.theme = Some(theme.map_err(|problem| problem.in_option("--theme"))?);
        }
        if let Some(code) = &self.language {
            let code = look::language(&Value::Text(code.clone()));
            let code = code.map_err(|problem| problem.in_option("--language"))?;
            about.has_other_language |= code != about.language();
            about.texts.insert(Text::Language, code);
        }
        Ok(())
    }
}
