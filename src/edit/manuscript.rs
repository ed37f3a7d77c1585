//! An edition file that is being changed.

use std::path::{Path, PathBuf};

use toml_edit::{ArrayOfTables, DocumentMut, Table};

use super::tables::{self, parsed, table_in};
use crate::draft::{Draft, DraftCard};
use crate::error::{Error, Problem};
use crate::read::Loader;
use crate::write;

/// The keys of a card that depend on its board. They are read together, and so are written together.
const PUZZLE_KEYS: [&str; 9] =
    ["lit_only", "toggle", "board", "holes", "jammed", "switch_cells", "start", "target", "letters"];

/// An edition's text, with the draft that it gives.
#[derive(Clone)]
pub struct Manuscript {
    loader: Loader,
    path: PathBuf,
    text: String,
    draft: Draft,
}

impl Manuscript {
    /// Loads the text that stands for the file `path`.
    pub fn open(loader: &Loader, path: &Path, text: String) -> Result<Self, Error> {
        let draft = loader.edition_from_text(path, &text, path.parent())?;
        Ok(Self { loader: loader.clone(), path: path.into(), text, draft })
    }

    /// Where it would be saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the text says.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The text as a tree.
    pub fn document(&self) -> Result<DocumentMut, Problem> {
        self.text.parse().map_err(|error: toml_edit::TomlError| {
            let cause = format!("this file can be printed but not changed: {}", error.message());
            Problem::new(cause, "save a record of it, and open that").in_file(&self.path)
        })
    }

    /// The same, with a `[[card]]` for each card, even if they stood in a spreadsheet or on one line.
    pub(super) fn document_with_cards(&self) -> Result<DocumentMut, Problem> {
        let mut document = self.document()?;
        if self.draft.has_table {
            for key in ["cards", "sheet", "column", "ignore", "count_from"] {
                tables::remove(&mut document, key);
            }
            return Ok(parsed(&format!("{document}{}", write::cards(&self.draft.cards, self.folder()))));
        }
        tables::spell_out_list(&mut document, "card");
        Ok(document)
    }

    /// The edition with another text, which is written like this one.
    pub(super) fn rewritten(&self, text: impl ToString) -> Result<Self, Error> {
        self.rewritten_as(&self.path, text)
    }

    /// The same, as another file.
    pub(super) fn rewritten_as(&self, path: &Path, text: impl ToString) -> Result<Self, Error> {
        Self::open(&self.loader, path, written_like(&self.text, &text.to_string()))
    }

    /// A card as the writer would have it.
    pub(super) fn table_of(&self, card: &DraftCard) -> Table {
        let mut written = parsed(&write::cards(std::slice::from_ref(card), self.folder()));
        let mut table = Table::new();
        tables::copy_all(&mut table, card_in(&mut written, 0));
        table
    }

    /// Writes a card's changed puzzle. What was claimed of the old one goes, and is left to the solver.
    pub(super) fn write_puzzle(&self, table: &mut Table, card: &DraftCard) {
        self.write_keys(table, &DraftCard { par: None, key: None, ..card.clone() }, &["par", "key"]);
    }

    /// Writes a card's puzzle and its key by the names that their lamps and switches have now.
    pub(super) fn respell_puzzle(&self, table: &mut Table, card: &DraftCard) {
        self.write_keys(table, card, &["key"]);
    }

    /// Writes a card's puzzle, and some of its other keys.
    pub(super) fn write_keys(&self, table: &mut Table, card: &DraftCard, others: &[&str]) {
        let written = self.table_of(card);
        for key in PUZZLE_KEYS.iter().chain(others) {
            tables::copy_key(table, key, &written);
        }
    }
}

/// A text with the line ends of another, and with its byte-order mark.
pub fn written_like(model: &str, text: &str) -> String {
    const MARK: char = '\u{feff}';
    let mut text = text.trim_start_matches(MARK).replace("\r\n", "\n");
    if model.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    if model.starts_with(MARK) {
        text.insert(0, MARK);
    }
    text
}

pub(super) fn drop_claims(card: &mut Table) {
    tables::remove(card, "par");
    tables::remove(card, "key");
}

pub(super) fn cards_in(document: &mut DocumentMut) -> &mut ArrayOfTables {
    document["card"].as_array_of_tables_mut().expect("its cards are tables")
}

pub(super) fn card_in(document: &mut DocumentMut, position: usize) -> &mut Table {
    cards_in(document).get_mut(position).expect("the draft has that card")
}

/// Removes the look of each section that has lost its last card, since the loader would refuse it.
pub(super) fn drop_unused_sections(document: &mut DocumentMut) {
    if !document.contains_key("sections") {
        return;
    }
    let cards = cards_in(document).iter();
    let used: Vec<_> =
        cards.filter_map(|card| Some(card.get("section")?.as_str()?.trim().to_owned())).collect();
    table_in(document, "sections").retain(|name, _| used.iter().any(|section| section == name.trim()));
}
