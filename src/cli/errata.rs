//! `lampwright errata`.

use std::path::PathBuf;

use super::build::Output;
use super::input::Input;
use super::print_flags::Look;
use super::{Verdict, terminal};
use crate::layout;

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
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    look: Look,
}

impl Args {
    pub fn run(self) -> Verdict {
        let (now, old) = (self.input.draft(&self.edition)?, self.input.draft(&self.against)?);
        let mut settings = now.print.clone();
        self.look.apply(&mut settings)?;
        let Some(errata) = self.input.check(now).errata(&self.input.check(old))? else {
            terminal::say(format_args!(
                "all that {} printed still holds; there are no errata",
                self.against.display()
            ));
            return Ok(true);
        };
        let output = Output::new(1);
        output.print(&self.out.join(errata.edition.name()), |sink| {
            layout::print_errata(&errata, &settings, sink)
        })?;
        output.commit()?;
        Ok(true)
    }
}
