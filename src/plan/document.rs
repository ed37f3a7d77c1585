//! Printing for the library's users.

use std::sync::{Mutex, PoisonError};

use super::build::print_edition;
use crate::error::Error;
use crate::format::print::{Extra, Paper, Part};
use crate::layout::clear_typst_cache;
use crate::verify::Edition;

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
        // The page is no part of what this call has promised.
        settings.want(Extra::Html, false);
        let documents = Mutex::new(Vec::new());
        let printed = print_edition(self, &settings, &|_| {}, &|name, bytes| {
            documents
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(Document { name: name.into(), bytes });
            Ok(())
        });
        clear_typst_cache();
        let mut documents = documents.into_inner().unwrap_or_else(PoisonError::into_inner);
        documents
            .sort_by_key(|document| (document.name == Part::AnswerGuide.file_name(), document.name.clone()));
        printed.map(|()| documents)
    }
}
