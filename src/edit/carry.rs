//! Carrying a card over to its changed board.

use std::sync::Arc;

use super::marks::{Marks, aims_for_all, with_answer_of};
use crate::draft::{BaseBoard, Face};
use crate::error::{Problem, and_list};
use crate::puzzle::Board;

/// A note names this many puzzles, and counts the others.
const MOST_NAMED: usize = 12;

/// A board after a change.
pub(super) struct Redrawn {
    pub board: Arc<Board>,
    /// For each cell, the one that it was.
    pub origins: Vec<Option<usize>>,
    /// The old and the new name of each listed switch.
    pub renamed: Vec<[String; 2]>,
}

impl Redrawn {
    /// A board of another kind, whose lamps take over from the old ones by their numbers.
    pub fn in_order(board: Board) -> Self {
        let origins = (0..board.geometry().cell_count()).map(Some).collect();
        Self { board: board.into(), origins, renamed: Vec::new() }
    }

    /// Whether it has the old lamps and switches, in their order and wired alike. Names and places may differ.
    pub fn is_same_game(&self, old: &Board) -> bool {
        let new = &self.board;
        let is_kept = |lamp| self.origins[new.geometry().cell(lamp)] == Some(old.geometry().cell(lamp));
        (new.lamps(), new.states(), new.switches().len()) == (old.lamps(), old.states(), old.switches().len())
            && (0..new.lamps()).all(is_kept)
            && new.switches().iter().zip(old.switches()).all(|(a, b)| a.flips == b.flips)
    }

    /// Whether a card can go on calling the lamps and switches of the same game as it did.
    pub fn has_names_of(&self, old: &Board) -> bool {
        let [new_lamps, old_lamps] = [self.board.geometry(), old.geometry()];
        self.board.switches() == old.switches()
            && self.board.target() == old.target()
            && new_lamps.given_names() == old_lamps.given_names()
            && new_lamps.has_outline_of(old_lamps)
    }

    fn cell_from(&self, old: usize) -> Option<usize> {
        self.origins.iter().position(|origin| *origin == Some(old))
    }

    /// What an old switch is called now: by the list, or else by the lamp that it sat on.
    fn switch_from(&self, old: &Board, name: &str) -> Option<String> {
        if let Some([_, new]) = self.renamed.iter().find(|[origin, _]| origin == name) {
            return Some(new.clone());
        }
        let cell = self.cell_from(old.geometry().cell(old.seat(old.switch_named(name)?)?))?;
        let mut switches = self.board.switches().iter();
        let seated =
            switches.find(|switch| switch.lamp.is_some_and(|lamp| self.board.geometry().cell(lamp) == cell));
        seated.map(|switch| switch.name.clone())
    }

    /// A card on the new board, with the lamps, switches, holes and jams that still have a place.
    pub fn carry(&self, face: &Face, base: &BaseBoard) -> Result<Face, Problem> {
        let old = Marks::of(face);
        let cells = |cells: &[usize]| cells.iter().filter_map(|&cell| self.cell_from(cell)).collect();
        let mut marks = Marks {
            start: cells(&old.start),
            target: cells(&old.target),
            holes: if self.board.geometry().grid().is_some() { cells(&old.holes) } else { Vec::new() },
            jammed: old.jammed.iter().filter_map(|name| self.switch_from(&face.base.board, name)).collect(),
            switch_cells: cells(&old.switch_cells),
            letters: old
                .letters
                .iter()
                .filter_map(|&(cell, sign)| Some((self.cell_from(cell)?, sign)))
                .collect(),
        };
        let (was, is) = (&face.base.board, &self.board);
        if face.puzzle.target == face.board.carried(was.target(), was) && is.target() != was.target() {
            marks.target = is.target().steps().map(|lamp| is.geometry().cell(lamp)).collect();
        } else if aims_for_all(face) {
            marks.target = (0..self.origins.len()).collect();
        }
        let moved = Face { base: base.clone(), ..face.clone() };
        if face.board.is_switchboard() {
            let carried = self.switchboard(marks, &moved)?;
            return Ok(with_answer_of(face, carried, |cell| self.cell_from(cell)));
        }
        // On a smaller board, its holes and jams may leave nothing to press.
        marks
            .put_on(&moved)
            .or_else(|_| Marks { holes: Vec::new(), jammed: Vec::new(), ..marks }.put_on(&moved))
    }

    /// A switchboard stays one. If a smaller board leaves it only lamps or only switches, it begins again with one switch.
    fn switchboard(&self, marks: Marks, face: &Face) -> Result<Face, Problem> {
        if !self.board.can_be_a_switchboard() {
            let cause =
                "switchboards need rows and columns, a honeycomb or a triangle, with the usual wiring";
            return Err(Problem::new(cause, "choose another kind of puzzle under “Basics” first"));
        }
        match marks.put_on(face) {
            Ok(carried) if carried.board.is_switchboard() => Ok(carried),
            _ => Marks { holes: Vec::new(), switch_cells: vec![self.board.geometry().cell(0)], ..marks }
                .put_on(face),
        }
    }
}

/// Whether a card that was carried to the same game is still its old puzzle. Under LIT ONLY, seats matter too.
pub(super) fn is_same_puzzle(before: &Face, after: &Face) -> bool {
    // Two patterns may wire a whole board alike, and differ once it has switch cells.
    if before.board.is_switchboard() {
        return before.board.switches() == after.board.switches() && before.puzzle == after.puzzle;
    }
    let seats = |face: &Face| Vec::from_iter(face.board.switches().iter().map(|switch| switch.lamp));
    !has_lost_a_part(before, after) && (!before.puzzle.rule.is_ordered() || seats(before) == seats(after))
}

/// Whether a card has fewer lit lamps, switch cells, holes or jams than it had, or no longer its rule.
pub(super) fn has_lost_a_part(before: &Face, after: &Face) -> bool {
    let parts = |face: &Face| {
        let Marks { start, target, holes, jammed, switch_cells, .. } = Marks::of(face);
        // "All lamps ON" is the same aim with fewer lamps.
        let aim = if aims_for_all(face) { usize::MAX } else { target.len() };
        // A switchboard's lamps follow its answer, so it is no loss if fewer shine.
        let lit = if face.board.is_switchboard() { 0 } else { start.len() };
        [lit, aim, switch_cells.len(), holes.len(), jammed.len(), usize::from(face.puzzle.rule.is_ordered())]
    };
    parts(before).into_iter().zip(parts(after)).any(|(had, has)| has < had)
}

/// Tells that a board plays otherwise, and which of its puzzles have lost a part.
pub(super) fn note_on_new_game(damaged: &[String]) -> String {
    let changed = "The board plays otherwise now, so its puzzles have changed.";
    let mut names: Vec<_> = damaged.iter().take(MOST_NAMED).cloned().collect();
    names.extend((damaged.len() > MOST_NAMED).then(|| format!("{} more", damaged.len() - MOST_NAMED)));
    match names.len() {
        0 => changed.into(),
        count => format!(
            "{changed} {} {} also lost a lit lamp, a switch, a hole, a jam or a rule. Undo brings that back.",
            if count == 1 { "Puzzle" } else { "Puzzles" },
            and_list(&names)
        ),
    }
}
