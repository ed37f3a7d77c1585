//! The state of a board.

use super::bits::LampSet;

/// The state of every lamp. It is no mere set: a press changes it, and a set says which lamps do.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lights(LampSet);

impl Lights {
    /// These lamps ON, and all others OFF.
    pub fn only(on: LampSet) -> Self {
        Self(on)
    }

    /// The lamps that are ON.
    pub fn on(&self) -> &LampSet {
        &self.0
    }

    /// Whether a lamp is ON.
    pub fn is_on(&self, lamp: usize) -> bool {
        self.0.has(lamp)
    }

    /// Whether all lamps are OFF.
    pub fn is_dark(&self) -> bool {
        self.0.is_empty()
    }

    /// Flips some lamps.
    pub fn flip(&mut self, lamps: &LampSet) {
        self.0 ^= lamps;
    }

    /// The state with some lamps flipped.
    pub fn flipped(&self, lamps: &LampSet) -> Self {
        Self(&self.0 ^ lamps)
    }

    /// The lamps that differ between two states.
    pub fn difference(&self, other: &Self) -> LampSet {
        &self.0 ^ &other.0
    }

    /// How many lamps differ between two states.
    pub fn distance(&self, other: &Self) -> usize {
        self.0.distance(&other.0)
    }
}
