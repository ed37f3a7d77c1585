//! A card's puzzle in cells and names, which stay the same when its board gains or loses a lamp.

use super::riddle::with_decoys;
use crate::draft::Face;
use crate::error::Problem;
use crate::puzzle::{Board, LampSet, Lights, SwitchSet};
use crate::read::board::{Changes, allow_rule, variant};
use crate::solve::Linear;

pub(super) struct Marks {
    /// A cell stands here as many times as its lamp's state.
    pub start: Vec<usize>,
    pub target: Vec<usize>,
    /// Those that the card adds to its base.
    pub holes: Vec<usize>,
    pub jammed: Vec<String>,
    pub switch_cells: Vec<usize>,
    /// Each with the cell of its switch.
    pub letters: Vec<(usize, char)>,
}

impl Marks {
    pub fn of(face: &Face) -> Self {
        let (own, base) = (face.board.geometry(), face.base.board.geometry());
        let cells = |lights: &Lights| lights.steps().map(|lamp| own.cell(lamp)).collect();
        let letters = face.letters.as_deref().unwrap_or_default().chars();
        Self {
            start: cells(&face.puzzle.start),
            target: cells(&face.puzzle.target),
            holes: own.holes().into_iter().filter(|&cell| base.lamp_in(cell).is_some()).collect(),
            jammed: face.board.jammed_names().into_iter().map(String::from).collect(),
            switch_cells: own.switch_cells().into(),
            letters: own.switch_cells().iter().copied().zip(letters).collect(),
        }
    }

    /// The card with these marks on its base. Those that have no place there are dropped, and so is such a rule.
    pub fn put_on(&self, face: &Face) -> Result<Face, Problem> {
        let board = variant(&face.base.board, &self.changes_to(&face.base.board)?)?;
        let mut puzzle = face.puzzle.clone();
        puzzle.start = lights_in(&board, &self.start);
        puzzle.target = lights_in(&board, &self.target);
        puzzle.rule = allow_rule(&board, puzzle.rule).unwrap_or_default();
        let letters = face.letters.as_deref().filter(|_| board.is_switchboard() && !board.has_more_states());
        let letters = letters.map(|old| self.letters_on(&board, old));
        Ok(Face { board: board.into(), puzzle, letters, ..face.clone() })
    }

    fn changes_to(&self, base: &Board) -> Result<Changes, Problem> {
        let holes = lamps_in(base, &self.holes);
        let uncut = self.switch_cells.iter().copied().filter(|cell| !self.holes.contains(cell));
        let switch_cells = lamps_in(base, &Vec::from_iter(uncut));
        if switch_cells.is_empty() {
            if base.lacks_switch_cells() {
                return Err(Problem::new("the puzzle would have no switch left", "keep at least one"));
            }
            let jammed = self.jammed.iter().filter_map(|name| base.switch_named(name)).collect();
            return Ok(Changes { holes, jammed, switch_cells });
        }
        if switch_cells.count() + holes.count() == base.lamps() {
            return Err(Problem::new("the puzzle would have no lamp left", "keep at least one"));
        }
        Ok(Changes { holes, jammed: Vec::new(), switch_cells })
    }

    /// Each switch keeps its letter, and a new one gets a decoy.
    fn letters_on(&self, board: &Board, old: &str) -> String {
        let letter_in = |cell: &usize| self.letters.iter().find(|(own, _)| own == cell).map(|pair| pair.1);
        with_decoys(board.geometry().switch_cells().iter().map(letter_in).collect(), old)
    }
}

pub(super) fn lamps_in(board: &Board, cells: &[usize]) -> LampSet {
    let lamps = 0..board.lamps();
    LampSet::of(board.lamps(), lamps.filter(|&lamp| cells.contains(&board.geometry().cell(lamp))))
}

/// A lamp whose state a board does not have is at its last.
fn lights_in(board: &Board, cells: &[usize]) -> Lights {
    let count = |lamp| cells.iter().filter(|&&cell| cell == board.geometry().cell(lamp)).count();
    board.each_lamp(|lamp| count(lamp).min(board.states() - 1))
}

/// Whether a card aims for all lamps ON, which it goes on doing when it gains a lamp.
pub(super) fn aims_for_all(face: &Face) -> bool {
    face.puzzle.target == face.board.each_lamp(|_| 1)
}

/// A card on a changed board, with its lamps set so that the old answer solves it, as far as that answer's switches
/// are still there. `moved` tells where a cell has gone. A card that had no answer, or more states, keeps its lamps.
pub(super) fn with_answer_of(old: &Face, mut new: Face, moved: impl Fn(usize) -> Option<usize>) -> Face {
    if old.board.has_more_states() {
        return new;
    }
    let linear = Linear::new(&old.board);
    let Ok(mut key) = linear.any_key(&old.puzzle.difference()) else { return new };
    let heir = |switch: usize| {
        let cell = moved(old.board.cell_of(switch)?)?;
        (0..new.board.switches().len()).find(|&other| new.board.cell_of(other) == Some(cell))
    };
    let heirs: Vec<_> = (0..old.board.switches().len()).map(heir).collect();
    // Of several answers, one that loses no press leaves the lamps as they are.
    let cost = |key: &SwitchSet| (key.iter().filter(|&switch| heirs[switch].is_none()).count(), key.count());
    for quiet in linear.quiet() {
        let other = &key ^ quiet;
        if cost(&other) < cost(&key) {
            key = other;
        }
    }
    let presses: Vec<_> = key.iter().filter_map(|switch| heirs[switch]).collect();
    new.puzzle.start = new.board.before(&new.puzzle.target, &presses);
    new
}
