//! All the data of `play.html`.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::base::OnBase;
use super::board::BoardView;
use super::card::CardView;
use super::ways::Room;
use crate::publish::PrintedCard;
use crate::puzzle::Rule;
use crate::solve::Solver;
use crate::view::about::{AboutView, LookView};
use crate::view::drawing::PlacedBoard;
use crate::view::printing::Printing;
use crate::view::rules::RulesView;

/// The page's own words, and the groups that it shares with the print. It also has all terms of one word.
const WORD_GROUPS: [&str; 13] = [
    "web-",
    "pattern-",
    "presses-",
    "points-",
    "reason-",
    "hint-look-",
    "hint-left",
    "list-last",
    "alt-lamps",
    "alt-level",
    "booklet-presets",
    "booklet-restricted",
    "own-title",
];

/// The words among those that only switchboards need.
const SWITCHBOARD_WORDS: [&str; 2] = ["web-switchboard-", "pattern-switchboard-"];

/// The data of `play.html`.
#[derive(Serialize)]
pub struct PlayView {
    about: AboutView,
    /// What browsers keep this edition's results under: its title, in no translation.
    store: String,
    words: BTreeMap<String, String>,
    /// The aim, if the author has reworded it.
    own_aim: Option<String>,
    look: LookView,
    rules: RulesView,
    bases: Vec<PlacedBoard>,
    boards: Vec<BoardView>,
    cards: Vec<CardView>,
    /// Whether the first board is the keychain's, on which every pattern is a puzzle.
    keychain: bool,
    /// False under `--no-hints`.
    hints_wanted: bool,
}

impl PlayView {
    /// The view, with hint data if it is wanted.
    pub fn new(printing: &Printing, hints: bool) -> Self {
        let (publication, limit) = (printing.publication, printing.publication.main_solver().limit());
        let (groups, positions) = by_board(printing);
        let mut boards: Vec<_> = groups
            .par_iter()
            .map(|cards| BoardView::new(on_base(cards[0]), printing.base_of(cards[0]), limit, hints))
            .collect();
        if hints {
            let mut room = Room::default();
            for (board, cards) in boards.iter_mut().zip(&groups) {
                add_ways(board, cards, limit, &mut room);
            }
        }
        let cards = publication.cards().iter().zip(positions);
        Self {
            about: AboutView::new(printing),
            store: publication.about().title.clone(),
            words: words(printing),
            own_aim: printing.about().words.0.get("rules-aim").cloned(),
            look: LookView::new(printing),
            rules: RulesView::new(printing),
            bases: printing.bases.iter().map(|base| PlacedBoard::new(printing, base.board)).collect(),
            cards: cards.map(|(card, at)| CardView::new(printing, card, (at, &boards[at]), hints)).collect(),
            boards,
            keychain: publication.main_board().is_keychain(),
            hints_wanted: hints,
        }
    }

    /// One of its words.
    pub fn word(&self, key: &str) -> &str {
        &self.words[key]
    }

    /// Whether any of its cards is a switchboard.
    pub fn has_switchboards(&self) -> bool {
        self.boards.iter().any(|board| board.is_switchboard)
    }

    /// The files of the art that the page can show, the most needed first.
    pub fn art(&self) -> Vec<&str> {
        let backdrops = self.bases.iter().filter_map(|base| base.placement.backdrop.as_ref());
        backdrops.map(|backdrop| backdrop.file.as_str()).chain(self.look.fronts()).collect()
    }
}

fn on_base(card: &PrintedCard) -> OnBase<'_> {
    OnBase { board: &card.face.board, base: &card.face.base.board }
}

/// The cards of each board, and for each card the position of its board.
fn by_board<'a>(printing: &Printing<'a>) -> (Vec<Vec<&'a PrintedCard>>, Vec<usize>) {
    let mut known = FxHashMap::default();
    let (mut groups, mut positions) = (Vec::new(), Vec::new());
    for card in printing.publication.cards() {
        let position = *known.entry((printing.base_of(card), &card.face.board)).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Vec::new());
        }
        groups[position].push(card);
        positions.push(position);
    }
    (groups, positions)
}

/// Gives a board what its cards need, and the keychain's what random and home-made puzzles need.
fn add_ways(view: &mut BoardView, cards: &[&PrintedCard], limit: u64, room: &mut Room) {
    let on = on_base(cards[0]);
    let (ordered, free): (Vec<_>, Vec<_>) =
        cards.iter().map(|card| &card.face.puzzle).partition(|puzzle| puzzle.rule.is_ordered());
    let needs_linear = on.board.is_keychain() || !free.is_empty() && !view.is_reasoned_out(on);
    if !needs_linear && ordered.is_empty() {
        return;
    }
    let solver = Solver::new(cards[0].face.board.clone(), limit);
    if needs_linear {
        view.ways.add_linear(on, &solver, room);
    }
    if on.board.is_keychain() {
        view.ways.add_table(on, &solver, Rule::LitOnly, &on.board.dark(), room);
    }
    for puzzle in ordered {
        view.ways.add_table(on, &solver, puzzle.rule, &puzzle.target, room);
    }
}

fn words(printing: &Printing) -> BTreeMap<String, String> {
    let mut words = printing.words(None);
    words.retain(|key, _| !key.contains('-') || WORD_GROUPS.iter().any(|group| key.starts_with(group)));
    if !printing.bases.iter().any(|base| base.is_switchboard) {
        words.retain(|key, _| !SWITCHBOARD_WORDS.iter().any(|group| key.starts_with(group)));
    }
    words
}
