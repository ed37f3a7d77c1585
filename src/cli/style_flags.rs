//! The flags that stand for an edition's top-level `theme` and `language`.

use crate::error::{Problem, and_list, or_list};
use crate::format::{About, Text, Theme, Value, look, words};

#[derive(clap::Args)]
pub struct StyleFlags {
    #[arg(long, value_name = "NAME", help = theme_help())]
    pub theme: Option<String>,
    #[arg(long, value_name = "CODE", help = language_help())]
    pub language: Option<String>,
}

fn theme_help() -> String {
    format!("{} [default: the edition's, or {}]", or_list(&Theme::names()), Theme::PLAIN)
}

fn language_help() -> String {
    format!("The ISO 639 code of the printed words; {} are built in", and_list(&words::languages()))
}

impl StyleFlags {
    /// Lays these flags over what an edition says.
    pub fn apply(&self, about: &mut About) -> Result<(), Problem> {
        if let Some(name) = &self.theme {
            let theme = Theme::read(&Value::Text(name.clone()));
            about.look.theme = Some(theme.map_err(|problem| problem.in_option("--theme"))?);
        }
        if let Some(code) = &self.language {
            let code = look::language(&Value::Text(code.clone()));
            about.texts.insert(Text::Language, code.map_err(|problem| problem.in_option("--language"))?);
        }
        Ok(())
    }
}
