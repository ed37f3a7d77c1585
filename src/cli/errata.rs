//! `lampwright errata`.

use std::path::{Path, PathBuf};

use super::build::Output;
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
        // New cards should match the deck that they go into.
        let published_theme = old.game.about.look.theme;
        now.game.about.look.theme = published_theme.or(now.game.about.look.theme);
        self.style.apply(&mut now.game.about)?;
        let mut settings = now.game.print.clone();
        self.look.apply(&mut settings)?;
        let folder = self.out.join(&now.game.name);
        note_new_switch(&old, &now);
        let report = self.input.check(now);
        warn(report.findings());
        let old = self.input.check(old);
        note_old_leaks(&old);
        let errata = report.errata(&old)?;
        warn(&errata.findings);
        if errata.corrections.rekeyed.is_empty() {
            note_if_left(&folder.join("errata-guide.pdf"));
        }
        if errata.is_empty() {
            note_if_left(&folder.join("errata.pdf"));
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
        let output = Output::new(1);
        output.print(&folder, |sink| print_errata(&errata, &settings, &|text| output.note(text), sink))?;
        output.commit()?;
        Ok(true)
    }
}

fn note_if_left(path: &Path) {
    if path.exists() {
        terminal::note(format_args!(
            "{} is left from an earlier run; don't send it out with this edition",
            path.display()
        ));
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
