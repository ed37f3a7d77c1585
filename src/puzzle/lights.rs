//! The state of a board.

use std::collections::BTreeMap;

use super::bits::LampSet;

/// The states of an ordinary lamp: OFF and ON.
pub const USUAL_STATES: usize = 2;

/// The state of every lamp, where 0 is OFF. How many states there are, and so what a press does, is for its board to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lights {
    on: LampSet,
    /// The state of each lamp up to the last that is ON, unless none is above 1.
    states: Option<Box<[u8]>>,
}

impl Lights {
    /// These lamps at 1, and all others OFF.
    pub fn only(on: LampSet) -> Self {
        Self { on, states: None }
    }

    /// A state for each lamp.
    pub fn of(states: &[u8]) -> Self {
        let on = LampSet::of(states.len(), (0..states.len()).filter(|&lamp| states[lamp] > 0));
        let last = on.last().filter(|_| states.iter().any(|&state| state > 1));
        Self { states: last.map(|last| states[..=last].into()), on }
    }

    /// The lamps that are not OFF.
    pub fn on(&self) -> &LampSet {
        &self.on
    }

    /// Whether a lamp is not OFF.
    pub fn is_on(&self, lamp: usize) -> bool {
        self.on.has(lamp)
    }

    /// The state of one lamp.
    pub fn state(&self, lamp: usize) -> u8 {
        match &self.states {
            Some(states) => states.get(lamp).copied().unwrap_or(0),
            None => u8::from(self.on.has(lamp)),
        }
    }

    /// The state of each of so many lamps.
    pub fn states(&self, lamps: usize) -> Vec<u8> {
        (0..lamps).map(|lamp| self.state(lamp)).collect()
    }

    /// The lamps in rising order, each as many times as its state.
    pub fn steps(&self) -> impl Iterator<Item = usize> + '_ {
        self.on.iter().flat_map(|lamp| std::iter::repeat_n(lamp, self.state(lamp).into()))
    }

    /// Each state above OFF that some lamp has, with those lamps.
    pub fn by_state(&self) -> impl Iterator<Item = (u8, LampSet)> {
        let mut groups = BTreeMap::new();
        for lamp in self.on.iter() {
            groups.entry(self.state(lamp)).or_insert_with(|| self.on.cleared()).flip(lamp);
        }
        groups.into_iter()
    }

    /// The states of all lamps, added up.
    pub fn total(&self) -> usize {
        if self.has_higher_states() { self.steps().count() } else { self.on.count() }
    }

    /// Whether any lamp is above 1.
    pub fn has_higher_states(&self) -> bool {
        self.states.is_some()
    }

    /// Whether all lamps are OFF.
    pub fn is_dark(&self) -> bool {
        self.on.is_empty()
    }

    /// The lamps that differ between two states.
    pub fn difference(&self, other: &Self) -> LampSet {
        let mut lamps = &self.on ^ &other.on;
        if self.has_higher_states() || other.has_higher_states() {
            self.on.iter().for_each(|lamp| lamps.set(lamp, self.state(lamp) != other.state(lamp)));
        }
        lamps
    }

    /// Flips some lamps of a board of two states.
    pub(super) fn flip(&mut self, lamps: &LampSet) {
        self.on ^= lamps;
    }
}
