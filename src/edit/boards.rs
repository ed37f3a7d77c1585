//! Changes to a board. The cards on it keep the lamps, switches, holes and jams that still have a place.

use std::sync::Arc;

use serde::Deserialize;
use toml_edit::DocumentMut;

use super::cards::{gone, toggle};
use super::carry::{Redrawn, has_lost_a_part, is_same_puzzle, note_on_new_game};
use super::manuscript::{Manuscript, cards_in};
use super::sketch::{Cell, Listed, Sketch, links_of, listed};
use super::tables::{self, parsed, table_in};
use crate::draft::{BaseBoard, Draft, DraftCard};
use crate::error::{Error, Problem, letters, quoted};
use crate::generate::wiring::invent;
use crate::puzzle::Board;
use crate::read::board::{read_states, shorthand, shorthand_of};
use crate::value::Value;
use crate::write;

/// What can be done to a board. Places are in per cent of the drawing area.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum BoardEdit {
    /// Makes it the grid, the figure or the toy of a shorthand, with the states that it has.
    Shape {
        shorthand: String,
    },
    /// Gives each lamp so many states.
    States {
        count: usize,
    },
    /// Makes it a row of lamps, with a wiring that is invented for it.
    Panel {
        lamps: usize,
        seed: u64,
    },
    /// Cuts a hole into a grid, or fills one.
    Hole {
        cell: usize,
    },
    /// Lets each lamp be moved.
    Free,
    /// Puts a picture under the lamps, or takes it away.
    Picture {
        file: Option<String>,
    },
    AddLamp {
        place: Option<[f64; 2]>,
    },
    MoveLamp {
        cell: usize,
        place: [f64; 2],
    },
    NameLamp {
        cell: usize,
        name: String,
    },
    RemoveLamp {
        cell: usize,
    },
    /// Takes out all lamps but one, to begin a drawing afresh.
    ClearLamps,
    /// Links two lamps, or parts them.
    Link {
        cells: [usize; 2],
    },
    /// Lists the switches, so that each can be wired by itself.
    ListSwitches,
    /// Puts a switch on each lamp again.
    SeatSwitches,
    /// Adds a switch that flips one lamp.
    AddSwitch {
        cell: usize,
    },
    NameSwitch {
        switch: usize,
        name: String,
    },
    RemoveSwitch {
        switch: usize,
    },
    /// Has a listed switch flip a lamp, or no longer.
    Wire {
        switch: usize,
        cell: usize,
    },
}

/// The boards that cards refer to, in the order of their first cards.
pub fn bases_of(draft: &Draft) -> Vec<&BaseBoard> {
    let mut seen = std::collections::BTreeSet::new();
    draft.cards.iter().map(|card| &card.face.base).filter(|base| seen.insert(&base.name)).collect()
}

impl Manuscript {
    /// Changes the board that cards call by this name, and notes what that did to them. An edition without it
    /// stays as it is.
    pub fn edit_board(
        &self,
        name: Option<&str>,
        edit: &BoardEdit,
        notes: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let bases = bases_of(self.draft());
        let Some(old) = bases.into_iter().find(|base| base.name.as_deref() == name) else {
            return Ok(self.clone());
        };
        let redrawn = self.redraw(&old.board, edit)?;
        let mut document = self.document_with_cards()?;
        let base = BaseBoard {
            name: self.declare(&mut document, name, &redrawn.board),
            board: redrawn.board.clone(),
        };
        let is_same_game = redrawn.is_same_game(&old.board);
        let mut faces = self.draft().cards.iter().map(|card| &card.face);
        let has_switchboards = faces.any(|face| face.base.name == old.name && face.board.is_switchboard());
        if is_same_game && !has_switchboards && base.name == old.name && redrawn.has_names_of(&old.board) {
            return self.rewritten(document);
        }
        let (mut has_changed, mut damaged) = (false, Vec::new());
        let cards = self.draft().cards.iter().zip(self.draft().labels());
        for (table, (card, label)) in cards_in(&mut document).iter_mut().zip(cards) {
            if card.face.base.name != old.name {
                continue;
            }
            let carried = DraftCard { face: redrawn.carry(&card.face, &base)?, ..card.clone() };
            damaged.extend(has_lost_a_part(&card.face, &carried.face).then_some(label));
            if is_same_game && is_same_puzzle(&card.face, &carried.face) {
                self.respell_puzzle(table, &carried);
            } else {
                self.write_puzzle(table, &carried);
                has_changed = true;
            }
        }
        notes.extend(has_changed.then(|| note_on_new_game(&damaged)));
        self.rewritten(document)
    }

    /// Writes a board in place of the one of this name, and says what cards must call it now.
    pub(super) fn declare(
        &self,
        document: &mut DocumentMut,
        name: Option<&str>,
        board: &Board,
    ) -> Option<Arc<str>> {
        let written = parsed(&write::named_board("new", board, self.folder()));
        let written = written["boards"]["new"].as_table().expect("the writer makes a table");
        let Some(name) = name else {
            tables::copy_all(table_in(document, "board"), written);
            return None;
        };
        let declared = &self.draft().game.boards;
        let mut name = name.to_owned();
        if declared.find(&name).is_none() {
            if let Some(shorthand) = shorthand_of(board).filter(|_| board.is_whole()) {
                return Some(shorthand.into());
            }
            let mut names = (2..).map(|number| format!("board-{number}"));
            name = names.find(|name| declared.find(name).is_none()).expect("the numbers never run out");
        }
        tables::copy_all(table_in(table_in(document, "boards"), &name), written);
        Some(name.into())
    }

    fn redraw(&self, old: &Board, edit: &BoardEdit) -> Result<Redrawn, Error> {
        let mut sketch = Sketch::of(old);
        match edit {
            BoardEdit::Shape { shorthand: text } => {
                let new = shorthand(text)?.with_states(old.states());
                let has_a_toy = [&new, old].iter().any(|board| !board.target().is_dark());
                if new.geometry().grid().is_none() || sketch.grid.is_none() || has_a_toy {
                    return Ok(Redrawn::in_order(new));
                }
                sketch = regridded(&sketch, Sketch::of(&new));
            }
            BoardEdit::States { count } => {
                let states = read_states(&Value::Text(count.to_string()))?;
                let target = old
                    .clone()
                    .with_states(states)
                    .each_lamp(|lamp| usize::from(old.target().state(lamp)).min(states - 1));
                return Ok(Redrawn::in_order(old.clone().with_states(states).with_target(target)));
            }
            BoardEdit::Panel { lamps, seed } => {
                return Ok(Redrawn::in_order(invent(*lamps, *lamps, *seed)?.with_states(old.states())));
            }
            BoardEdit::Picture { file } => {
                sketch.set_free(old);
                sketch.picture = file.as_ref().map(|file| self.folder().join(file));
            }
            _ => change(&mut sketch, old, edit)?,
        }
        let switches = sketch.switches.iter().flatten();
        Ok(Redrawn {
            board: sketch.board()?.into(),
            origins: sketch.cells.iter().map(|cell| cell.origin).collect(),
            renamed: switches
                .filter_map(|switch| Some([switch.origin.clone()?, switch.name.clone()]))
                .collect(),
        })
    }
}

/// A new grid with the holes and the listed switches of an old one, at the same coordinates.
fn regridded(old: &Sketch, mut new: Sketch) -> Sketch {
    let [(before, _), (after, _)] = [old.grid, new.grid].map(|grid| grid.expect("both are grids"));
    for (index, cell) in new.cells.iter_mut().enumerate() {
        let (row, column) = (index / after.columns, index % after.columns);
        cell.origin = (row < before.rows && column < before.columns).then_some(row * before.columns + column);
        cell.is_hole = cell.origin.is_some_and(|origin| old.cells[origin].is_hole);
    }
    let moved = |old: &usize| new.cells.iter().position(|cell| cell.origin == Some(*old));
    new.switches = old.switches.as_ref().map(|switches| {
        let carried = switches.iter().map(|Listed { origin, name, cells }| Listed {
            origin: origin.clone(),
            name: name.clone(),
            cells: cells.iter().filter_map(moved).collect(),
        });
        carried.collect()
    });
    new
}

fn change(sketch: &mut Sketch, old: &Board, edit: &BoardEdit) -> Result<(), Problem> {
    match edit {
        BoardEdit::Hole { cell } if sketch.grid.is_some() => cell_in(sketch, *cell)?.is_hole ^= true,
        BoardEdit::Free => sketch.set_free(old),
        BoardEdit::ListSwitches => sketch.switches = Some(listed(old)),
        BoardEdit::SeatSwitches => (sketch.switches, sketch.links) = (None, links_of(old)),
        BoardEdit::AddSwitch { .. }
        | BoardEdit::NameSwitch { .. }
        | BoardEdit::RemoveSwitch { .. }
        | BoardEdit::Wire { .. } => rewire(sketch.switches.get_or_insert_with(|| listed(old)), edit)?,
        _ if sketch.grid.is_some() => {
            return Err(Problem::new(
                "the lamps of a grid keep their places",
                "cut a hole, or choose another shape",
            ));
        }
        _ => change_lamps(sketch, edit)?,
    }
    Ok(())
}

fn cell_in(sketch: &mut Sketch, cell: usize) -> Result<&mut Cell, Problem> {
    sketch.cells.get_mut(cell).ok_or_else(|| gone("lamp"))
}

fn change_lamps(sketch: &mut Sketch, edit: &BoardEdit) -> Result<(), Problem> {
    match edit {
        BoardEdit::AddLamp { place } => {
            let name = sketch.cells[0].name.as_ref().map(|_| free_lamp_name(&sketch.cells));
            let place = sketch.cells[0].place.and(*place);
            sketch.cells.push(Cell { name, place, ..Cell::default() });
        }
        BoardEdit::MoveLamp { cell, place } => cell_in(sketch, *cell)?.place = Some(*place),
        BoardEdit::NameLamp { cell, name } => {
            // Either all lamps have names, or none.
            for (unnamed, number) in sketch.cells.iter_mut().zip(1..) {
                unnamed.name.get_or_insert(format!("Lamp {number}"));
            }
            cell_in(sketch, *cell)?.name = Some(name.clone());
        }
        BoardEdit::RemoveLamp { cell } => {
            cell_in(sketch, *cell)?;
            sketch.remove(*cell);
        }
        BoardEdit::ClearLamps => sketch.clear(),
        BoardEdit::Link { cells: [a, b] } => {
            cell_in(sketch, *a.max(b))?;
            toggle(&mut sketch.links, [*a.min(b), *a.max(b)]);
        }
        _ => return Err(Problem::new("only a grid can have holes", "remove the lamp instead")),
    }
    Ok(())
}

fn free_lamp_name(cells: &[Cell]) -> String {
    let mut names = (cells.len() + 1..).map(|number| format!("Lamp {number}"));
    names
        .find(|name| cells.iter().all(|cell| cell.name.as_ref() != Some(name)))
        .expect("the numbers never run out")
}

fn rewire(switches: &mut Vec<Listed>, edit: &BoardEdit) -> Result<(), Problem> {
    let is_taken =
        |name: &str| switches.iter().any(|other| other.name.to_lowercase() == name.trim().to_lowercase());
    match edit {
        BoardEdit::AddSwitch { cell } => {
            let name = (0..).map(letters).find(|name| !is_taken(name)).expect("the letters never run out");
            switches.push(Listed { origin: None, name, cells: vec![*cell] });
        }
        BoardEdit::NameSwitch { name, .. } if is_taken(name) => {
            return Err(Problem::new(
                format!("there is a switch {} already", quoted(name)),
                "choose another name",
            ));
        }
        BoardEdit::NameSwitch { switch, name } => switch_in(switches, *switch)?.name.clone_from(name),
        BoardEdit::RemoveSwitch { switch } => switch_in(switches, *switch)?.cells.clear(),
        BoardEdit::Wire { switch, cell } => {
            let cells = &mut switch_in(switches, *switch)?.cells;
            if *cells == [*cell] {
                return Err(Problem::new(
                    "a switch must flip a lamp",
                    "wire another lamp first, or remove the switch",
                ));
            }
            toggle(cells, *cell);
        }
        _ => {}
    }
    Ok(())
}

fn switch_in(switches: &mut [Listed], switch: usize) -> Result<&mut Listed, Problem> {
    switches.get_mut(switch).ok_or_else(|| gone("switch"))
}
