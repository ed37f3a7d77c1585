//! What the playable page may see: the players' data, and tables of minima from which it reads hints.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::about::AboutView;
use super::board::BoardView;
use super::face::FaceView;
use super::printing::Printing;
use super::rules::RulesView;
use crate::puzzle::Lights;

/// The tables have a byte per pattern, and together may take this many: two of the keychain's.
const TABLE_BYTES: usize = 2 << 16;

/// The groups of words that the page uses, besides the terms.
const SHARED_WORDS: [&str; 8] =
    ["web-", "pattern-", "presses-", "points-", "alt-", "booklet-", "own-title", "rules-aim"];

/// The data of `play.html`.
#[derive(Serialize)]
pub struct PlayView {
    about: AboutView,
    words: BTreeMap<String, String>,
    board: BoardView,
    /// Every switch: its name, and the lamps that it flips, from 0.
    wiring: Vec<(String, Vec<usize>)>,
    rules: RulesView,
    cards: Vec<FaceView>,
    keychain: bool,
    /// False under `--no-hints`.
    hints_wanted: bool,
    free: Option<FreeTable>,
    /// A table for each TARGET of a LIT ONLY card; an entry's index is the lamps as a binary number.
    lit: Vec<LitTable>,
}

/// The free minimum of every reachable difference, in base 64.
#[derive(Serialize)]
struct FreeTable {
    /// The lamp that sets each bit of an entry's index.
    basis: Vec<usize>,
    minima: String,
}

#[derive(Serialize)]
struct LitTable {
    target: Vec<usize>,
    minima: String,
}

impl PlayView {
    /// The view, with hint data if it is wanted and fits.
    pub fn new(printing: &Printing, hints: bool) -> Self {
        let edition = printing.edition;
        let (board, solver) = (edition.main_board(), edition.main_solver());
        let mut room = if hints { TABLE_BYTES } else { 0 };
        let mut fits = |bits: usize| (bits < 24 && 1 << bits <= room).then(|| room -= 1 << bits);
        let free =
            fits(solver.linear().rank()).and_then(|()| solver.free_distances()).map(|table| FreeTable {
                basis: solver.linear().pivot_lamps().collect(),
                minima: BASE64_STANDARD.encode(table.bytes()),
            });
        let mut targets: Vec<&Lights> = edition
            .cards()
            .iter()
            .map(|card| &card.face.puzzle)
            .filter(|p| p.lit_only)
            .map(|p| &p.target)
            .collect();
        targets.sort();
        targets.dedup();
        let table = |target: &Lights| {
            let table = fits(board.lamps()).and_then(|()| solver.lit_distances(target))?;
            Some(LitTable {
                target: target.on().iter().collect(),
                minima: BASE64_STANDARD.encode(table.bytes()),
            })
        };
        let mut words = edition.about().all_words(printing.theme);
        words
            .retain(|key, _| !key.contains('-') || SHARED_WORDS.iter().any(|prefix| key.starts_with(prefix)));
        Self {
            about: AboutView::new(printing),
            words,
            board: BoardView::new(board),
            wiring: board
                .switches()
                .iter()
                .map(|switch| (switch.name.clone(), switch.flips.iter().collect()))
                .collect(),
            rules: RulesView::new(printing),
            cards: edition.cards().iter().map(|card| FaceView::of(printing, card)).collect(),
            keychain: board.is_keychain(),
            hints_wanted: hints,
            free,
            lit: targets.into_iter().map_while(table).collect(),
        }
    }
}
