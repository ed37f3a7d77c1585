//! `lampwright build`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::input::{Input, accept, warn};
use super::print_flags::AllFlags;
use super::result::Verdict;
use super::stage::Stage;
use super::stale::EarlierOutput;
use super::style_flags::StyleFlags;
use super::{help, terminal};
use crate::error::{Error, Problem, counted, gather};
use crate::format::bundled::BUNDLED;
use crate::format::files::{Disk, folder_of};
use crate::format::print::{Extra, Print};
use crate::format::{Draft, Loader, examples, limits};
use crate::layout::{MANIFEST, Sink, clear_typst_cache};
use crate::plan::{idle_settings, print_edition};
use crate::verify::Edition;

#[derive(clap::Args)]
pub struct Args {
    /// TOML files, folders of them, spreadsheets, level packs or bundled names [default: both bundled games]
    #[arg(value_name = "EDITION")]
    editions: Vec<PathBuf>,
    /// Join the editions into one kit, or one file of worksheets, and one key, in DIR/collated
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
    #[command(flatten, next_help_heading = help::LOOK)]
    style: StyleFlags,
    #[command(flatten)]
    flags: AllFlags,
    #[command(flatten, next_help_heading = None)]
    pub input: Input,
}

/// Editions to print, each on its own or all as one.
pub struct Batch {
    pub drafts: Vec<Draft>,
    /// The name of that one.
    pub joined_as: Option<&'static str>,
}

impl Args {
    pub fn run(self) -> Verdict {
        let drafts = self.drafts()?;
        let mut batches = vec![Batch { drafts, joined_as: self.collate.then_some("collated") }];
        if self.examples {
            batches.push(Batch { drafts: examples::class_set()?, joined_as: Some("class-set") });
        }
        self.options.build(batches)?;
        Ok(true)
    }

    fn drafts(&self) -> Result<Vec<Draft>, Error> {
        if self.examples {
            return examples::drafts();
        }
        if !self.editions.is_empty() {
            return self.options.input.drafts(&self.editions);
        }
        let loader = Loader::new(Disk);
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

    fn prove(&self, Batch { mut drafts, joined_as }: Batch) -> Result<Vec<Edition>, Error> {
        let mut names = BTreeSet::new();
        for draft in &mut drafts {
            self.style.apply(&mut draft.game.about)?;
            let reprint = !self.settings(&draft.game.print)?.only.is_empty();
            limits::check_printed(if reprint { 0 } else { draft.cards.len() })
                .map_err(|problem| problem.at(&draft.game.place))?;
            if draft.game.name.trim_matches(['.', ' ']).is_empty()
                || !(joined_as.is_some() || names.insert(draft.game.name.to_lowercase()))
            {
                let cause =
                    format!("`{}` can't have a folder of its own in {}", draft.game.name, self.out.display());
                return Err(Problem::new(cause, "rename the file, or build it with another --out")
                    .at(&draft.game.place)
                    .into());
            }
        }
        let editions = gather(drafts.into_iter().map(|draft| accept(self.input.check(draft))))?;
        let Some(name) = joined_as else { return Ok(editions) };
        let collated = Edition::collate(editions, name)?;
        warn(&collated.given_away());
        Ok(vec![collated])
    }

    /// Proves all, then typesets all, and only then replaces any file.
    pub fn build(&self, batches: Vec<Batch>) -> Result<(), Error> {
        let proved = gather(batches.into_iter().map(|batch| self.prove(batch)))?;
        let editions: Vec<_> = proved.into_iter().flatten().collect();
        let output = Output::new(editions.len());
        let mut earlier = Vec::new();
        for edition in &editions {
            let (settings, folder) = (self.settings(edition.settings())?, self.out.join(edition.name()));
            if editions.len() == 1 {
                idle_settings(edition, &settings).iter().for_each(|text| output.note(text));
            }
            output
                .print(&folder, |sink| print_edition(edition, &settings, &|text| output.note(text), sink))?;
            earlier.push(EarlierOutput::of(folder, settings));
            if editions.len() > 2 {
                clear_typst_cache();
            }
        }
        let written = output.commit()?;
        for folder in earlier {
            folder.tidy(&written)?;
        }
        Ok(())
    }
}

/// Staged documents, with a progress bar and a list of what was written.
pub struct Output {
    stage: Stage,
    bar: indicatif::ProgressBar,
    written: Mutex<BTreeSet<PathBuf>>,
    noted: Mutex<BTreeSet<String>>,
}

impl Output {
    pub fn new(editions: usize) -> Self {
        Self {
            stage: Stage::new(),
            bar: terminal::progress("typesetting".into(), editions),
            written: Mutex::default(),
            noted: Mutex::default(),
        }
    }

    /// Shows a note, but only once, however many editions share its cause.
    pub fn note(&self, text: &str) {
        if self.noted.lock().unwrap_or_else(PoisonError::into_inner).insert(text.into()) {
            self.bar.suspend(|| terminal::note(text));
        }
    }

    /// Stages in `folder` all that `make` hands to its sink.
    pub fn print(&self, folder: &Path, make: impl FnOnce(Sink) -> Result<(), Error>) -> Result<(), Error> {
        make(&|name, bytes| {
            let path = folder.join(name);
            self.stage.add(&path, &bytes)?;
            self.bar.set_message(format!("typesetting; done: {name}"));
            self.written
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .extend((name != MANIFEST).then_some(path));
            Ok(())
        })?;
        self.bar.inc(1);
        Ok(())
    }

    /// Moves the files into place, and returns their paths.
    pub fn commit(self) -> Result<BTreeSet<PathBuf>, Problem> {
        self.stage.commit()?;
        drop(self.bar);
        let written = self.written.into_inner().unwrap_or_else(PoisonError::into_inner);
        for files in Vec::from_iter(&written)
            .chunk_by(|a, b| a.parent() == b.parent() && a.extension() == b.extension())
        {
            match files.len() {
                ..=8 => files.iter().for_each(|path| terminal::say(format_args!("wrote {}", path.display()))),
                many => terminal::say(format_args!(
                    "wrote {} in {}",
                    counted(many, "file"),
                    folder_of(files[0]).display()
                )),
            }
        }
        Ok(written)
    }
}
