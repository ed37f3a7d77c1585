//! `lampwright init`.

use std::path::PathBuf;

use super::result::Verdict;
use super::stage::Stage;
use super::terminal;
use crate::format::toml::schema::schema;

const STARTER: &str = include_str!("../../templates/starter.toml");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into; it is made if need be
    dir: PathBuf,
    /// Replace existing files
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Verdict {
        let (stage, edition) = (Stage::new(), self.dir.join("edition.toml"));
        stage.add_new(&edition, STARTER.as_bytes(), self.force)?;
        stage.add_new(
            &self.dir.join("edition.schema.json"),
            terminal::json(&schema()).as_bytes(),
            self.force,
        )?;
        stage.commit()?;
        terminal::say(format_args!("wrote {0}\nprint it with: lampwright build {0}", edition.display()));
        Ok(true)
    }
}
