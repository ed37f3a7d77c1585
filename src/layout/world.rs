//! A Typst world in memory. It holds the templates, the gallery and one view, and has no disk, no packages and no
//! clock, so a template can reach nothing else and the same input gives the same bytes.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};

use super::assets::Assets;
use crate::art::Gallery;
use crate::error::{self, Error, Place, Problem, Problems, Remedy};

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// The JSON files, by name.
pub(super) type Data = [(&'static str, Bytes); 3];

pub(super) struct World<'a> {
    pub assets: &'a Assets,
    pub gallery: &'a Gallery,
    pub main: &'a str,
    pub data: Data,
}

// The studio makes new assets for each preview.
#[comemo::memoize]
fn parse(id: FileId, bytes: &Bytes) -> FileResult<Source> {
    let text = std::str::from_utf8(bytes).map_err(|_| FileError::InvalidUtf8)?;
    Ok(Source::new(id, text.trim_start_matches('\u{feff}').into()))
}

/// Where something went wrong, and then each place from which that was called.
fn spans(diagnostic: &SourceDiagnostic) -> impl Iterator<Item = DiagSpan> {
    [diagnostic.span].into_iter().chain(diagnostic.trace.iter().map(|step| step.span.into()))
}

impl World<'_> {
    /// Typst's errors, as one of ours. Where a picture is at fault, the template that drew it is not.
    pub fn explain(&self, errors: &[SourceDiagnostic]) -> Error {
        let of_pictures = self.gallery.problems();
        if !of_pictures.is_empty() {
            return of_pictures.into_iter().collect::<Problems>().into_error();
        }
        errors.iter().map(|error| self.error(error)).collect::<Problems>().into_error()
    }

    fn error(&self, error: &SourceDiagnostic) -> Problem {
        let problem = self.problem(error, "correct the template or image that this names");
        let files: Vec<_> = spans(error).filter_map(DiagSpan::id).collect();
        let failed: Vec<_> = files.iter().map(|file| file.get().vpath().get_without_slash()).collect();
        match self.assets.suspect_copies(&failed)[..] {
            [] => problem,
            [name] => problem.or(Remedy::CopyTemplate(Some(name.into()))),
            _ => problem.or(Remedy::CopyTemplate(None)),
        }
    }

    /// One of Typst's warnings, in words for a template's author.
    pub fn warning(&self, warning: &SourceDiagnostic) -> Problem {
        if !warning.message.starts_with("unknown font family") {
            return self.problem(warning, "");
        }
        let families: Vec<_> = self.gallery.fonts.book.families().map(|(family, _)| family).collect();
        let fix = format!("another font is printed in its place; use one of {}", families.join(", "));
        // Typst names each place that uses the font, and the name may well be written at none of them.
        Problem::new(warning.message.as_str(), fix).or(Remedy::AddFont)
    }

    /// A message at its line in a template: in the user's own where one is involved.
    fn problem(&self, diagnostic: &SourceDiagnostic, usual_fix: &str) -> Problem {
        let places = spans(diagnostic).filter_map(|span| self.place(span));
        let place =
            places.min_by_key(|(is_built_in, _)| *is_built_in).map_or(Place::Nowhere, |(_, place)| place);
        let hints: Vec<_> = diagnostic.hints.iter().map(|hint| hint.v.as_str()).collect();
        let fix = if hints.is_empty() { usual_fix.into() } else { hints.join("; ") };
        Problem::new(diagnostic.message.as_str(), fix).at(&place)
    }

    /// Whether a span is in a built-in template, and its place.
    fn place(&self, span: DiagSpan) -> Option<(bool, Place)> {
        let id = span.id()?;
        let name = id.vpath().get_without_slash();
        let origin = self.assets.origins.get(name);
        let text = typst::World::source(self, id).ok()?.text().into();
        let source = error::Source::new(origin.map_or(name, String::as_str), text);
        Some((origin.is_none(), Place::Text(source, self.range(span)?.start)))
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.gallery.fonts.book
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
        if *id.root() == VirtualRoot::Project
            && let Some(copy) = self.gallery.file(name)
        {
            return copy.map_err(|problem| FileError::Other(Some(problem.to_string().into())));
        }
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
        self.gallery.fonts.face(index)
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
