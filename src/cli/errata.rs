//! `lampwright errata`.

use std::path::PathBuf;

use super::folder::{Origin, Output, Run, Update};
use super::help;
use super::input::{Input, note_new_switch, warn};
use super::print_flags::LookFlags;
use super::result::Verdict;
use super::style_flags::StyleFlags;
use super::terminal;
use crate::error::SHOWN;
use crate::plan::print_errata;
use crate::verify::{Finding, Report};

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
        note_old_leaks(&old);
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
        let may_be_classic = published_theme.is_none() && !errata.edition.about().layout.is_for_pencil();
        if may_be_classic && self.style.restyling().theme.is_none() && !errata.corrections.replaced.is_empty()
        {
            terminal::note(format_args!(
                "{} names no theme; if version 0.1 printed it, add --theme classic, so that the new cards match",
                self.against.display()
            ));
        }
        output.print(update, |note, sink| print_errata(&errata, &settings, note, sink))?;
        output.commit()?;
        Ok(true)
    }
}

/// A record does not say which version printed it, so only its author can tell whether this applies.
fn note_old_leaks(published: &Report) {
    let leaks = published.findings().iter().filter(|finding| finding.code() == "given-away");
    let ids: Vec<_> = leaks.filter_map(Finding::card).take(SHOWN).collect();
    if !ids.is_empty() {
        terminal::note(format_args!(
            "if version 0.1.0 printed this edition, its worked example gives away {}; build it again, and \
             send the owners the new rules",
            ids.join(", ")
        ));
    }
}
