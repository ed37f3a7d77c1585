//! What a card asks for, and whether some presses do it.

use std::sync::Arc;

use super::bits::LampSet;
use super::board::Board;
use super::lights::Lights;
use super::rule::Rule;

/// What a card asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The lamps at first.
    pub start: Lights,
    /// The lamps as they must be at the end.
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
        Self { board: self.board.clone(), puzzle: self.puzzle.identity(&self.board) }
    }
}

/// Why some presses do not solve a puzzle.
#[derive(Debug, PartialEq)]
pub enum Miss {
    /// The press at this index is on a lamp that the rule does not allow.
    ForbiddenPress(usize),
    /// The press at this index is on a jammed switch.
    JammedPress(usize),
    /// The presses end with these lamps.
    Ends(Lights),
}

impl Puzzle {
    /// The puzzle of turning some lamps OFF, in free play.
    pub fn to_dark(on: LampSet) -> Self {
        Self { target: Lights::only(on.cleared()), start: Lights::only(on), rule: Rule::Free }
    }

    /// The puzzle that some presses turn dark, in free play.
    pub fn darkened_by(board: &Board, presses: &[usize]) -> Self {
        Self { start: board.before(&board.dark(), presses), target: board.dark(), rule: Rule::Free }
    }

    /// Whether a file must give its TARGET, so that it is read alike whether or not the board's own is known.
    pub fn states_its_target(&self, board: &Board) -> bool {
        !self.target.is_dark() || !board.target().is_dark()
    }

    /// The lamps in which START and TARGET differ.
    pub fn difference(&self) -> LampSet {
        self.start.difference(&self.target)
    }

    /// How many flips each lamp needs.
    pub fn gap(&self, board: &Board) -> Lights {
        board.gap(&self.start, &self.target)
    }

    /// A value that two puzzles of a board share exactly when they are twins. Free play depends on the
    /// gap alone; a rule with an order depends on both patterns.
    pub fn identity(&self, board: &Board) -> Puzzle {
        if self.rule.is_ordered() {
            return self.clone();
        }
        Self { start: board.gap(&self.target, &self.start), target: board.dark(), rule: Rule::Free }
    }

    /// Whether the rules allow a press on these lamps, after so many others have been made.
    pub fn allows(&self, board: &Board, lamps: &Lights, made: usize, switch: usize) -> bool {
        let is_so = |wants_on| board.seat(switch).is_some_and(|lamp| lamps.is_on(lamp) == wants_on);
        !board.is_jammed(switch) && self.rule.wants_on(made).is_none_or(is_so)
    }

    /// The names of a key's presses for a reader: one by one where order matters, and else tallied.
    pub fn told(&self, board: &Board, key: &[usize]) -> Vec<String> {
        if self.rule.is_ordered() { board.owned_names(key) } else { board.tallied(key) }
    }

    /// Judges presses by making them.
    pub fn replay(&self, board: &Board, presses: &[usize]) -> Result<(), Miss> {
        let mut lamps = self.start.clone();
        for (index, &switch) in presses.iter().enumerate() {
            if board.is_jammed(switch) {
                return Err(Miss::JammedPress(index));
            }
            if !self.allows(board, &lamps, index, switch) {
                return Err(Miss::ForbiddenPress(index));
            }
            board.press(&mut lamps, switch);
        }
        if lamps == self.target { Ok(()) } else { Err(Miss::Ends(lamps)) }
    }
}
