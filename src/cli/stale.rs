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
use crate::format::print::{Extra, PARTS, Print};
use crate::layout::MANIFEST;
use crate::layout::{is_cut_file, is_deck_sheet};

const IMAGES: &str = "images";
const DECK_SHEETS: &str = "tts";

/// An edition's folder, as it was before a build replaced its files.
pub struct EarlierOutput {
    folder: PathBuf,
    settings: Print,
    images: BTreeSet<String>,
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
        // The calibration sheet is about the printer, so no change of cards outdates it.
        let pdfs = PARTS
            .into_iter()
            .map(|(name, _)| name)
            .filter(|&part| part != "calibration")
            .chain(["reprint", "cut-lines"]);
        let mut older: Vec<_> = pdfs.map(|name| format!("{name}.pdf")).chain(["play.html".into()]).collect();
        older.retain(|name| {
            let path = self.folder.join(name);
            path.is_file() && !written.contains(&path)
        });
        for (folder, is_new) in
            [(IMAGES, self.settings.images.is_some()), (DECK_SHEETS, self.settings.wants(Extra::Tts))]
        {
            let backs = ["back.png", "back.svg"].map(|name| self.folder.join(folder).join(name));
            if !is_new && backs.iter().any(|back| back.is_file()) {
                older.push(format!("{folder}/"));
            }
        }
        if !older.is_empty() {
            terminal::note(format_args!(
                "{}: left from an earlier build, and perhaps out of date: {}",
                self.folder.display(),
                older.join(", ")
            ));
        }
    }

    /// Deletes our earlier images of cards that are gone. The others, such as those of another kind,
    /// stay on the list.
    fn tidy_images(&self) -> Result<(), Problem> {
        let mut listed = own_images(&self.folder);
        let present: BTreeSet<_> = listed.iter().map(|name| stem(name)).collect();
        for name in &self.images {
            let is_gone = self.is_whole_deck() && !present.contains(&stem(name));
            if !is_gone || !remove(&self.folder.join(IMAGES).join(name)) {
                listed.insert(name.clone());
            }
        }
        let lines: String = listed.into_iter().map(|name| name + "\n").collect();
        stage::write_new(&self.folder.join(MANIFEST), lines.as_bytes(), true)
    }
}

fn stem(name: &str) -> String {
    name.rsplit_once('.').unwrap_or_default().0.to_lowercase()
}

/// The card images that builds have written in a folder. A name that could lead elsewhere is ignored.
fn own_images(folder: &Path) -> BTreeSet<String> {
    let listed = Disk.read(&folder.join(MANIFEST)).unwrap_or_default();
    let is_plain = |name: &&str| {
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        ["png", "svg"].contains(&extension) && stem.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    };
    String::from_utf8_lossy(&listed).lines().filter(is_plain).map(String::from).collect()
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
