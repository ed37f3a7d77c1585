//! `lampwright freeze`.

use std::path::PathBuf;

use super::input::{Input, accept};
use super::result::Verdict;
use super::{ending, stage, terminal};
use crate::error::counted;
use crate::files::folder_of;
use crate::write;

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file, a spreadsheet, a level pack or a bundled name
    edition: PathBuf,
    /// The record to write, for `check --against`
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace an existing record
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Verdict {
        ending::check_toml(&self.out)?;
        let record = accept(self.input.check(self.input.draft(&self.edition)?))?.frozen();
        stage::write_new(&self.out, write::record(&record, folder_of(&self.out)).as_bytes(), self.force)?;
        terminal::say(format_args!(
            "froze {} in {}",
            counted(record.cards.len(), "card"),
            self.out.display()
        ));
        Ok(true)
    }
}
