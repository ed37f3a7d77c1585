//! The flags that choose a rule of play.

use super::help;
use crate::puzzle::Rule;

#[derive(clap::Args)]
#[group(id = "rule", multiple = false)]
pub struct RuleFlags {
    /// LIT ONLY: only a lamp that is ON may be pressed
    #[arg(long, help_heading = help::RULE)]
    lit_only: bool,
    /// TOGGLE: press in turn a lamp that is ON and one that is OFF
    #[arg(long, help_heading = help::RULE)]
    toggle: bool,
}

impl RuleFlags {
    pub fn rule(&self) -> Rule {
        match self {
            Self { lit_only: true, .. } => Rule::LitOnly,
            Self { toggle: true, .. } => Rule::Toggle,
            _ => Rule::Free,
        }
    }
}
