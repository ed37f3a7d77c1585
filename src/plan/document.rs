//! Printing for the library's users.

use std::sync::{Mutex, PoisonError};

use super::build::{is_for_the_host, print_edition};
use crate::draft::Restyling;
use crate::error::Error;
use crate::layout::clear_typst_cache;
use crate::publish::Publication;
use crate::settings::print::{Extra, Paper, Part};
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

/// Settings that win over an edition's own.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    paper: Option<Paper>,
    restyling: Restyling,
    has_play_page: bool,
}

impl PrintOptions {
    /// Leaves every setting to the edition, and makes no play page.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the paper.
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.paper = Some(paper);
        self
    }

    /// Sets the theme, by a name that an edition file could give, such as `"cafe"`. [`Edition::print`]
    /// refuses an unknown one.
    #[must_use]
    pub fn theme(mut self, name: &str) -> Self {
        self.restyling.theme = Some(name.into());
        self
    }

    /// Sets the language, by its ISO 639 code, such as `"de"`. If neither the program nor the edition has
    /// words in that language, the pages are in English.
    #[must_use]
    pub fn language(mut self, code: &str) -> Self {
        self.restyling.language = Some(code.into());
        self
    }

    /// Says whether to make `play.html`, which plays the edition in a browser. The edition's own `html` has
    /// no say in that. The page holds the data for hints, unless the edition sets `no_hints`.
    #[must_use]
    pub fn play_page(mut self, wanted: bool) -> Self {
        self.has_play_page = wanted;
        self
    }
}

impl Edition {
    /// Typesets the edition in memory. The players' documents come first, and the answer guide last.
    pub fn print(&self, options: &PrintOptions) -> Result<Vec<Document>, Error> {
        let mut publication = Publication::of(self)?;
        let (about, settings) = publication.style_mut();
        options.restyling.apply(about)?;
        settings.paper = options.paper.unwrap_or(settings.paper);
        settings.want(Extra::Html, options.has_play_page);
        let documents = Mutex::new(Vec::new());
        let printed = print_edition(&publication, publication.settings(), &|_| {}, &|name, bytes| {
            let document = Document { name: name.into(), bytes };
            documents.lock().unwrap_or_else(PoisonError::into_inner).push(document);
            Ok(())
        });
        clear_typst_cache();
        printed?;
        let mut documents = documents.into_inner().unwrap_or_else(PoisonError::into_inner);
        let guide = Part::AnswerGuide.file_name();
        documents.sort_by_key(|Document { name, .. }| {
            (is_for_the_host(&publication, name), *name == guide, name.clone())
        });
        Ok(documents)
    }
}
