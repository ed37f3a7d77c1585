//! The flags that stand for an edition's top-level `theme` and `language`.

use crate::draft::{About, Restyling};
use crate::error::{Problem, and_list, or_list};
use crate::settings::{THEMES, Theme, words};

#[derive(clap::Args)]
pub struct StyleFlags {
    #[arg(long, value_name = "NAME", help = theme_help())]
    theme: Option<String>,
    #[arg(long, value_name = "CODE", help = language_help())]
    language: Option<String>,
}

fn theme_help() -> String {
    format!("{} [default: the edition's, or {}]", or_list(&THEMES), Theme::PLAIN)
}

fn language_help() -> String {
    format!("The ISO 639 code of the printed words; {} are built in", and_list(&words::LANGUAGES))
}

impl StyleFlags {
    pub fn restyling(&self) -> Restyling {
        Restyling { theme: self.theme.clone(), language: self.language.clone() }
    }

    /// Lays these flags over what an edition says.
    pub fn apply(&self, about: &mut About) -> Result<(), Problem> {
        self.restyling().apply(about)
    }
}
