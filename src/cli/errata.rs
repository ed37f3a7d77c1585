//! `lampwright errata`.

use std::path::PathBuf;

use super::folder::{Origin, Output, Run, Update};
use super::help;
use super::input::{Input, note_new_switch, warn};
use super::print_flags::LookFlags;
use super::result::Verdict;
use super::style_flags::StyleFlags;
use super::terminal;
use crate::plan::print_errata;
use crate::publish::compare::Errata;

#[derive(clap::Args)]
pub struct Args {
    /// The edition as it is now
    edition: PathBuf,
    /// The edition as it was published
    #[arg(long, value_name = "OLD")]
    against: PathBuf,
    /// The edition gets a folder in here, named after its file
    #[arg(long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
    /// Write into that folder even if it has another edition's files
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
        let (now, old) = (self.input.draft(&self.edition)?, self.input.published(&self.against)?);
        let origin = Origin::of(&now, self.input.sheet.as_deref());
        note_new_switch(&old, &now);
        let (now, old) = (self.input.check(now), self.input.check(old));
        warn(now.findings());
        let mut errata = Errata::new(&self.input.record(&old, now.draft()), now)?;
        let (about, settings) = errata.publication.style_mut();
        self.style.apply(about)?;
        self.look.apply(settings)?;
        let update = Update::begin(Run::Errata, &self.out, &origin, about, settings, self.force)?;
        warn(&errata.findings);
        let mut output = Output::new(1);
        if errata.is_empty() {
            output.print(update, |_, _| Ok(()))?;
            output.commit()?;
            terminal::say(format_args!(
                "the cards, keys and rules that {} printed still hold; there are no errata",
                self.against.display()
            ));
            return Ok(true);
        }
        output.print(update, |note, sink| print_errata(&errata, note, sink))?;
        output.commit()?;
        Ok(true)
    }
}
