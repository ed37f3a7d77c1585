//! All of an edition but its cards.

use std::path::Path;
use std::sync::Arc;

use super::about::About;
use super::boards::Boards;
use super::id::CardId;
use super::print::Print;
use crate::error::Place;
use crate::format::files::Files;

/// The presses past PAR that still score, unless an edition says otherwise.
pub const USUAL_EXTRA_PRESSES: usize = 2;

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
            print: Print::default(),
        }
    }
}
