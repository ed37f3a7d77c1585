//! A board: its lamps, and which of them each switch flips.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bits::{LampSet, SwitchSet};
use super::geometry::Geometry;
use super::grid::{Grid, Pattern};
use super::lights::Lights;

/// A named switch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Switch {
    /// The name as written.
    pub name: String,
    /// The lamps that a press flips.
    pub flips: LampSet,
    /// The lamp that it sits on, if any.
    pub lamp: Option<usize>,
}

/// Where a board's switches come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wiring {
    /// Each was written down.
    Listed,
    /// One is in each cell of a grid, or on a switchboard in some.
    Pattern(Pattern),
    /// The same, and each flips the lamps that are linked to its cell.
    Links,
}

/// Lamps and their wiring.
///
/// A switch is known by its index. The jammed ones come after all that work, so a solver never sees them,
/// and a key can still name one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// A hash of the other fields, so that boards are quick to tell apart.
    fingerprint: u64,
    geometry: Arc<Geometry>,
    wiring: Wiring,
    switches: Vec<Switch>,
    working: usize,
    by_name: FxHashMap<String, usize>,
    has_spaced_names: bool,
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl Board {
    pub(super) fn new(
        geometry: Arc<Geometry>,
        wiring: Wiring,
        switches: Vec<Switch>,
        working: usize,
    ) -> Self {
        let by_name =
            switches.iter().enumerate().map(|(index, switch)| (switch.name.to_lowercase(), index)).collect();
        let fingerprint = FxBuildHasher.hash_one((&geometry, wiring, &switches, working));
        let has_spaced_names = switches.iter().any(|switch| switch.name.contains(' '));
        Self { fingerprint, geometry, wiring, switches, working, by_name, has_spaced_names }
    }

    /// A board whose switches are listed by name. One that has a lamp's name sits on that lamp, and so
    /// does one that has the number of an unnamed lamp.
    pub fn listed(geometry: Geometry, wiring: impl IntoIterator<Item = (String, LampSet)>) -> Self {
        let mut switches = Vec::new();
        for (name, flips) in wiring {
            let lamp = geometry.lamp_named(&name).or_else(|| numbered_lamp(&geometry, &name));
            switches.push(Switch { name, flips, lamp });
        }
        let working = switches.len();
        Self::new(geometry.into(), Wiring::Listed, switches, working)
    }

    /// A grid with a switch on each lamp.
    pub fn patterned(grid: Grid, pattern: Pattern) -> Self {
        Self::on_each_lamp(Geometry::of_grid(grid), Wiring::Pattern(pattern), |lamp| {
            grid.flips(pattern, lamp)
        })
    }

    /// Linked lamps, with a switch on each.
    pub fn linked(geometry: Geometry) -> Self {
        let graph = geometry.graph().expect("the lamps are linked").clone();
        Self::on_each_lamp(geometry, Wiring::Links, |lamp| {
            LampSet::of(graph.lamps(), graph.neighbours(lamp).iter().copied().chain([lamp]))
        })
    }

    fn on_each_lamp(geometry: Geometry, wiring: Wiring, flips: impl Fn(usize) -> LampSet) -> Self {
        let lamps = geometry.lamps();
        let switches = (0..lamps)
            .map(|lamp| Switch { name: geometry.name(lamp), flips: flips(lamp), lamp: Some(lamp) })
            .collect();
        Self::new(geometry.into(), wiring, switches, lamps)
    }

    /// A grid with holes in place of some lamps; `None` off the grid. A switch goes with the lamp that it
    /// sits on, or with the last that it flips.
    pub fn with_holes(&self, holes: &LampSet) -> Option<Self> {
        let geometry = self.geometry.without(holes)?;
        let moved: Vec<_> =
            (0..self.lamps()).map(|lamp| geometry.lamp_in(self.geometry.cell(lamp))).collect();
        let mut switches = Vec::with_capacity(self.switches.len());
        let mut working = 0;
        for (index, switch) in self.switches.iter().enumerate() {
            let flips = LampSet::of(geometry.lamps(), switch.flips.iter().filter_map(|lamp| moved[lamp]));
            if flips.is_empty() || switch.lamp.is_some_and(|lamp| holes.has(lamp)) {
                continue;
            }
            switches.push(Switch {
                name: switch.name.clone(),
                flips,
                lamp: switch.lamp.and_then(|lamp| moved[lamp]),
            });
            working += usize::from(!self.is_jammed(index));
        }
        Some(Self::new(geometry.into(), self.wiring, switches, working))
    }

    /// The board on which these switches can't be pressed.
    pub fn with_jammed(&self, jammed: &[usize]) -> Self {
        let jammed = SwitchSet::of(self.switches.len(), jammed.iter().copied());
        let (mut order, stuck): (Vec<_>, Vec<_>) =
            (0..self.switches.len()).partition(|&switch| !jammed.has(switch) && !self.is_jammed(switch));
        let working = order.len();
        order.extend(stuck);
        let switches = order.into_iter().map(|switch| self.switches[switch].clone()).collect();
        Self::new(self.geometry.clone(), self.wiring, switches, working)
    }

    /// The lamps without their wiring.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Where the switches come from.
    pub fn wiring(&self) -> Wiring {
        self.wiring
    }

    /// The number of lamps.
    pub fn lamps(&self) -> usize {
        self.geometry.lamps()
    }

    /// The switches that can be pressed, in the order written.
    pub fn switches(&self) -> &[Switch] {
        &self.switches[..self.working]
    }

    /// The switches that can't.
    pub fn jammed(&self) -> &[Switch] {
        &self.switches[self.working..]
    }

    /// The names of the jammed switches.
    pub fn jammed_names(&self) -> Vec<&str> {
        self.jammed().iter().map(|switch| switch.name.as_str()).collect()
    }

    /// The lamps that they sit on.
    pub fn jammed_seats(&self) -> LampSet {
        LampSet::of(self.lamps(), self.jammed().iter().filter_map(|switch| switch.lamp))
    }

    /// Whether a switch can't be pressed.
    pub fn is_jammed(&self, switch: usize) -> bool {
        switch >= self.working
    }

    /// The lamp that a switch sits on.
    pub fn seat(&self, switch: usize) -> Option<usize> {
        self.switches[switch].lamp
    }

    /// The lamps that some switches sit on.
    pub fn seats(&self, switches: &[usize]) -> LampSet {
        LampSet::of(self.lamps(), switches.iter().filter_map(|&switch| self.seat(switch)))
    }

    /// A switch that does not sit on a lamp that it flips. LIT ONLY needs there to be none.
    pub fn unseated_switch(&self) -> Option<&Switch> {
        self.switches().iter().find(|switch| !switch.lamp.is_some_and(|lamp| switch.flips.has(lamp)))
    }

    /// Whether games on such a board usually end with all lamps OFF.
    pub fn aims_for_dark(&self) -> bool {
        self.geometry.grid().is_some() || self.wiring == Wiring::Links
    }

    /// Whether two boards are one but for their holes and jams, so that a reader takes one for the other.
    pub fn is_kin_of(&self, other: &Self) -> bool {
        self.wiring == other.wiring && self.geometry.has_outline_of(&other.geometry)
    }

    /// Whether it has no holes, no jammed switches and no switch cells.
    pub fn is_whole(&self) -> bool {
        self.jammed().is_empty() && self.lamps() == self.geometry.cell_count()
    }

    /// The lamps that a switch flips.
    pub fn flips(&self, switch: usize) -> &LampSet {
        &self.switches[switch].flips
    }

    /// The pattern that wires a grid.
    pub fn pattern(&self) -> Option<Pattern> {
        if let Wiring::Pattern(pattern) = self.wiring { Some(pattern) } else { None }
    }

    /// Whether this is the keychain's wiring, for which chasing and the odd-cross rule hold.
    pub fn is_keychain(&self) -> bool {
        self.geometry.grid() == Some(Grid { rows: 4, columns: 4, wrap: true })
            && self.pattern() == Some(Pattern::Plus)
            && self.is_whole()
    }

    /// All lamps OFF.
    pub fn dark(&self) -> Lights {
        Lights::only(self.no_lamps())
    }

    /// The empty set of its lamps.
    pub fn no_lamps(&self) -> LampSet {
        LampSet::none(self.lamps())
    }

    /// Finds a switch by name, in any letter case.
    pub fn switch_named(&self, name: &str) -> Option<usize> {
        self.by_name.get(&name.to_lowercase()).copied()
    }

    /// The names of some presses.
    pub fn names(&self, presses: &[usize]) -> Vec<&str> {
        presses.iter().map(|&switch| self.switches[switch].name.as_str()).collect()
    }

    /// The same, to keep.
    pub fn owned_names(&self, presses: &[usize]) -> Vec<String> {
        self.names(presses).into_iter().map(String::from).collect()
    }

    /// Whether the name of any switch has a space in it.
    pub fn has_spaced_names(&self) -> bool {
        self.has_spaced_names
    }

    /// Some presses as text that reads back: with spaces between them, or commas if a name has a space.
    pub fn spell(&self, presses: &[usize]) -> String {
        self.names(presses).join(if self.has_spaced_names { ", " } else { " " })
    }

    /// Lamps as a list to read aloud, or `NONE`.
    pub fn list(&self, lamps: &LampSet) -> String {
        let names: Vec<_> = lamps.iter().map(|lamp| self.geometry.name(lamp)).collect();
        if names.is_empty() { "NONE".into() } else { names.join(", ") }
    }

    /// For each lamp, the switches that flip it.
    pub fn switches_by_lamp(&self) -> Vec<Vec<usize>> {
        let mut by_lamp = vec![Vec::new(); self.lamps()];
        for (index, switch) in self.switches().iter().enumerate() {
            switch.flips.iter().for_each(|lamp| by_lamp[lamp].push(index));
        }
        by_lamp
    }

    /// Lamps that only one switch flips, each with that switch.
    pub fn giveaways(&self) -> Vec<(usize, usize)> {
        let by_lamp = self.switches_by_lamp().into_iter().enumerate();
        by_lamp
            .filter(|(_, switches)| switches.len() == 1)
            .map(|(lamp, switches)| (lamp, switches[0]))
            .collect()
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

fn numbered_lamp(geometry: &Geometry, name: &str) -> Option<usize> {
    let number = name.parse::<usize>().ok().filter(|number| number.to_string() == name)?;
    (geometry.given_names().is_empty() && (1..=geometry.lamps()).contains(&number)).then(|| number - 1)
}

/// Some things sorted under their boards, which stand in the order in which they first came.
pub fn group_by_board<'a, T>(
    items: impl IntoIterator<Item = (&'a Arc<Board>, T)>,
) -> Vec<(&'a Arc<Board>, Vec<T>)> {
    let mut positions = FxHashMap::default();
    let mut groups = Vec::new();
    for (board, item) in items {
        let position = *positions.entry(board).or_insert(groups.len());
        if position == groups.len() {
            groups.push((board, Vec::new()));
        }
        groups[position].1.push(item);
    }
    groups
}
