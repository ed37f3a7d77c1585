//! All of an edition but its cards.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::about::About;
use super::boards::Boards;
use super::card::Face;
use crate::error::Place;
use crate::files::Files;
use crate::settings::print::Print;
use crate::value::CardId;

/// The presses past PAR that still score with two states, unless an edition says otherwise.
pub(super) const USUAL_EXTRA_PRESSES: usize = 2;

/// All of an edition but its cards. Proving the cards changes none of it.
#[derive(Clone, Debug)]
pub struct Game {
    /// The file's stem, which names the output folder.
    pub name: String,
    /// The file.
    pub place: Place,
    /// Where the images, fonts and templates that it names are.
    pub files: Arc<dyn Files>,
    /// Its title, texts and look.
    pub about: About,
    /// The boards that it declares.
    pub boards: Boards,
    /// The presses past PAR that still score.
    pub extra_presses: usize,
    /// The scored cards in one game, if that is stated.
    pub cards_per_game: Option<usize>,
    /// The ids that may not be used again.
    pub retired: Vec<CardId>,
    /// The editions that new cards and the examples keep clear of.
    pub avoid: Vec<PathBuf>,
    /// In a record, the version that wrote it. Such a record states all that its pages were printed with.
    pub made_with: Option<String>,
    /// How to print it.
    pub print: Print,
}

impl Game {
    /// A game with the usual rules, named and titled after a file.
    pub fn new(path: &Path, files: Arc<dyn Files>, boards: Boards) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            about: About { title: name.clone(), ..About::default() },
            name,
            place: Place::file(path),
            files,
            boards,
            extra_presses: USUAL_EXTRA_PRESSES,
            cards_per_game: None,
            retired: Vec::new(),
            avoid: Vec::new(),
            made_with: None,
            print: Print::default(),
        }
    }

    /// The most presses that a card of some PAR allows. Only a kit of cards has a limit.
    pub fn most_presses(&self, par: usize) -> Option<usize> {
        self.about.product.is_card_game().then_some(par + self.extra_presses)
    }

    /// Every image that it names with these cards, but for the logo.
    pub fn art<'a>(&'a self, faces: impl Iterator<Item = &'a Face>) -> Vec<&'a Path> {
        let look = &self.about.look;
        let mut named = vec![look.cover.as_deref(), look.back.as_deref()];
        for section in &look.sections {
            named.extend([section.image.as_deref(), section.back.as_deref()]);
        }
        named.extend(self.about.pages.iter().map(|page| page.image.as_deref()));
        for face in faces {
            named.extend([face.image.as_deref(), face.board.geometry().backdrop()]);
        }
        let mut seen = BTreeSet::new();
        named.into_iter().flatten().filter(|path| seen.insert(*path)).collect()
    }
}
