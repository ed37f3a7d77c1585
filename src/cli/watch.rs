//! `lampwright watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::build::Options;
use super::result::Verdict;
use super::terminal;
use crate::draft::Draft;
use crate::error::Problem;
use crate::files::{Disk, Files};
use crate::layout::{clear_typst_cache, own_files, templates};
use crate::read::Loader;
use crate::settings::print::Print;

/// A save can take several steps, so a build waits until the inputs have been still for this long.
const PAUSE: Duration = Duration::from_millis(150);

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
    /// The files, and the folders of templates, by their real paths.
    paths: BTreeSet<PathBuf>,
    /// The folders that report on those. An editor may save by replacing a file, which would end a watch on the file.
    folders: BTreeSet<PathBuf>,
    templates: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Verdict {
        Disk.read(&self.edition)?;
        self.options.settings(&Print::default())?;
        let home = std::env::current_dir().unwrap_or_default();
        let mut inputs = self.inputs(None, &home);
        loop {
            // Listening comes before reading, so that no save can fall between the two.
            let (_watcher, events) = inputs.listen().map_err(|error| {
                Problem::new(format!("can't watch for changes: {error}"), "run `build` after each save")
            })?;
            // The folder that we run in may itself have been deleted and made again.
            _ = std::env::set_current_dir(&home);
            let draft = self.options.input.draft(&self.edition);
            let named = self.inputs(draft.as_ref().ok(), &home);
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
            inputs.wait_for_change(&events);
        }
    }

    /// Without a draft, these are the files that could be the reason why there is none.
    fn inputs(&self, draft: Option<&Draft>, home: &Path) -> Inputs {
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
            files.extend(game.art(cards.iter().map(|card| &card.face)).into_iter().map(PathBuf::from));
        }
        files.extend(settings.fonts);
        Inputs::new(
            files.iter().map(|file| home.join(file)).collect(),
            settings.templates.map(|folder| home.join(folder)),
        )
    }
}

/// A path without links, as far as it exists. The system reports changes under such paths.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().ok().or_else(|| in_real_folder(path)).unwrap_or_else(|| path.into())
}

fn in_real_folder(path: &Path) -> Option<PathBuf> {
    Some(real(path.parent()?).join(path.file_name()?))
}

impl Inputs {
    fn new(mut files: Vec<PathBuf>, templates: Option<PathBuf>) -> Self {
        if let Some(folder) = &templates {
            files.extend(own_files(folder, &Disk).unwrap_or_default().into_iter().map(|(_, path)| path));
            files.extend(templates::folders().into_iter().map(|name| folder.join(name)));
        }
        // A link may be saved through, or be replaced itself.
        let paths: BTreeSet<_> =
            files.iter().flat_map(|file| [Some(real(file)), in_real_folder(file)]).flatten().collect();
        let nearest = |path: &Path| path.ancestors().find(|folder| folder.is_dir()).map(PathBuf::from);
        let folders =
            paths.iter().flat_map(|path| [Some(&**path), path.parent()]).filter_map(|path| nearest(path?));
        Self { folders: folders.collect(), paths, templates: templates.map(|folder| real(&folder)) }
    }

    fn listen(&self) -> notify::Result<(RecommendedWatcher, Receiver<notify::Result<Event>>)> {
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender)?;
        for folder in &self.folders {
            // A folder that has gone meanwhile shows in the inputs, which are then made anew.
            watcher
                .watch(folder, RecursiveMode::NonRecursive)
                .or_else(|error| if folder.is_dir() { Err(error) } else { Ok(()) })?;
        }
        Ok((watcher, events))
    }

    /// Whether an event is about an input, a folder above one, or a new template.
    fn is_changed_by(&self, event: &Event) -> bool {
        let is_new_template = |path: &PathBuf| {
            let own = self.templates.as_ref().and_then(|folder| own_files(folder, &Disk).ok());
            own.is_some_and(|own| own.iter().any(|(_, file)| file == path))
        };
        let is_input =
            |path: &PathBuf| self.paths.iter().any(|input| input.starts_with(path)) || is_new_template(path);
        event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_input)
    }

    /// Returns once an input has changed, and has stopped changing.
    fn wait_for_change(&self, events: &Receiver<notify::Result<Event>>) {
        let is_change =
            |event: &notify::Result<Event>| event.as_ref().is_ok_and(|event| self.is_changed_by(event));
        events.iter().find(is_change);
        let mut last_change = Instant::now();
        while let Some(event) =
            PAUSE.checked_sub(last_change.elapsed()).and_then(|left| events.recv_timeout(left).ok())
        {
            if is_change(&event) {
                last_change = Instant::now();
            }
        }
    }
}
