//! Staged documents, with a progress bar and an account of what was written and deleted.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::update::Update;
use crate::cli::stage::{Stage, clear_abandoned};
use crate::cli::terminal;
use crate::error::{Error, Problem, counted};
use crate::files::folder_of;
use crate::layout::{Note, Sink};

/// More files of one kind in one folder are counted, and not named.
const MOST_NAMED: usize = 8;
/// The folders within an edition's own.
const INNER_FOLDERS: [&str; 2] = ["images", "tts"];

/// All that one command prints.
pub struct Output {
    stage: Stage,
    bar: indicatif::ProgressBar,
    folders: Vec<PathBuf>,
    written: BTreeSet<PathBuf>,
    deleted: BTreeSet<PathBuf>,
    noted: Mutex<BTreeSet<String>>,
}

impl Output {
    pub fn new(editions: usize) -> Self {
        Self {
            stage: Stage::new(),
            bar: terminal::progress("typesetting".into(), editions),
            folders: Vec::new(),
            written: BTreeSet::new(),
            deleted: BTreeSet::new(),
            noted: Mutex::default(),
        }
    }

    /// Shows a note, but only once, however many editions share its cause.
    pub fn note(&self, text: &str) {
        if self.noted.lock().unwrap_or_else(PoisonError::into_inner).insert(text.into()) {
            self.bar.suspend(|| terminal::note(text));
        }
    }

    /// Stages in a folder all that `make` hands to its sink, and passes its notes on.
    pub fn print(
        &mut self,
        update: Update,
        make: impl FnOnce(Note, Sink) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let written = Mutex::new(Vec::new());
        make(&|note| self.note(&note.to_string()), &|name, bytes| {
            let path = update.add(&self.stage, name, &bytes)?;
            self.bar.set_message(format!("typesetting; done: {name}"));
            written.lock().unwrap_or_else(PoisonError::into_inner).push(path);
            Ok(())
        })?;
        self.written.extend(written.into_inner().unwrap_or_else(PoisonError::into_inner));
        if let Some(note) = update.note_on_unlisted() {
            self.note(&note.to_string());
        }
        self.folders.push(update.folder.clone());
        self.deleted.extend(update.finish(&self.stage)?);
        self.bar.inc(1);
        Ok(())
    }

    /// Moves the files into place, and tells of them.
    pub fn commit(self) -> Result<(), Problem> {
        self.stage.commit()?;
        drop(self.bar);
        for folder in &self.folders {
            clear_abandoned(folder);
            for inner in INNER_FOLDERS.map(|name| folder.join(name)) {
                clear_abandoned(&inner);
                // This fails unless the folder is empty.
                _ = std::fs::remove_dir(inner);
            }
        }
        tell("wrote", &self.written, "");
        tell("deleted", &self.deleted, ", which no longer fitted");
        Ok(())
    }
}

fn tell(done: &str, paths: &BTreeSet<PathBuf>, why: &str) {
    let paths = Vec::from_iter(paths);
    for files in paths.chunk_by(|a, b| a.parent() == b.parent() && a.extension() == b.extension()) {
        if files.len() <= MOST_NAMED {
            files.iter().for_each(|path| terminal::say(format_args!("{done} {}{why}", path.display())));
        } else {
            let folder = folder_of(files[0]).display();
            terminal::say(format_args!("{done} {} in {folder}{why}", counted(files.len(), "file")));
        }
    }
}
