//! TOML and spreadsheets to a [`Draft`], with source places, and back.

pub mod board;
mod card;
mod edition;
mod encoding;
pub mod files;
pub mod keys;
pub mod lamps;
pub mod limits;
pub mod look;
mod pieces;
pub mod print;
pub mod schema;
pub mod sheet;
mod syntax;
#[cfg(test)]
mod tests;
mod value;
pub mod words;
pub mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use card::id as read_id;
pub use edition::included_files;
pub use value::{Value, choice};

use crate::error::{Error, Place, Problem};
use crate::puzzle::{Board, Puzzle};

/// The editions inside the program, by name. A bare `build` prints these.
pub const BUNDLED: [(&str, &str); 2] = [
    ("lights-at-closing", include_str!("../../cards/lights-at-closing.toml")),
    ("keychain", include_str!("../../cards/keychain.toml")),
];

/// An edition as someone wrote it: every PAR and key in it is only a claim.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The file's stem, which names the output folder.
    pub(crate) name: String,
    pub(crate) place: Place,
    pub(crate) about: About,
    pub(crate) board: Arc<Board>,
    pub(crate) extra_presses: usize,
    pub(crate) cards_per_game: Option<usize>,
    pub(crate) retired: Vec<String>,
    pub(crate) print: print::Print,
    pub(crate) cards: Vec<DraftCard>,
    /// The columns of numbers in its spreadsheet that were not read.
    pub(crate) unread_numbers: Vec<sheet::NumberColumn>,
    /// What the loader had to assume, such as columns that it ignored.
    pub(crate) notes: Vec<String>,
}

/// The form that an edition takes on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// A kit with rules, board and challenge cards.
    #[default]
    Cards,
    /// A pocket booklet of presets.
    Booklet,
}

/// What an edition says about itself. None of it is a game fact.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    /// The name of the game.
    pub title: String,
    /// Those of [`About::TEXTS`] that are given.
    pub texts: Vec<(&'static str, String)>,
    /// Cards or booklet.
    pub layout: Layout,
    /// The one colour.
    pub accent: look::Colour,
    /// An image for the first page.
    pub logo: Option<PathBuf>,
    /// Replaced words.
    pub words: words::Words,
}

impl About {
    /// The keys that hold an optional text.
    pub const TEXTS: [&str; 9] =
        ["subtitle", "tagline", "credit", "edition", "intro", "notice", "card_text", "set", "language"];

    /// One of [`About::TEXTS`].
    pub fn text(&self, key: &str) -> Option<&str> {
        self.texts.iter().find(|(name, _)| *name == key).map(|(_, text)| text.as_str())
    }

    /// Whether its pages are read from the right. That waits until the words are translated, since
    /// English set that way has its full stops in front.
    pub fn runs_right_to_left(&self) -> bool {
        self.text("language").is_some_and(|language| look::RIGHT_TO_LEFT.contains(&language))
            && self.words.are_right_to_left()
    }
}

/// All of a card that players may see, but for its PAR.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Unique in its edition, whatever the letter case.
    pub id: String,
    /// A name.
    pub title: Option<String>,
    /// The heading that it stands under.
    pub section: Option<String>,
    /// A line of flavour.
    pub text: Option<String>,
    /// Whether its solution is printed in the rules.
    pub practice: bool,
    /// What it asks for.
    pub puzzle: Puzzle,
}

impl Face {
    /// Whether this is its id, in any letter case.
    pub fn is_called(&self, id: &str) -> bool {
        self.id.to_lowercase() == id.trim().to_lowercase()
    }
}

/// A PAR as stated. Only the verifier can turn a card's minimum into something printable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claimed(pub usize);

/// A card with its claims.
#[derive(Clone, Debug)]
pub struct DraftCard {
    /// What it shows.
    pub face: Face,
    /// The stated PAR.
    pub par: Option<Claimed>,
    /// The stated key.
    pub key: Option<Vec<usize>>,
    /// Where it was written.
    pub place: Place,
}

impl Draft {
    /// Reads an edition from TOML text. `name` stands for the file in messages. The text may not name
    /// other files; for that, use [`Draft::load`].
    pub fn from_toml(name: &str, text: &str) -> Result<Self, Error> {
        Self::from_text(Path::new(name), text, None)
    }

    /// Reads text that stands for the file `path`, and may name other files in `folder`.
    pub(crate) fn from_text(path: &Path, text: &str, folder: Option<&Path>) -> Result<Self, Error> {
        limits::check_size(text.len() as u64).map_err(|problem| problem.in_file(path))?;
        edition::read(path, text.trim_start_matches('\u{feff}').into(), folder, &sheet::Choices::default())
    }

    /// Reads an edition from a TOML file, or by its bundled name: `lights-at-closing` or `keychain`.
    pub fn load(edition: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open(edition.as_ref(), None, &sheet::Choices::default())
    }

    /// Reads an EDITION argument. A spreadsheet needs `board`.
    pub(crate) fn open(
        path: &Path,
        board: Option<&Arc<Board>>,
        choices: &sheet::Choices,
    ) -> Result<Self, Error> {
        if let Some((name, text)) = bundled(path) {
            return Self::from_toml(name, text);
        }
        if sheet::is_spreadsheet(path) {
            let fix = "add --board with a shorthand such as 5x5, a bundled name or an edition file";
            let board = board
                .ok_or_else(|| Problem::new("a spreadsheet holds cards, but no board", fix).in_file(path))?;
            let mut draft = Self::blank(path, board.clone());
            draft.take_cards_from(path, choices)?;
            return Ok(draft);
        }
        let mut notes = Vec::new();
        let text =
            files::read_text(path, &mut notes).map_err(|problem| files::suggest_bundled(problem, path))?;
        let mut draft = edition::read(path, text, path.parent(), choices)?;
        draft.notes.extend(notes);
        Ok(draft)
    }

    fn take_cards_from(&mut self, spreadsheet: &Path, choices: &sheet::Choices) -> Result<(), Error> {
        let rows = sheet::read_cards(spreadsheet, choices, &self.board, &mut self.notes)?;
        self.cards = rows.items;
        self.unread_numbers = rows.unread_numbers;
        Ok(())
    }

    /// Whether its cards stand in a spreadsheet.
    pub(crate) fn has_spreadsheet(&self) -> bool {
        self.cards.first().is_some_and(|card| matches!(card.place, Place::Cell(..)))
    }

    /// An edition without cards, named and titled after a file.
    pub(crate) fn blank(path: &Path, board: Arc<Board>) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            about: About { title: name.clone(), ..About::default() },
            name,
            place: Place::file(path),
            board,
            extra_presses: 2,
            cards_per_game: None,
            retired: Vec::new(),
            print: print::Print::default(),
            cards: Vec::new(),
            unread_numbers: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The cards in a game: as stated, or else three, or fewer if the edition has fewer.
    pub(crate) fn game_size(&self) -> usize {
        self.cards_per_game.unwrap_or_else(|| self.scored().clamp(1, 3))
    }

    fn scored(&self) -> usize {
        self.cards.iter().filter(|card| !card.face.practice).count()
    }
}

/// The bundled edition of this name, unless a file has it.
fn bundled(path: &Path) -> Option<(&'static str, &'static str)> {
    BUNDLED.into_iter().find(|(name, _)| path.as_os_str() == *name && !path.is_file())
}
