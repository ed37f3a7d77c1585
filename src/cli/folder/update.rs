//! One run's changes to an edition's folder. Afterwards, each file that the program has written there fits the
//! edition as it is now, or is gone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::list::{Entry, LIST, List, digest};
use super::origin::Origin;
use crate::cli::stage::{Inputs, Stage};
use crate::cli::terminal;
use crate::draft::About;
use crate::error::{Problem, and_list, quoted};
use crate::files::{Disk, Files};
use crate::plan::{Family, binding, goes_with_card_sheets, has_card_sheets, spoilers_in};
use crate::settings::print::Print;

/// What a run makes.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    /// Any of the edition's own files.
    Build,
    /// Its errata, or none if there is nothing to correct. The printing that they correct is left alone.
    Errata,
}

/// A folder that is being written.
pub struct Update {
    pub(super) folder: PathBuf,
    run: Run,
    settings: Print,
    force: bool,
    /// Its list as it was found.
    earlier: Option<List>,
    /// Whether it has no list, but has PDFs of ours. All files that it has under our names are then ours too.
    is_ours_unlisted: bool,
    /// Its new list, as yet without files.
    list: List,
    /// The digests that the new files get.
    edition: String,
    binding: String,
    written: Mutex<BTreeMap<String, Entry>>,
}

impl Update {
    /// Opens an edition's folder within `out`. One that has another edition's files takes `force`.
    pub fn begin(
        run: Run,
        out: &Path,
        origin: &Origin,
        about: &About,
        settings: &Print,
        force: bool,
    ) -> Result<Self, Problem> {
        let folder = origin.folder(out)?;
        let earlier = List::read(&folder);
        let update = Self {
            run,
            settings: settings.clone(),
            force,
            is_ours_unlisted: earlier.is_none() && documents_in(&folder).iter().any(|path| is_our_pdf(path)),
            earlier,
            list: List { title: about.title.clone(), sources: origin.sources(&folder), ..List::default() },
            edition: origin.content.clone(),
            binding: digest(binding(about, settings)),
            written: Mutex::default(),
            folder,
        };
        match &update.earlier {
            Some(earlier) if !force && !update.continues(earlier) => Err(update.taken_by(earlier)),
            _ => Ok(update),
        }
    }

    /// Whether a list is of this edition: of its files, perhaps with more sets since, or of a copy of them.
    fn continues(&self, earlier: &List) -> bool {
        earlier.sources.is_subset(&self.list.sources)
            || earlier.files.values().all(|file| file.edition == self.edition)
    }

    fn taken_by(&self, earlier: &List) -> Problem {
        /// A class may have hundreds of files.
        const NAMED: usize = 3;
        let sources: Vec<_> =
            earlier.sources.iter().take(NAMED).map(|source| source.trim_start_matches("../")).collect();
        let cause = format!(
            "this folder has the files of another edition, {}, which was built from {}",
            quoted(&earlier.title),
            and_list(&sources)
        );
        Problem::new(cause, "choose another --out, or add --force to replace them").in_file(&self.folder)
    }

    /// Stages a file, and gives its path.
    pub(super) fn add(&self, stage: &Stage, name: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let path = self.folder.join(name);
        let is_listed = self.earlier.as_ref().is_some_and(|earlier| earlier.files.contains_key(name));
        if !is_listed && !self.is_ours_unlisted && path.is_file() && !self.force && !Inputs::contain(&path) {
            let cause = "this file is not on the folder's list of built files, so it may be yours";
            return Err(Problem::new(cause, "move it, choose another --out, or add --force to replace it")
                .in_file(&path));
        }
        stage.add(&path, bytes)?;
        let entry = Entry {
            bytes: digest(bytes),
            edition: self.edition.clone(),
            binding: self.binding.clone(),
            spoilers: spoilers_in(name, &self.settings),
        };
        self.written.lock().unwrap_or_else(PoisonError::into_inner).insert(name.into(), entry);
        Ok(path)
    }

    /// A note on the documents that an earlier build may have left, where no list says what they were made from.
    pub(super) fn note_on_unlisted(&self) -> Option<Problem> {
        let written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        let names = documents_in(&self.folder)
            .into_iter()
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
        let left = Vec::from_iter(names.filter(|name| !written.contains_key(name)));
        (self.is_ours_unlisted && !written.is_empty() && !left.is_empty()).then(|| {
            let cause =
                format!("{} may be from an earlier build, with other puzzles or with hints", and_list(&left));
            Problem::new(cause, "delete what you no longer need").in_file(&self.folder)
        })
    }

    /// Stages the new list, and the deletion of what no longer fits. It gives the paths of that.
    pub(super) fn finish(mut self, stage: &Stage) -> Result<Vec<PathBuf>, Problem> {
        let written = std::mem::take(self.written.get_mut().unwrap_or_else(PoisonError::into_inner));
        let Some(earlier) = self.earlier.take().or_else(|| (!written.is_empty()).then(List::default)) else {
            return Ok(Vec::new());
        };
        let renewed: Vec<_> = written.keys().filter_map(|name| Family::of(name)).collect();
        let has_new_cards = written.keys().any(|name| has_card_sheets(name));
        let mut deleted = Vec::new();
        for (name, entry) in earlier.files.into_iter().filter(|(name, _)| !written.contains_key(name)) {
            let path = self.folder.join(&name);
            if self.fits(&name, &entry, &renewed, has_new_cards) {
                self.list.files.insert(name, entry);
            } else if entry.describes(&path) && !Inputs::contain(&path) {
                stage.remove(&path);
                deleted.push(path);
            }
        }
        self.list.files.extend(written);
        stage.add(&self.folder.join(LIST), terminal::json(&self.list).as_bytes())?;
        Ok(deleted)
    }

    /// Whether an earlier file may stay, now that some families have new files.
    fn fits(&self, name: &str, entry: &Entry, renewed: &[Family], has_new_cards: bool) -> bool {
        let family = Family::of(name);
        if self.run == Run::Errata {
            return family != Some(Family::Errata);
        }
        let is_superseded = match family.filter(|family| renewed.contains(family)) {
            Some(Family::Paperback) => entry.binding != self.binding,
            // A reprint of a few cards says nothing about the others.
            Some(_) => self.settings.only.is_empty(),
            None => goes_with_card_sheets(name) && has_new_cards && entry.binding != self.binding,
        };
        entry.edition == self.edition
            && entry.spoilers.is_subset(&spoilers_in(name, &self.settings))
            && !is_superseded
    }
}

fn documents_in(folder: &Path) -> Vec<PathBuf> {
    Disk.list(folder, &["pdf", "html"]).unwrap_or_default()
}

/// Whether the metadata of a file names this program.
fn is_our_pdf(path: &Path) -> bool {
    const MARK: &[u8] = b"CreatorTool>lampwright<";
    std::fs::read(path).is_ok_and(|bytes| bytes.windows(MARK.len()).any(|window| window == MARK))
}
