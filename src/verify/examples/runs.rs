//! What a reader can take from printed presses.
//!
//! An example shows the lamps after each press, so any run of its presses is a solved puzzle too. A reader can
//! make that run anywhere on any board that has the same rule, and will know the whole example in a mirror.

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Copier, IndexSet, LampSet, Puzzle};

/// A card of PAR 1 has no secret: the switch reference shows its key.
pub const LEAST_SECRET_PAR: usize = 2;

/// The search for a legal order is complete for runs of up to 16 presses, which have this many subsets.
const MOST_SUBSETS: usize = 1 << 16;

/// Where printed presses are taken to count.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// On any board, and anywhere on it.
    Anywhere,
    /// By name alone, on boards of one outline. A record does not list its examples, and those of the released
    /// versions were chosen so.
    SameOutline,
    /// As `Anywhere`, and by name on every board, as when an edition's one board has changed since.
    EveryBoard,
}

/// Takes some presses on a board, and the lamps that they change in all.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&[usize], &LampSet);

/// A board on which a reader tries what is printed.
pub(super) struct Trial<'a> {
    pub board: &'a Board,
    copier: Copier<'a>,
}

impl<'a> Trial<'a> {
    pub fn on(board: &'a Board) -> Self {
        Self { board, copier: Copier::onto(board) }
    }

    /// Visits some presses taken all together, if they can be made here under their names.
    pub fn visit_whole(&self, shown_on: &Board, presses: &[usize], scope: Scope, visit: Visitor) {
        let copy = self.by_name(shown_on, presses, scope);
        if copy.len() == presses.len() {
            visit(&copy, &self.board.effect(&copy));
        }
    }

    /// Visits all that an example solves here. Some of it comes more than once.
    pub fn visit_runs(&self, shown_on: &Board, presses: &[usize], scope: Scope, visit: Visitor) {
        for first in 0..presses.len() {
            self.visit_beginnings(&self.by_name(shown_on, &presses[first..], scope), 1, visit);
        }
        if scope == Scope::SameOutline || presses.len() < LEAST_SECRET_PAR {
            return;
        }
        for first in 0..presses.len() - 1 {
            for copy in self.copier.shifted(shown_on, &presses[first..]) {
                self.visit_beginnings(&copy, LEAST_SECRET_PAR, visit);
            }
        }
        // A turned copy gives a card away only by its picture, so no edge may cut that otherwise.
        let changes = shown_on.effect(presses).count();
        for copy in self.copier.turned(shown_on, presses) {
            let effect = self.board.effect(&copy);
            if effect.count() == changes {
                visit(&copy, &effect);
            }
        }
    }

    fn by_name(&self, shown_on: &Board, presses: &[usize], scope: Scope) -> Vec<usize> {
        if scope == Scope::EveryBoard || self.board.is_kin_of(shown_on) {
            self.copier.by_name(shown_on, presses)
        } else if scope == Scope::Anywhere {
            self.copier.by_name_and_effect(shown_on, presses)
        } else {
            Vec::new()
        }
    }

    /// Visits the first presses of some, from the `shortest` run on.
    fn visit_beginnings(&self, presses: &[usize], shortest: usize, visit: Visitor) {
        let mut effect = self.board.no_lamps();
        for (length, &switch) in (1..).zip(presses) {
            effect ^= self.board.flips(switch);
            if length >= shortest {
                visit(&presses[..length], &effect);
            }
        }
    }
}

/// Whether the puzzle's rules allow all these presses in some order. A reader who has the right
/// presses will soon find that order. A search that grows too large ends in yes, the safe answer.
pub(super) fn has_legal_order(board: &Board, puzzle: &Puzzle, presses: &[usize]) -> bool {
    if !puzzle.lit_only {
        return true;
    }
    let mut seen = FxHashSet::default();
    let mut open = vec![(IndexSet::none(presses.len()), puzzle.start.clone())];
    while let Some((made, lamps)) = open.pop() {
        if made.count() == presses.len() || seen.len() > MOST_SUBSETS {
            return true;
        }
        for (index, &switch) in presses.iter().enumerate() {
            if made.has(index) || !puzzle.allows(board, &lamps, switch) {
                continue;
            }
            let mut next = made.clone();
            next.flip(index);
            if seen.insert(next.clone()) {
                open.push((next, lamps.flipped(board.flips(switch))));
            }
        }
    }
    false
}
