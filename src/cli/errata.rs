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
        let (mut now, old) = (self.input.draft(&self.edition)?, self.input.published(&self.against)?);
        let origin = Origin::of(&now, self.input.sheet.as_deref());
        // New cards should match the deck that they go into.
        let published_theme = old.game.about.look.theme;
        now.game.about.look.theme = published_theme.or(now.game.about.look.theme);
        self.style.apply(&mut now.game.about)?;
        let mut settings = now.game.print.clone();
        self.look.apply(&mut settings)?;
        let update = Update::begin(Run::Errata, &self.out, &origin, &now.game.about, &settings, self.force)?;
        note_new_switch(&old, &now);
        let report = self.input.check(now);
        warn(report.findings());
        let old = self.input.check(old);
        let errata = report.errata(&old)?;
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
        output.print(update, |note, sink| print_errata(&errata, &settings, note, sink))?;
        output.commit()?;
        Ok(true)
    }
}
