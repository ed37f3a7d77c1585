//! `lampwright export`.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::result::Verdict;
use super::{ending, stage, terminal};
use crate::files::folder_of;
use crate::write::to_csv;

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file, a spreadsheet, a level pack or a bundled name
    edition: PathBuf,
    /// The CSV file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Verdict {
        self.out.as_deref().map_or(Ok(()), ending::check_csv)?;
        let folder = self.out.as_deref().map_or(Path::new("."), folder_of);
        let csv = to_csv(&self.input.draft(&self.edition)?, folder);
        match &self.out {
            Some(path) => stage::write_new(path, &csv, self.force)?,
            None => terminal::print_bytes(&csv)?,
        }
        Ok(true)
    }
}
