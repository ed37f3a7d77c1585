//! Changes to one card.

use serde::Deserialize;
use toml_edit::{DocumentMut, Table};

use super::keys::put;
use super::manuscript::{Manuscript, card_in, cards_in, drop_claims, drop_unused_sections};
use super::marks::{Marks, aims_for_all, lamps_in, with_answer_of};
use super::tables;
use crate::draft::{DraftCard, Face};
use crate::error::{Error, Problem};
use crate::puzzle::{LampSet, Lights, Puzzle, Rule};
use crate::solve::{Algebra, Linear};
use crate::value::CardId;

/// What can be done to a card. A cell is a place on its board, which a hole may have emptied.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum CardEdit {
    /// Flips one lamp of START.
    Start { cell: usize },
    /// Flips one lamp of TARGET.
    Target { cell: usize },
    /// Takes a press back from START, which never makes a card unsolvable in free play.
    Press { switch: String },
    /// Jams a switch, or frees it.
    Jam { switch: String },
    /// Cuts a hole, or fills it.
    Hole { cell: usize },
    /// Turns a lamp into a switch, or a switch into a lamp. The first such switch makes the card a switchboard.
    Turn { cell: usize },
    /// Flips a few lamps of START, so that it can be solved in free play. It tries to leave one cell as it is.
    Mend { spare: Option<usize> },
    /// Makes START equal to TARGET, to begin afresh.
    Clear,
    /// Sets a key such as `title`, or removes it for null.
    Set { key: String, value: serde_json::Value },
    /// Leaves the PAR and the key to the solver.
    Trust,
    /// Adds a copy after it.
    Copy,
    /// Adds an empty card of the same board after it.
    Blank,
    /// Moves it to the place of another card, and into that card's section.
    Move { to: usize },
    /// Takes it out.
    Remove,
}

impl Manuscript {
    /// Changes the card at a position.
    pub fn edit_card(&self, position: usize, edit: &CardEdit) -> Result<Self, Error> {
        let card = self.card(position)?;
        let mut document = self.document_with_cards()?;
        let table = card_in(&mut document, position);
        match edit {
            CardEdit::Set { key, value } => {
                if Rule::of_key(key).is_some() && value == true {
                    Rule::KEYS.iter().for_each(|(other, _)| tables::remove(table, other));
                }
                put(table, key, value);
                if Rule::of_key(key).is_some() || key == "impossible" {
                    drop_claims(table);
                }
            }
            CardEdit::Trust => drop_claims(table),
            CardEdit::Copy | CardEdit::Blank => {
                let new = self.table_of(&self.following(card, matches!(edit, CardEdit::Blank)));
                reorder(&mut document, |cards| cards.insert(position + 1, new));
            }
            CardEdit::Move { to } => {
                put(table, "section", &self.card(*to)?.face.section.clone().into());
                reorder(&mut document, |cards| {
                    let moved = cards.remove(position);
                    cards.insert(*to, moved);
                });
            }
            CardEdit::Remove if self.draft().cards.len() == 1 => {
                return Err(
                    Problem::new("this is the only puzzle", "add another before you remove it").into()
                );
            }
            CardEdit::Remove => cards_in(&mut document).remove(position).clear(),
            _ => self.write_puzzle(table, &DraftCard { face: redrawn(&card.face, edit)?, ..card.clone() }),
        }
        drop_unused_sections(&mut document);
        self.rewritten(document)
    }

    fn card(&self, position: usize) -> Result<&DraftCard, Problem> {
        self.draft().cards.get(position).ok_or_else(|| gone("puzzle"))
    }

    /// A new card to stand after another. With letters, it would add to the riddle's answer.
    fn following(&self, card: &DraftCard, is_blank: bool) -> DraftCard {
        let mut face =
            Face { id: self.free_id(&card.face.id), practice: false, letters: None, ..card.face.clone() };
        if is_blank {
            face = Face { title: None, text: None, image: None, ..face };
            if !aims_for_all(&face) {
                face.puzzle.target = face.board.target().clone();
            }
            face.puzzle.start = face.puzzle.target.clone();
        }
        DraftCard { face, par: None, key: None, impossible: card.impossible && !is_blank, ..card.clone() }
    }

    /// An id like this one, with the next number that no card has had.
    fn free_id(&self, like: &str) -> CardId {
        let prefix = like.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = like.len() - prefix.len();
        let draft = self.draft();
        let taken = draft.cards.iter().map(|card| &card.face.id).chain(&draft.game.retired);
        let numbers = taken.filter_map(|id| {
            id.to_lowercase().strip_prefix(&prefix.to_lowercase())?.parse::<u32>().ok().map(u64::from)
        });
        CardId::new(&format!("{prefix}{:0digits$}", numbers.max().unwrap_or(1) + 1))
    }
}

/// The problem of an edit that names something which an earlier one has removed.
pub(super) fn gone(what: &str) -> Problem {
    Problem::new(format!("that {what} is not there"), "choose another")
}

/// Changes the order of the cards. They take the places in the file that cards had.
fn reorder(document: &mut DocumentMut, change: impl FnOnce(&mut Vec<Table>)) {
    let cards = cards_in(document);
    let mut tables: Vec<_> = cards.iter().cloned().collect();
    let places: Vec<_> = tables.iter().map(Table::position).collect();
    // What stands above the first card is mostly about them all.
    let preface = tables[0].decor().clone();
    tables[0].decor_mut().clear();
    change(&mut tables);
    if tables::comments_above(&tables[0]).is_empty() {
        *tables[0].decor_mut() = preface;
    } else {
        let both = [&preface, tables[0].decor()].map(|decor| decor.prefix().and_then(|text| text.as_str()));
        let prefix: String = both.into_iter().flatten().collect();
        tables[0].decor_mut().set_prefix(prefix);
    }
    cards.clear();
    for (index, mut table) in tables.into_iter().enumerate() {
        table.set_position(places[index.min(places.len() - 1)]);
        cards.push(table);
    }
}

/// Adds an item to a list, or takes it out if it is there.
pub(super) fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(position) => _ = list.remove(position),
        None => list.push(item),
    }
}

/// Moves the lamp in a cell up by one state, or from the last to OFF.
fn flip(cells: &mut Vec<usize>, cell: usize, states: usize) {
    cells.push(cell);
    if cells.iter().filter(|&&other| other == cell).count() == states {
        cells.retain(|&other| other != cell);
    }
}

/// A START that free play can solve, and that differs from the card's in few lamps.
fn mended(Face { board, puzzle, .. }: &Face, spare: LampSet) -> Lights {
    if board.has_more_states() {
        return board.before(&puzzle.target, &Algebra::new(board).nearest_key(&puzzle.gap(board)));
    }
    let mut start = puzzle.start.clone();
    board.raise(&mut start, &Linear::new(board).repair(&puzzle.difference(), spare.first()), 1);
    start
}

fn redrawn(face: &Face, edit: &CardEdit) -> Result<Face, Problem> {
    let (board, mut marks) = (&face.board, Marks::of(face));
    let with_start =
        |start: Lights| Ok(Face { puzzle: Puzzle { start, ..face.puzzle.clone() }, ..face.clone() });
    match edit {
        CardEdit::Start { cell } => flip(&mut marks.start, *cell, board.states()),
        CardEdit::Target { cell } => flip(&mut marks.target, *cell, board.states()),
        CardEdit::Turn { cell } => {
            toggle(&mut marks.switch_cells, *cell);
            return rearranged(face, marks);
        }
        CardEdit::Hole { cell } => {
            toggle(&mut marks.holes, *cell);
            if face.board.is_switchboard() {
                return rearranged(face, marks);
            }
        }
        CardEdit::Jam { .. } if face.board.is_switchboard() => {
            return Err(Problem::new(
                "a switchboard has no jammed switches",
                "make that cell a lamp or a hole",
            ));
        }
        CardEdit::Jam { switch } => toggle(&mut marks.jammed, switch.clone()),
        CardEdit::Press { switch } => {
            let switch = face.board.switch_named(switch).ok_or_else(|| gone("switch"))?;
            if face.board.is_jammed(switch) {
                return Err(Problem::new("that switch is jammed", "press another, or free it first"));
            }
            return with_start(board.before(&face.puzzle.start, &[switch]));
        }
        CardEdit::Mend { spare } => return with_start(mended(face, lamps_in(board, spare.as_slice()))),
        _ => marks.start.clone_from(&marks.target),
    }
    marks.put_on(face)
}

/// A card whose lamps and switches have other cells. It keeps its answer, so it can still be solved.
fn rearranged(face: &Face, mut marks: Marks) -> Result<Face, Problem> {
    if aims_for_all(face) {
        marks.target = (0..face.board.geometry().cell_count()).collect();
    }
    let new = marks.put_on(face)?;
    Ok(if new.board == face.board { new } else { with_answer_of(face, new, Some) })
}
