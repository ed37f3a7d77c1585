//! Views to pages: the Typst world, sheets, imposition and export.

mod assets;
mod booklet;
mod cut;
mod images;
mod impose;
mod inspect;
mod job;
mod kit;
mod merge;
mod pdf;
mod pixels;
mod plan;
mod sheets;
#[cfg(test)]
mod tests;
mod world;

use std::sync::{Mutex, PoisonError};

use crate::error::Error;
use crate::format::print::Paper;
use crate::verify::Edition;

pub use assets::{FOLDER_FILES, TEMPLATES};
pub use cut::is_cut_file;
pub use images::{MANIFEST, is_deck_sheet};
pub use plan::{idle_settings, print_edition, print_errata};

/// A finished file.
#[derive(Clone, Debug)]
pub struct Document {
    name: String,
    bytes: Vec<u8>,
}

impl Document {
    /// Its file name, such as `play-kit.pdf`. Card images have a folder before theirs, split by `/`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Takes each file as soon as it is finished, from any thread.
pub type Sink<'a> = &'a (dyn Fn(&str, Vec<u8>) -> Result<(), Error> + Sync);

/// Takes what the author should know about a print, whether or not it succeeds.
pub type Note<'a> = &'a dyn Fn(&str);

/// Settings that win over an edition's `[print]` table.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    paper: Option<Paper>,
}

impl PrintOptions {
    /// Leaves every setting to the edition.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the paper.
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.paper = Some(paper);
        self
    }
}

impl Edition {
    /// Typesets the edition in memory: the players' documents, then the answer guide.
    pub fn print(&self, options: &PrintOptions) -> Result<Vec<Document>, Error> {
        let mut settings = self.settings().clone();
        settings.paper = options.paper.unwrap_or(settings.paper);
        let documents = Mutex::new(Vec::new());
        let printed = print_edition(self, &settings, &|_| {}, &|name, bytes| {
            documents
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(Document { name: name.into(), bytes });
            Ok(())
        });
        forget();
        let mut documents = documents.into_inner().unwrap_or_else(PoisonError::into_inner);
        documents.sort_by_key(|document| (document.name == "answer-guide.pdf", document.name.clone()));
        printed.map(|()| documents)
    }
}

/// Frees what Typst remembers of earlier documents.
pub fn forget() {
    typst::comemo::evict(0);
}
