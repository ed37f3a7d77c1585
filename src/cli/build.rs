//! `lampwright build`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::{Origin, Output, Run, Update};
use super::help;
use super::input::{Input, accept, warn};
use super::print_flags::AllFlags;
use super::result::Verdict;
use super::stage::Inputs;
use super::style_flags::StyleFlags;
use crate::draft::Draft;
use crate::error::{Error, Problem, gather};
use crate::layout::clear_typst_cache;
use crate::limits;
use crate::plan::{print_edition, unused_settings};
use crate::publish::Publication;
use crate::read::bundled::BUNDLED;
use crate::read::{Loader, examples};
use crate::settings::print::{Extra, Print};

#[derive(clap::Args)]
pub struct Args {
    /// TOML files, folders of them, spreadsheets, level packs or bundled names [default: both bundled games]
    #[arg(value_name = "EDITION")]
    editions: Vec<PathBuf>,
    /// Join the editions into one kit, or one file of worksheets, and one key; they take the name of their folder, or else `collated`
    #[arg(long)]
    collate: bool,
    /// Print the examples inside the program, in place of the bundled games
    #[arg(long, conflicts_with_all = ["editions", "collate"])]
    examples: bool,
    #[command(flatten)]
    options: Options,
}

/// What `build` and `watch` share.
#[derive(clap::Args)]
pub struct Options {
    /// Each edition gets a folder in here, named after its file
    #[arg(long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
    /// Replace another edition's files in that folder
    #[arg(long)]
    force: bool,
    #[command(flatten, next_help_heading = help::LOOK)]
    style: StyleFlags,
    #[command(flatten)]
    flags: AllFlags,
    #[command(flatten, next_help_heading = None)]
    pub input: Input,
}

/// What goes into one folder.
pub struct Batch {
    origin: Origin,
    drafts: Vec<Draft>,
    /// Whether those are joined, even if there is just one.
    is_collated: bool,
}

impl Batch {
    fn collated(origin: Origin, drafts: Vec<Draft>) -> Self {
        Self { origin, drafts, is_collated: true }
    }
}

impl Args {
    pub fn run(self) -> Verdict {
        let drafts = self.drafts()?;
        let mut batches =
            if self.collate { vec![self.collated(drafts)] } else { self.options.each_alone(drafts) };
        if self.examples {
            let sets = examples::class_set()?;
            batches.push(Batch::collated(Origin::joined(&sets, "class-set"), sets));
        }
        self.options.build(batches)?;
        Ok(true)
    }

    fn collated(&self, drafts: Vec<Draft>) -> Batch {
        let origin = Origin::joined(&drafts, "collated");
        match &self.editions[..] {
            [folder] if folder.is_dir() => Batch::collated(origin.in_folder(folder), drafts),
            _ => Batch::collated(origin, drafts),
        }
    }

    fn drafts(&self) -> Result<Vec<Draft>, Error> {
        if self.examples {
            return examples::drafts();
        }
        if !self.editions.is_empty() {
            return self.options.input.drafts(&self.editions);
        }
        let loader = Loader::new(Inputs);
        let mut drafts =
            gather(BUNDLED.map(|(name, text)| loader.edition_from_text(Path::new(name), text, None)))?;
        drafts.iter_mut().for_each(|draft| draft.game.print.want(Extra::Html, true));
        Ok(drafts)
    }
}

impl Options {
    /// An edition's settings under these flags.
    pub fn settings(&self, own: &Print) -> Result<Print, Problem> {
        let mut settings = own.clone();
        self.flags.apply(&mut settings)?;
        // One part is one file, unless the page is asked for in the same breath.
        let mut flags = Print::default();
        self.flags.apply(&mut flags)?;
        if (flags.part.is_some() || !flags.only.is_empty()) && !flags.wants(Extra::Html) {
            settings.want(Extra::Html, false);
        }
        Ok(settings)
    }

    /// A batch for each of some editions.
    pub fn each_alone(&self, drafts: Vec<Draft>) -> Vec<Batch> {
        let alone = |draft: Draft| {
            let origin = Origin::of(&draft, self.input.sheet.as_deref());
            Batch { origin, drafts: vec![draft], is_collated: false }
        };
        drafts.into_iter().map(alone).collect()
    }

    /// Lays the flags over a batch, and refuses what is too long to print.
    fn prepare(&self, batch: &mut Batch) -> Result<(), Error> {
        for draft in &mut batch.drafts {
            self.style.apply(&mut draft.game.about)?;
            let reprint = !self.settings(&draft.game.print)?.only.is_empty();
            limits::check_printed(if reprint { 0 } else { draft.cards.len() })
                .map_err(|problem| problem.at(&draft.game.place))?;
        }
        Ok(())
    }

    fn publish(&self, Batch { origin, drafts, is_collated }: Batch) -> Result<(Publication, Update), Error> {
        let editions = gather(drafts.into_iter().map(|draft| accept(self.input.check(draft))))?;
        let mut publication = if is_collated {
            Publication::collate(&editions, &origin.name)?
        } else {
            Publication::of(&editions[0])?
        };
        if is_collated {
            warn(&publication.given_away());
        }
        let (about, settings) = publication.style_mut();
        *settings = self.settings(settings)?;
        let update = Update::begin(Run::Build, &self.out, &origin, about, settings, self.force)?;
        Ok((publication, update))
    }

    /// Proves all, then typesets all, and only then replaces any file.
    pub fn build(&self, mut batches: Vec<Batch>) -> Result<(), Error> {
        let mut names = BTreeSet::new();
        for batch in &mut batches {
            self.prepare(batch)?;
            if !names.insert(batch.origin.name.to_lowercase()) {
                return Err(batch.origin.homeless(&self.out).into());
            }
        }
        let published = gather(batches.into_iter().map(|batch| self.publish(batch)))?;
        let count = published.len();
        let mut output = Output::new(count);
        for (publication, update) in published {
            if count == 1 {
                unused_settings(&publication).iter().for_each(|text| output.note(text));
            }
            output.print(update, |note, sink| {
                print_edition(&publication, publication.settings(), note, sink)
            })?;
            if count > 2 {
                clear_typst_cache();
            }
        }
        Ok(output.commit()?)
    }
}
