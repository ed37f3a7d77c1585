//! `lampwright freeze`.

use std::path::PathBuf;

use super::input::{Input, accept};
use super::print_flags::LookFlags;
use super::result::Verdict;
use super::style_flags::StyleFlags;
use super::{ending, help, stage, terminal};
use crate::error::{Problem, counted};
use crate::files::folder_of;
use crate::publish::Publication;
use crate::settings::print::Print;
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
    #[command(flatten, next_help_heading = help::LOOK)]
    style: StyleFlags,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten, next_help_heading = None)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Verdict {
        ending::check_toml(&self.out)?;
        let report = self.input.check(self.input.draft(&self.edition)?);
        let mut class = self.input.classmates(report.draft());
        if !class.is_empty() {
            class.push(report.clone());
        }
        let mut record = Publication::record(&accept(report)?, Publication::of_class(class).as_ref())?;
        self.style.apply(&mut record.game.about)?;
        self.look.apply(&mut record.game.print)?;
        self.refuse_missing_files()?;
        stage::write_new(&self.out, write::record(&record, folder_of(&self.out)).as_bytes(), self.force)?;
        terminal::say(format_args!(
            "froze {} in {}",
            counted(record.cards.len(), "card"),
            self.out.display()
        ));
        Ok(true)
    }

    /// A slip in a flag's path would otherwise show only when errata are needed.
    fn refuse_missing_files(&self) -> Result<(), Problem> {
        let mut given = Print::default();
        self.look.apply(&mut given)?;
        match given.templates.iter().chain(&given.fonts).find(|path| !path.exists()) {
            Some(path) => {
                Err(Problem::new("it is not there", "give the path that you gave `build`").in_file(path))
            }
            None => Ok(()),
        }
    }
}
