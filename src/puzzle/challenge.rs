//! What a card asks for, and whether some presses do it.

use std::sync::Arc;

use super::bits::LampSet;
use super::board::Board;
use super::lights::Lights;
use super::rule::Rule;

/// What a card asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The lamps that are ON at first.
    pub start: Lights,
    /// The lamps that must be ON at the end.
    pub target: Lights,
    /// Which presses are allowed.
    pub rule: Rule,
}

/// A puzzle on its board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Posed {
    /// The board.
    pub board: Arc<Board>,
    /// The puzzle.
    pub puzzle: Puzzle,
}

impl Posed {
    /// A value that two puzzles share exactly when they are twins.
    pub fn identity(&self) -> Self {
        Self { board: self.board.clone(), puzzle: self.puzzle.identity() }
    }
}

/// Why some presses do not solve a puzzle.
#[derive(Debug, PartialEq)]
pub enum Miss {
    /// The press at this index is on a dark lamp, under LIT ONLY.
    DarkPress(usize),
    /// The press at this index is on a jammed switch.
    JammedPress(usize),
    /// The presses end with these lamps ON.
    Ends(Lights),
}

impl Puzzle {
    /// The puzzle of turning some lamps OFF, in free play.
    pub fn to_dark(on: LampSet) -> Self {
        Self { target: Lights::only(on.cleared()), start: Lights::only(on), rule: Rule::Free }
    }

    /// The lamps in which START and TARGET differ.
    pub fn difference(&self) -> LampSet {
        self.start.difference(&self.target)
    }

    /// A value that two puzzles share exactly when they are twins. Free play depends on the
    /// difference alone; a rule with an order depends on both patterns.
    pub fn identity(&self) -> Puzzle {
        if self.rule.is_ordered() {
            return self.clone();
        }
        Self::to_dark(self.difference())
    }

    /// Whether the rules allow this press while `lamps` are ON.
    pub fn allows(&self, board: &Board, lamps: &Lights, switch: usize) -> bool {
        !board.is_jammed(switch) && self.rule.allows(board, lamps, switch)
    }

    /// Judges presses by making them.
    pub fn replay(&self, board: &Board, presses: &[usize]) -> Result<(), Miss> {
        let mut lamps = self.start.clone();
        for (index, &switch) in presses.iter().enumerate() {
            if board.is_jammed(switch) {
                return Err(Miss::JammedPress(index));
            }
            if !self.allows(board, &lamps, switch) {
                return Err(Miss::DarkPress(index));
            }
            lamps.flip(board.flips(switch));
        }
        if lamps == self.target { Ok(()) } else { Err(Miss::Ends(lamps)) }
    }
}
