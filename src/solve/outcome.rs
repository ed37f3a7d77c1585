//! The solver's verdicts.

use crate::puzzle::{LampSet, Lights};

/// The first shortest key in switch order.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The presses. Their number is the minimum.
    pub key: Vec<usize>,
    /// How many sets of switches are as short; `None` where order matters, or if too many to count.
    pub count: Option<u64>,
}

/// The largest whole number that every JSON reader holds exactly.
pub(super) const EXACT_IN_JSON: u64 = 1 << 53;

impl Solution {
    /// The count, unless a reader of JSON could get it wrong.
    pub fn exact_count(&self) -> Option<u64> {
        self.count.filter(|&count| count <= EXACT_IN_JSON)
    }
}

/// Why no presses solve a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Every switch flips an even number of these lamps, yet an odd number must change.
    Parity(LampSet),
    /// With more states: if each lamp's state counts as often as its weight says, every press adds a multiple of
    /// `modulus` to their sum, yet START and TARGET leave different remainders.
    Remainder {
        /// A weight for each lamp.
        weights: Lights,
        /// It divides the number of states.
        modulus: usize,
    },
    /// The first press among these lamps must be on one that is ON, and all are OFF at START.
    NoFirstPress(LampSet),
    /// LIT ONLY: these lamps are wired to no others, must change, and are all ON at TARGET.
    NoLastPress(LampSet),
    /// TOGGLE: all lamps are alike at TARGET, which settles whose turn the last press is, and every switch flips an
    /// odd number of these lamps, which settles that it is the other's.
    WrongTurn(LampSet),
    /// A search of every position found no order that the rule allows.
    NoLegalOrder,
}

impl Obstacle {
    /// The lamps that it speaks of, each with its weight.
    pub fn marked(&self) -> Option<Lights> {
        match self {
            Self::Parity(lamps)
            | Self::NoFirstPress(lamps)
            | Self::NoLastPress(lamps)
            | Self::WrongTurn(lamps) => Some(Lights::only(lamps.clone())),
            Self::Remainder { weights, .. } => Some(weights.clone()),
            Self::NoLegalOrder => None,
        }
    }

    /// What those lamps add up to in a pattern.
    pub fn sum(&self, lights: &Lights) -> usize {
        let weights = self.marked();
        weights.iter().flat_map(Lights::steps).map(|lamp| usize::from(lights.state(lamp))).sum()
    }
}

/// What is known when a search meets its limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// No key is shorter.
    pub lower: usize,
    /// The length of a key that was found.
    pub upper: Option<usize>,
}

/// The solver's verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The minimum is proved.
    Solved(Solution),
    /// It is proved that there is no key.
    Unsolvable(Obstacle),
    /// The limit was met first.
    Unproven(Bounds),
}

impl Outcome {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }

    /// The word for this verdict in JSON.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Unsolvable(_) => "unsolvable",
            Self::Unproven(_) => "unproven",
        }
    }
}
