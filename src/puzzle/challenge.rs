//! What a card asks for, and whether some presses do it.

use super::bits::Bits;
use super::board::Board;

/// What a card asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The lamps that are ON at first.
    pub start: Bits,
    /// The lamps that must be ON at the end.
    pub target: Bits,
    /// Whether only a lamp that is ON may be pressed.
    pub lit_only: bool,
}

/// Why some presses do not solve a puzzle.
#[derive(Debug, PartialEq)]
pub enum Miss {
    /// The press at this index is on a dark lamp, under LIT ONLY.
    DarkPress(usize),
    /// The presses end with these lamps ON.
    Ends(Bits),
}

impl Puzzle {
    /// The lamps in which START and TARGET differ.
    pub fn difference(&self) -> Bits {
        &self.start ^ &self.target
    }

    /// A value that two puzzles share exactly when they are twins. Free play depends on the
    /// difference alone; LIT ONLY depends on both patterns.
    pub fn identity(&self) -> Puzzle {
        if self.lit_only {
            return self.clone();
        }
        Puzzle { start: self.difference(), target: self.target.cleared(), lit_only: false }
    }

    /// Whether the rules allow this press while `lamps` are ON.
    pub fn allows(&self, lamps: &Bits, switch: usize) -> bool {
        !self.lit_only || lamps.has(switch)
    }

    /// Judges presses by making them.
    pub fn replay(&self, board: &Board, presses: &[usize]) -> Result<(), Miss> {
        let mut lamps = self.start.clone();
        for (index, &switch) in presses.iter().enumerate() {
            if !self.allows(&lamps, switch) {
                return Err(Miss::DarkPress(index));
            }
            lamps ^= board.flips(switch);
        }
        if lamps == self.target { Ok(()) } else { Err(Miss::Ends(lamps)) }
    }
}
