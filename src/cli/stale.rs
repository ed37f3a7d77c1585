//! What earlier builds have left in an edition's folder. A file that is surely ours, and that belongs to
//! a set which was just made anew, is deleted. Other documents are only named.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::stage::{self, clear_output_folder};
use super::terminal;
use crate::error::Problem;
use crate::format::files::{Disk, Files};
use crate::format::print::{Extra, Print};
use crate::layout::cut::is_cut_file;
use crate::layout::tabletop::is_deck_sheet;
use crate::layout::{ImageList, MANIFEST};
use crate::plan::documents_of_cards;

const IMAGES: &str = "images";
const DECK_SHEETS: &str = "tts";

/// An edition's folder, as it was before a build replaced its files.
pub struct EarlierOutput {
    folder: PathBuf,
    settings: Print,
    images: ImageList,
}

impl EarlierOutput {
    pub fn of(folder: PathBuf, settings: Print) -> Self {
        Self { images: own_images(&folder), folder, settings }
    }

    /// Tidies up after a build that wrote these files.
    pub fn tidy(self, written: &BTreeSet<PathBuf>) -> Result<(), Problem> {
        let deck_sheets = self.folder.join(DECK_SHEETS);
        for folder in [&self.folder, &self.folder.join(IMAGES), &deck_sheets] {
            clear_output_folder(folder);
        }
        if self.settings.wants(Extra::CutFiles) && self.is_whole_deck() {
            remove_own(&self.folder, "svg", is_cut_file, written);
        }
        if self.settings.wants(Extra::Tts) && self.is_whole_deck() {
            remove_own(&deck_sheets, "png", is_deck_sheet, written);
        }
        self.note_older_documents(written);
        if self.settings.images.is_some() { self.tidy_images() } else { Ok(()) }
    }

    /// A reprint of a few cards says nothing about the others.
    fn is_whole_deck(&self) -> bool {
        self.settings.only.is_empty()
    }

    fn note_older_documents(&self, written: &BTreeSet<PathBuf>) {
        let mut older = documents_of_cards();
        older.retain(|name| {
            let path = self.folder.join(name);
            path.is_file() && !written.contains(&path)
        });
        if self.settings.images.is_none() && (self.has_back_in(IMAGES) || self.has_listed_images()) {
            older.push(format!("{IMAGES}/"));
        }
        if !self.settings.wants(Extra::Tts) && self.has_back_in(DECK_SHEETS) {
            older.push(format!("{DECK_SHEETS}/"));
        }
        if !older.is_empty() {
            terminal::note(format_args!(
                "{}: left from an earlier build, and perhaps out of date: {}",
                self.folder.display(),
                older.join(", ")
            ));
        }
    }

    /// The pictures of cards always come with that of their back.
    fn has_back_in(&self, folder: &str) -> bool {
        ["back.png", "back.svg"].iter().any(|name| self.folder.join(folder).join(name).is_file())
    }

    fn has_listed_images(&self) -> bool {
        self.images.names().any(|name| self.folder.join(IMAGES).join(name).is_file())
    }

    /// Deletes our earlier images of cards that are gone.
    fn tidy_images(&self) -> Result<(), Problem> {
        let mut listed = own_images(&self.folder);
        listed.take_over(&self.images, |name| {
            self.is_whole_deck() && remove(&self.folder.join(IMAGES).join(name))
        });
        stage::write_new(&self.folder.join(MANIFEST), &listed.to_bytes(), true)
    }
}

fn own_images(folder: &Path) -> ImageList {
    ImageList::parse(&Disk.read(&folder.join(MANIFEST)).unwrap_or_default())
}

/// Deletes the files of one kind that an earlier build wrote and this one did not.
fn remove_own(folder: &Path, extension: &str, is_ours: fn(&str, &[u8]) -> bool, written: &BTreeSet<PathBuf>) {
    for path in Disk.list(folder, &[extension]).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !written.contains(&path)
            && path.is_file()
            && Disk.read(&path).is_ok_and(|bytes| is_ours(&name, &bytes))
        {
            remove(&path);
        }
    }
}

/// Whether the file is gone afterwards.
fn remove(path: &Path) -> bool {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            terminal::note(format_args!("{} is out of date, but can't be deleted: {error}", path.display()));
            false
        }
        _ => true,
    }
}
