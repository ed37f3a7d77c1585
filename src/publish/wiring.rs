//! An edition's panels as a table, for someone who builds one.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::publication::{PrintedCard, Publication};
use crate::draft::Face;
use crate::error::Problem;
use crate::limits;
use crate::puzzle::{Board, CheckCodes, Lights, group_by_board};
use crate::read::board::DEFAULT_BOARD;
use crate::verify::OtherWays;
use crate::write::csv_table;

/// A board that would be built, and the cards that are played on it.
struct Panel<'a> {
    name: String,
    board: &'a Board,
    cards: Vec<&'a PrintedCard>,
}

/// What a row is, whose it is, what it lists or says, and the state that each lamp gets.
type Row<'a> = (&'static str, &'a str, String, Option<Lights>);

impl Publication {
    /// Says where more than one set of switches reaches a target, or that none does.
    pub fn notes_on_other_ways(&self) -> Vec<Problem> {
        let notes = self.with_all_claims().notes_on_other_ways(|card| self.cards()[card].proved().is_some());
        if notes.is_empty() {
            return vec![Problem::note("no card has a second set of switches that reaches its target")];
        }
        notes
    }

    /// CSV with a column for each lamp. Each switch has a row, and each card some: its START, its TARGET and its solutions.
    /// With several boards, a first column tells them apart, and a lamp that a board lacks has an empty cell.
    pub fn wiring_table(&self) -> Result<Vec<u8>, Problem> {
        let panels = panels(self.cards());
        let mut seen = FxHashSet::default();
        let lamps =
            Vec::from_iter(panels.iter().flat_map(Panel::lamps).filter(|name| seen.insert(name.clone())));
        let marked: usize =
            panels.iter().map(|panel| panel.board.switches().len() + 2 * panel.cards.len()).sum();
        let fix = "put the cards of your panel in an edition of their own";
        limits::check(marked * lamps.len(), limits::CELLS, "cells in a table of wiring", fix)
            .map_err(|problem| problem.at(self.place()))?;

        let mut rows =
            vec![[["board", "row", "name", "list"].map(String::from).to_vec(), lamps.clone()].concat()];
        for panel in &panels {
            let numbers = BTreeMap::from_iter(panel.lamps().zip(0..));
            for (kind, name, list, marked) in panel.rows() {
                let mark = |lamp| Some(marked.as_ref()?.state(*numbers.get(lamp)?).to_string());
                let marks = lamps.iter().map(|lamp| mark(lamp).unwrap_or_default());
                rows.push(
                    [panel.name.clone(), kind.into(), name.into(), list].into_iter().chain(marks).collect(),
                );
            }
        }
        let skipped = usize::from(panels.len() == 1);
        Ok(csv_table(rows.into_iter().map(|row| row.into_iter().skip(skipped))))
    }
}

fn panels(cards: &[PrintedCard]) -> Vec<Panel<'_>> {
    let groups = group_by_board(cards.iter().map(|card| (built_for(&card.face), card)));
    groups.into_iter().map(|(board, cards)| Panel { name: name_of(&cards[0].face), board, cards }).collect()
}

/// Jams change no wire, but holes and switch cells do.
fn has_its_own_wiring(face: &Face) -> bool {
    face.board.is_switchboard() || !face.own_holes().is_empty()
}

/// The board that would be built for a card.
fn built_for(face: &Face) -> &Arc<Board> {
    if has_its_own_wiring(face) { &face.board } else { &face.base.board }
}

/// What that board is called.
fn name_of(face: &Face) -> String {
    if has_its_own_wiring(face) {
        return format!("card {}", face.id);
    }
    face.base.name.as_deref().unwrap_or(DEFAULT_BOARD).into()
}

impl Panel<'_> {
    fn lamps(&self) -> impl Iterator<Item = String> {
        (0..self.board.lamps()).map(|lamp| self.board.geometry().name(lamp))
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let marked = |kind, name, lamps| self.marked(kind, name, lamps);
        let mut rows = Vec::from_iter(self.board.switches().iter().map(|switch| {
            marked("switch flips these lamps", &switch.name, Lights::only(switch.flips.clone()))
        }));
        if self.board.has_more_states() {
            let last = self.board.states() - 1;
            let note = format!(
                "A lamp's state is 0 to {last}. A flip adds 1 to it, and takes {last} to 0, which is OFF."
            );
            rows.push(("note", "", note, None));
        }
        let mut by_board = FxHashMap::default();
        for card in &self.cards {
            let Face { board, puzzle, .. } = &card.face;
            rows.extend([
                marked("lamps ON at the start", card.id(), puzzle.start.clone()),
                marked("lamps ON when solved", card.id(), puzzle.target.clone()),
            ]);
            if !board.jammed().is_empty() {
                rows.push(("jammed switches", card.id(), joined(&board.jammed_names()), None));
            }
            let (ways, codes) =
                by_board.entry(&**board).or_insert_with(|| (OtherWays::on(board), CheckCodes::new(board)));
            rows.push(("check code", card.id(), format!("Code {}", codes.of(puzzle)), None));
            rows.extend(
                solutions(card, ways.as_ref()).into_iter().map(|(kind, text)| (kind, card.id(), text, None)),
            );
        }
        rows
    }

    fn marked<'a>(&self, kind: &'static str, name: &'a str, lamps: Lights) -> Row<'a> {
        let names = Vec::from_iter(lamps.on().iter().map(|lamp| self.board.geometry().name(lamp)));
        (kind, name, joined(&names), Some(lamps))
    }
}

/// What opens a card's lock, and a note on how many sets of switches do.
fn solutions(card: &PrintedCard, ways: Option<&OtherWays>) -> Vec<(&'static str, String)> {
    let Some(proved) = card.proved() else {
        return vec![("note", "No set of switches reaches the target.".into())];
    };
    let (board, mut keys) = (proved.board(), vec![proved.key().to_vec()]);
    let note = match ways {
        _ if proved.puzzle().rule.is_ordered() => {
            format!("The order matters, since {}.", proved.puzzle().rule.demand())
        }
        None => "Just one set of switches reaches the target.".into(),
        Some(ways) => {
            keys = ways.all_like(board, proved.key()).unwrap_or(keys);
            format!("{} different sets of switches reach the target, so {}.", ways.count, OtherWays::ADVICE)
        }
    };
    keys.iter()
        .map(|key| ("switches that solve it", joined(&board.names(key))))
        .chain([("note", note)])
        .collect()
}

/// Excel would read `4,6` as one number, and some spreadsheet programs part cells at a semicolon.
fn joined(names: &[impl std::borrow::Borrow<str>]) -> String {
    names.join(" + ")
}
