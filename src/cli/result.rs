//! What a command gives back.

use clap::ValueEnum;

use crate::error::Error;

/// The form in which a result is printed.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// Whether all that a command looked at holds; if not, the exit status is 1.
pub type Verdict = Result<bool, Error>;
