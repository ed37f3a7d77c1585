//! `lampwright watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::build::Options;
use super::stage::folder_of;
use super::{Verdict, terminal};
use crate::error::Problem;
use crate::format::files;
use crate::format::print::Print;
use crate::layout::{self, FOLDER_FILES};

/// An editor's save is several events; a build waits until they have stopped for this long.
const QUIET: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub struct Args {
    /// A TOML file, or a spreadsheet with --board
    edition: PathBuf,
    #[command(flatten)]
    options: Options,
}

/// What a build has read. Folders are watched, not files, since many editors save by renaming a
/// new file over the old.
#[derive(Default)]
struct Inputs {
    files: BTreeSet<PathBuf>,
    template_folders: BTreeSet<PathBuf>,
    /// Whether the edition failed to load, so that the files it names are not known.
    unknown: bool,
}

impl Args {
    pub fn run(self) -> Verdict {
        files::read(&self.edition)?;
        self.options.settings(&Print::default())?;
        let failed = |error| {
            Problem::new(
                format!("can't watch for changes: {error}"),
                "run `lampwright build` after each edit",
            )
        };
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(failed)?;
        let mut inputs = Inputs::default();
        inputs.files.extend(
            [self.edition.as_path()]
                .into_iter()
                .chain(self.options.input.board.iter().map(Path::new))
                .flat_map(resolved),
        );
        loop {
            // Watching comes before reading, so that no save can fall between the two.
            let mut watch = |inputs: &Inputs| {
                let folders = inputs
                    .files
                    .iter()
                    .map(|file| folder_of(file))
                    .chain(inputs.template_folders.iter().map(PathBuf::as_path));
                folders
                    .filter(|folder| folder.is_dir())
                    .try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive))
                    .map_err(failed)
            };
            watch(&inputs)?;
            let draft = self.options.input.draft(&self.edition);
            inputs.unknown = draft.is_err();
            if let Ok(draft) = &draft {
                let settings = self.options.settings(&draft.print)?;
                inputs.files.extend(
                    draft
                        .files
                        .iter()
                        .chain(&draft.about.logo)
                        .chain(&settings.fonts)
                        .flat_map(|path| resolved(path)),
                );
                inputs
                    .template_folders
                    .extend(settings.templates.and_then(|folder| folder.canonicalize().ok()));
                watch(&inputs)?;
            }
            if let Err(error) = draft.and_then(|draft| self.options.build(vec![draft], false)) {
                terminal::error(&error);
            }
            layout::forget();
            terminal::say(format_args!("watching {}; Ctrl-C stops", self.edition.display()));
            if !events.iter().flatten().any(|event| inputs.are_changed_by(&event)) {
                return Ok(true);
            }
            while events.recv_timeout(QUIET).is_ok() {}
        }
    }
}

impl Inputs {
    fn are_changed_by(&self, event: &Event) -> bool {
        let matters = |path: &PathBuf| {
            let extension = files::extension(path);
            self.files.contains(path)
                || self.template_folders.contains(folder_of(path)) && FOLDER_FILES.contains(&&*extension)
                || self.unknown && (extension == "toml" || crate::format::sheet::is_spreadsheet(path))
        };
        !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(matters)
    }
}

/// The names under which a file's events arrive: its own, and its target's if it is a link.
fn resolved(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let own =
        folder_of(path).canonicalize().ok().zip(path.file_name()).map(|(folder, name)| folder.join(name));
    own.into_iter().chain(path.canonicalize())
}
