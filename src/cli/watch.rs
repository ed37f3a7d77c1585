//! `lampwright watch`.
//!
//! It looks at its few input files several times a second. The system's change events would be prompter,
//! but they are tied to folders: they stop when one is deleted, and report every other file in it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::build::Options;
use super::result::Verdict;
use super::terminal;
use crate::draft::Draft;
use crate::files::{Disk, Files};
use crate::layout::{clear_typst_cache, own_files};
use crate::read::Loader;
use crate::settings::print::Print;

/// The time between looks. A save can take several steps, so a build waits for two looks that agree.
const PAUSE: Duration = Duration::from_millis(150);
/// Some disks keep times only to two seconds, so a file up to this size is told by its content too.
const SMALL_FILE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file, a spreadsheet or a level pack
    edition: PathBuf,
    #[command(flatten)]
    options: Options,
}

/// What a build reads, whether or not it is there at present.
#[derive(PartialEq)]
struct Inputs {
    files: Vec<PathBuf>,
    templates: Option<PathBuf>,
}

/// The inputs that are there, each with what would show that it has changed.
type Look = BTreeMap<PathBuf, Stamp>;

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    content: Option<u64>,
}

impl Args {
    pub fn run(self) -> Verdict {
        Disk.read(&self.edition)?;
        self.options.settings(&Print::default())?;
        let home = std::env::current_dir().ok();
        let mut inputs = self.inputs(None);
        loop {
            // Looking comes before reading, so that no save can fall between the two.
            let before = inputs.look();
            let draft = self.options.input.draft(&self.edition);
            let named = self.inputs(draft.as_ref().ok());
            if named != inputs {
                inputs = named;
                continue;
            }
            if let Err(error) =
                draft.and_then(|draft| self.options.build(self.options.each_alone(vec![draft])))
            {
                terminal::error(&error);
            }
            clear_typst_cache();
            terminal::say(format_args!("watching {}; Ctrl-C stops", self.edition.display()));
            inputs.wait_for_change(&before, home.as_deref());
        }
    }

    /// Without a draft, these are the files that could be the reason why there is none.
    fn inputs(&self, draft: Option<&Draft>) -> Inputs {
        let loader = Loader::new(Disk);
        let mut files = vec![self.edition.clone()];
        files
            .extend(self.options.input.board.iter().map(|board| loader.split_board_argument(board).0.into()));
        files.extend(loader.included_files(&self.edition));
        let settings =
            draft.and_then(|draft| self.options.settings(&draft.game.print).ok()).unwrap_or_default();
        if let Some(Draft { game, cards, .. }) = draft {
            let look = &game.about.look;
            files.extend(look.logo.iter().chain(look.font_files()).cloned());
            files.extend(game.avoid.iter().cloned());
            files.extend(game.art(cards.iter().map(|card| &card.face)).into_iter().map(PathBuf::from));
        }
        files.extend(settings.fonts);
        Inputs { files, templates: settings.templates }
    }
}

impl Inputs {
    fn look(&self) -> Look {
        let mut paths = self.files.clone();
        if let Some(folder) = &self.templates {
            paths.extend(own_files(folder, &Disk).unwrap_or_default().into_iter().map(|(_, path)| path));
        }
        let mut look: Look =
            paths.into_iter().filter_map(|path| Some((path.clone(), stamp(&path)?))).collect();
        // An empty folder of templates is sound, and a missing one is not.
        if let Some(folder) = self.templates.as_ref().filter(|folder| folder.is_dir()) {
            look.insert(folder.clone(), Stamp { bytes: 0, modified: None, content: None });
        }
        look
    }

    /// Returns once the inputs differ from `before`, and have stopped changing.
    fn wait_for_change(&self, before: &Look, home: Option<&Path>) {
        let mut last = self.look();
        loop {
            std::thread::sleep(PAUSE);
            // The folder that we run in may itself have been deleted and made again.
            if let Some(home) = home {
                _ = std::env::set_current_dir(home);
            }
            let now = self.look();
            if now != *before && now == last {
                return;
            }
            last = now;
        }
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let found = path.metadata().ok().filter(|found| found.is_file())?;
    let mut content = None;
    if found.len() <= SMALL_FILE_BYTES {
        let mut hasher = DefaultHasher::new();
        std::fs::read(path).ok().hash(&mut hasher);
        content = Some(hasher.finish());
    }
    Some(Stamp { bytes: found.len(), modified: found.modified().ok(), content })
}
