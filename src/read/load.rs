//! EDITION and BOARD arguments to drafts and boards, by the kind of their file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::board::{self, is_meant_as_shorthand};
use super::table::{self, Choices, Rows, Table, TypedKey};
use super::toml::edition;
use super::{bundled, pack, sheet};
use crate::draft::{Boards, Draft, Game, Text};
use crate::error::{Error, Problem, gather, shell_word};
use crate::files::{Disk, Files, Found, Memory, extension, folder_of};
use crate::limits;
use crate::puzzle::Board;
use crate::value::{decode, unknown};

/// Reads the files that a user names.
#[derive(Clone)]
pub struct Loader {
    /// Where the files are.
    pub files: Arc<dyn Files>,
    /// The boards of the cards in a spreadsheet or a level pack.
    pub boards: Boards,
    /// How to read those.
    pub choices: Choices,
}

impl Draft {
    /// Reads an edition from TOML text. `name` stands for the file in messages. The text may not name
    /// other files; for that, use [`Draft::load`].
    pub fn from_toml(name: &str, text: &str) -> Result<Self, Error> {
        Loader::new(Memory::default()).edition_from_text(Path::new(name), text, None)
    }

    /// Reads an edition from a TOML file, or by its bundled name: `lights-at-closing` or `keychain`. A level
    /// pack or a spreadsheet will do if its cards tell their boards.
    pub fn load(edition: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::new(Disk).edition(edition.as_ref(), &mut Vec::new())
    }
}

impl Loader {
    /// A loader that has been told nothing of boards or columns.
    pub fn new(files: impl Files + 'static) -> Self {
        Self { files: Arc::new(files), boards: Boards::default(), choices: Choices::default() }
    }

    /// Reads an EDITION argument. `notes` hears what had to be assumed, even if the reading fails.
    pub fn edition(&self, path: &Path, notes: &mut Vec<Problem>) -> Result<Draft, Error> {
        if let Some((name, text)) = bundled::find(path, &*self.files) {
            return self.edition_from_text(Path::new(name), text, None);
        }
        if holds_tables(path) {
            let mut draft = Draft::new(Game::new(path, self.files.clone(), self.boards.clone()), Vec::new());
            self.take_cards(&mut draft, path, &self.choices, notes)?;
            draft.game.extra_presses = draft.usual_extra_presses();
            return Ok(draft);
        }
        let text = self.text(path, notes)?;
        self.edition_file(path, text, path.parent(), notes)
    }

    /// Reads the editions that a game's key `avoid` names. A table among them has the game's boards.
    pub fn avoided_by(game: &Game) -> Result<Vec<Draft>, Error> {
        let is_missing = |path: &&PathBuf| !bundled::is_name(path) && game.files.find(path).is_none();
        if let Some(missing) = game.avoid.iter().find(is_missing) {
            let cause =
                format!("its cards and examples must keep clear of {}, which is missing", missing.display());
            let fix = "put it back, or correct or delete the line `avoid`";
            return Err(Problem::new(cause, fix).at(&game.place).into());
        }
        let loader =
            Self { files: game.files.clone(), boards: game.boards.clone(), choices: Choices::default() };
        gather(expand(&*game.files, &game.avoid)?.iter().map(|path| loader.avoided(path)))
    }

    /// One edition to avoid. No flag can say how to read it, whatever its errors advise.
    pub fn avoided(&self, path: &Path) -> Result<Draft, Error> {
        self.edition(path, &mut Vec::new()).map_err(|error| {
            if !holds_tables(path) {
                return error;
            }
            let fix = "if it needs some, export it with those to a .json file, and avoid that";
            error.and(
                Problem::new("a file to avoid is read without flags such as --column", fix)
                    .in_file(path)
                    .into(),
            )
        })
    }

    /// The other sets of a class: the editions beside one that have its title, and each another set code.
    /// Records are mates only of records. A file that can't be read can't have been collated, and is passed over.
    pub fn classmates(game: &Game) -> Vec<Draft> {
        let Some(own_code) = game.about.text(Text::Set) else { return Vec::new() };
        let loader =
            Self { files: game.files.clone(), boards: Boards::default(), choices: Choices::default() };
        let paths =
            game.files.list(folder_of(game.place.to_string().as_ref()), &["toml"]).unwrap_or_default();
        let mut codes = BTreeSet::from([own_code.to_owned()]);
        let is_mate = |other: &Draft| {
            other.game.about.title == game.about.title
                && other.game.made_with.is_some() == game.made_with.is_some()
                && other.game.about.text(Text::Set).is_some_and(|code| codes.insert(code.into()))
        };
        paths.iter().filter_map(|path| loader.edition(path, &mut Vec::new()).ok()).filter(is_mate).collect()
    }

    /// Reads text that stands for the file `path`, and may name other files in `folder`.
    pub fn edition_from_text(&self, path: &Path, text: &str, folder: Option<&Path>) -> Result<Draft, Error> {
        limits::check_size(text.len() as u64).map_err(|problem| problem.in_file(path))?;
        self.edition_file(path, text.trim_start_matches('\u{feff}').into(), folder, &mut Vec::new())
    }

    /// Reads a BOARD argument that stands for one board.
    pub fn open_board(&self, argument: &str) -> Result<Arc<Board>, Error> {
        let Boards { default, named } = self.open_boards(argument)?;
        if let Some(board) = default {
            return Ok(board);
        }
        if let [(_, board)] = &named[..] {
            return Ok(board.clone());
        }
        let Some((example, _)) = named.first() else {
            let fix = "add [board] with `lamps` and [board.switches], or with `rows` and `columns`";
            return Err(Problem::new("the edition has no board", fix).in_option(argument).into());
        };
        let fix = format!("choose one, as in --board {}", shell_word(&format!("{argument}#{example}")));
        Err(Problem::new("the edition has no default board", fix).in_option(argument).into())
    }

    /// Reads a BOARD argument: a bundled name, a TOML file or a shorthand. A file brings its named boards
    /// along, and `FILE#NAME` makes one of those the default.
    pub fn open_boards(&self, argument: &str) -> Result<Boards, Error> {
        let (path, name) = self.split_board_argument(argument);
        if let Some((_, text)) = bundled::find(path, &*self.files) {
            return edition::boards_of(path, text.into());
        }
        if !self.files.is_file(path) && extension(path).is_empty() && is_meant_as_shorthand(argument) {
            let board = board::shorthand(argument).map_err(|problem| problem.in_option("--board"))?;
            return Ok(Boards::only(board.into()));
        }
        if pack::is_pack(path) {
            let fix = "give a shorthand such as 5x5, or an edition file";
            return Err(Problem::new("a level pack is no board", fix).in_file(path).into());
        }
        let mut boards = edition::boards_of(path, self.text(path, &mut Vec::new())?)?;
        if let Some(name) = name {
            let names: Vec<_> = boards.named.iter().map(|(name, _)| name.as_str()).collect();
            let board = boards.find(name).ok_or_else(|| unknown("board", name, &names).in_file(path))?;
            boards.default = Some(board.clone());
        }
        Ok(boards)
    }

    /// Reads an edition file's title, look and words.
    pub fn game(&self, path: &Path) -> Result<Game, Error> {
        edition::game_of(path, self.text(path, &mut Vec::new())?, &self.files)
    }

    /// The file of a BOARD argument, and the name of a board in it.
    pub fn split_board_argument<'a>(&self, argument: &'a str) -> (&'a Path, Option<&'a str>) {
        match argument.rsplit_once('#') {
            Some((file, name))
                if self.files.find(Path::new(argument)).is_none() && self.files.is_file(Path::new(file)) =>
            {
                (Path::new(file), Some(name))
            }
            _ => (Path::new(argument), None),
        }
    }

    /// Reads a sheet of ids, keys and perhaps PARs, for the cards of a draft.
    pub fn typed_keys(
        &self,
        path: &Path,
        draft: &Draft,
        notes: &mut Vec<Problem>,
    ) -> Result<Rows<TypedKey>, Error> {
        // The columns that --column names are the edition's, if that has any.
        let choices = Choices { columns_are_optional: draft.has_table, ..self.choices.clone() };
        let tables = self.tables(path, &choices, notes)?;
        table::read_keys(tables, path, &choices, &draft.cards, notes)
    }

    /// The other files that loading an edition reads. It need not be sound, since one of those may be at fault.
    pub fn included_files(&self, path: &Path) -> Vec<PathBuf> {
        if holds_tables(path) {
            return Vec::new();
        }
        self.text(path, &mut Vec::new()).map(|text| edition::included_files(path, text)).unwrap_or_default()
    }

    /// The sheets or lists of a spreadsheet or a level pack, each with what are most likely its headers.
    pub fn headers(&self, path: &Path) -> Result<Vec<(String, Vec<String>)>, Problem> {
        let tables = self.tables(path, &self.choices, &mut Vec::new())?;
        Ok(tables.iter().map(|table| (table.tab.clone(), table.likely_headers())).collect())
    }

    fn tables(
        &self,
        path: &Path,
        choices: &Choices,
        notes: &mut Vec<Problem>,
    ) -> Result<Vec<Table>, Problem> {
        if pack::is_pack(path) {
            return pack::tables(path, decode(path, &self.files.read(path)?, notes)?, choices, notes);
        }
        sheet::tables(path, &*self.files, choices, notes)
    }

    fn text(&self, path: &Path, notes: &mut Vec<Problem>) -> Result<String, Problem> {
        let bytes = self.files.read(path).map_err(|problem| bundled::suggest(problem, path, &*self.files))?;
        decode(path, &bytes, notes)
    }

    fn edition_file(
        &self,
        path: &Path,
        text: String,
        folder: Option<&Path>,
        notes: &mut Vec<Problem>,
    ) -> Result<Draft, Error> {
        edition::read(path, text, folder, &self.files, &mut |draft, file, own| {
            self.take_cards(draft, file, &self.choices.over(own), notes)
        })
    }

    fn take_cards(
        &self,
        draft: &mut Draft,
        path: &Path,
        choices: &Choices,
        notes: &mut Vec<Problem>,
    ) -> Result<(), Error> {
        let tables = self.tables(path, choices, notes)?;
        let rows = table::read_cards(tables, path, &*self.files, choices, &draft.game.boards, notes)?;
        draft.cards = rows.items;
        draft.has_table = true;
        draft.unread_numbers = rows.unread_numbers;
        Ok(())
    }
}

/// EDITION arguments, with each folder replaced by its TOML files.
pub fn expand(files: &dyn Files, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Problem> {
    let mut all = Vec::new();
    for path in paths {
        if files.find(path) != Some(Found::Folder) || extension(path) == "numbers" || bundled::is_name(path) {
            all.push(path.clone());
            continue;
        }
        let editions = files.list(path, &["toml"])?;
        if editions.is_empty() {
            return Err(Problem::new("the folder holds no .toml file", "name an edition").in_file(path));
        }
        all.extend(editions);
    }
    Ok(all)
}

/// Whether a file is a spreadsheet or a level pack, by its name.
pub fn holds_tables(path: &Path) -> bool {
    sheet::is_spreadsheet(path) || pack::is_pack(path)
}
