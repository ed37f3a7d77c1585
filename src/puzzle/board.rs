//! A board: its lamps, and which of them each switch flips.

use rustc_hash::FxHashMap;

use super::bits::LampSet;
use super::grid::{Grid, Pattern};
use super::lights::Lights;

/// A named switch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The name as written.
    pub name: String,
    /// The lamps that a press flips.
    pub flips: LampSet,
}

/// Lamps and their wiring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    lamps: usize,
    switches: Vec<Switch>,
    grid: Option<Grid>,
    pattern: Option<Pattern>,
    by_name: FxHashMap<String, usize>,
}

impl Board {
    /// A board whose switches are listed one by one; its lamps may stand in a grid.
    pub fn listed(lamps: usize, grid: Option<Grid>, switches: Vec<Switch>) -> Self {
        let by_name =
            switches.iter().enumerate().map(|(i, switch)| (switch.name.to_lowercase(), i)).collect();
        Self { lamps, switches, grid, pattern: None, by_name }
    }

    /// A grid on which switch `i` sits on lamp `i`.
    pub fn patterned(grid: Grid, pattern: Pattern) -> Self {
        let switch = |lamp| Switch { name: grid.coordinate(lamp), flips: grid.flips(pattern, lamp) };
        let switches = (0..grid.lamps()).map(switch).collect();
        Self { pattern: Some(pattern), ..Self::listed(grid.lamps(), Some(grid), switches) }
    }

    /// The number of lamps.
    pub fn lamps(&self) -> usize {
        self.lamps
    }

    /// The switches in the order written.
    pub fn switches(&self) -> &[Switch] {
        &self.switches
    }

    /// The lamps that a switch flips.
    pub fn flips(&self, switch: usize) -> &LampSet {
        &self.switches[switch].flips
    }

    /// The shape, if the lamps stand in a grid.
    pub fn grid(&self) -> Option<Grid> {
        self.grid
    }

    /// The pattern, if each switch sits on a lamp. LIT ONLY needs one.
    pub fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }

    /// Whether this is the keychain's wiring, for which chasing and the odd-cross rule hold.
    pub fn is_keychain(&self) -> bool {
        self.grid == Some(Grid { rows: 4, columns: 4, wrap: true }) && self.pattern == Some(Pattern::Plus)
    }

    /// All lamps OFF.
    pub fn dark(&self) -> Lights {
        Lights::only(self.no_lamps())
    }

    /// The empty set of its lamps.
    pub fn no_lamps(&self) -> LampSet {
        LampSet::none(self.lamps)
    }

    /// Finds a switch by name, in any letter case.
    pub fn switch_named(&self, name: &str) -> Option<usize> {
        self.by_name.get(&name.to_lowercase()).copied()
    }

    /// The names of some presses.
    pub fn names(&self, presses: &[usize]) -> Vec<&str> {
        presses.iter().map(|&switch| self.switches[switch].name.as_str()).collect()
    }

    /// What players call a lamp: its coordinate on a grid, else its number.
    pub fn lamp_name(&self, lamp: usize) -> String {
        self.grid.map_or_else(|| (lamp + 1).to_string(), |grid| grid.coordinate(lamp))
    }

    /// Lamps as a list to read aloud, or `NONE`.
    pub fn list(&self, lamps: &LampSet) -> String {
        let names: Vec<_> = lamps.iter().map(|lamp| self.lamp_name(lamp)).collect();
        if names.is_empty() { "NONE".into() } else { names.join(", ") }
    }

    /// For each lamp, the switches that flip it.
    pub fn switches_by_lamp(&self) -> Vec<Vec<usize>> {
        let mut by_lamp = vec![Vec::new(); self.lamps];
        for (index, switch) in self.switches.iter().enumerate() {
            switch.flips.iter().for_each(|lamp| by_lamp[lamp].push(index));
        }
        by_lamp
    }

    /// The lamps after each of some presses.
    pub fn trace<'a>(
        &'a self,
        start: &Lights,
        presses: &'a [usize],
    ) -> impl Iterator<Item = Lights> + use<'a> {
        presses.iter().scan(start.clone(), |lamps, &switch| {
            lamps.flip(self.flips(switch));
            Some(lamps.clone())
        })
    }

    /// The lamps that some presses change in all.
    pub fn effect(&self, presses: &[usize]) -> LampSet {
        let mut changed = self.no_lamps();
        for &switch in presses {
            changed ^= self.flips(switch);
        }
        changed
    }
}
