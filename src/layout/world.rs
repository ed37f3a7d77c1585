//! A Typst world in memory. It holds the assets and one view, and has no disk, no packages and no
//! clock, so a template can reach nothing else and the same input gives the same bytes.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};

use super::assets::Assets;
use crate::error::{self, Error, Place, Problem, Problems};

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// The JSON files, by name.
pub(super) type Data = [(&'static str, Bytes); 3];

pub(super) struct World<'a> {
    pub assets: &'a Assets,
    pub main: &'a str,
    pub data: Data,
}

fn parse(id: FileId, bytes: &Bytes) -> FileResult<Source> {
    let text = std::str::from_utf8(bytes).map_err(|_| FileError::InvalidUtf8)?;
    Ok(Source::new(id, text.trim_start_matches('\u{feff}').into()))
}

impl World<'_> {
    /// Typst's errors, each at its line in a template: in the user's own where one is involved.
    pub fn explain(&self, diagnostics: &[SourceDiagnostic]) -> Error {
        let place = |span: typst::syntax::DiagSpan| {
            let id = span.id()?;
            let name = id.vpath().get_without_slash();
            let origin = self.assets.origins.get(name);
            let source = error::Source::new(
                origin.map_or(name, String::as_str),
                typst::World::source(self, id).ok()?.text().into(),
            );
            Some((origin.is_none(), Place::Text(source, self.range(span)?.start)))
        };
        let problem = |diagnostic: &SourceDiagnostic| {
            let spans =
                [diagnostic.span].into_iter().chain(diagnostic.trace.iter().map(|step| step.span.into()));
            let place = spans
                .filter_map(place)
                .min_by_key(|(built_in, _)| *built_in)
                .map_or(Place::Nowhere, |found| found.1);
            let hints: Vec<_> = diagnostic.hints.iter().map(|hint| hint.v.as_str()).collect();
            let fix = if hints.is_empty() {
                "correct the template or image that this names".into()
            } else {
                hints.join("; ")
            };
            Problem::new(diagnostic.message.as_str(), fix).at(&place)
        };
        diagnostics.iter().map(problem).collect::<Problems>().into_error()
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.assets.book
    }

    fn main(&self) -> FileId {
        RootedPath::new(VirtualRoot::Project, VirtualPath::new(self.main).expect("a template's name"))
            .intern()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let bytes = self.file(id)?;
        // Only the assets are shared between worlds, so only they may be remembered.
        if self.data.iter().any(|file| file.0 == id.vpath().get_without_slash()) {
            return parse(id, &bytes);
        }
        let mut parsed = self.assets.parsed.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        parsed.entry(id).or_insert_with(|| parse(id, &bytes)).clone()
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let name = id.vpath().get_without_slash();
        let data = self.data.iter().find(|file| file.0 == name).map(|file| &file.1);
        let found = data.or(self.assets.files.get(name)).filter(|_| *id.root() == VirtualRoot::Project);
        let missing = || {
            format!(
                "{name} is not there; a template can read only the .typ files and images of its own folder"
            )
        };
        found.cloned().ok_or_else(|| FileError::Other(Some(missing().into())))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.assets.fonts.get(index).cloned()
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
