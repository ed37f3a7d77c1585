//! A board: its lamps, and which of them each switch flips.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bits::{LampSet, SwitchSet};
use super::geometry::Geometry;
use super::grid::{Grid, Pattern};
use super::lights::{Lights, USUAL_STATES};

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
    /// As `Links`, but a switch does not flip the lamp that it sits on.
    Neighbours,
}

impl Wiring {
    /// Whether links say what a switch flips.
    pub fn follows_links(self) -> bool {
        matches!(self, Self::Links | Self::Neighbours)
    }
}

/// Lamps and their wiring.
///
/// A switch is known by its index. The jammed ones come after all that work, so a solver never sees them,
/// and a key can still name one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// A hash of its lamps and switches, so that boards are quick to tell apart.
    fingerprint: u64,
    geometry: Arc<Geometry>,
    wiring: Wiring,
    switches: Vec<Switch>,
    working: usize,
    states: usize,
    /// The TARGET of the cards that state none.
    target: Lights,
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
        let (states, target) = (USUAL_STATES, Lights::only(LampSet::none(geometry.lamps())));
        Self { fingerprint, geometry, wiring, switches, working, states, target, by_name, has_spaced_names }
    }

    /// The same with so many states for each lamp. Those of its target must be among them.
    pub fn with_states(self, states: usize) -> Self {
        Self { states, ..self }
    }

    /// The same with a target of its own.
    pub fn with_target(self, target: Lights) -> Self {
        Self { target, ..self }
    }

    /// The same with the states and the target of a board that it was made from, and whose cells it has.
    pub(super) fn made_from(self, base: &Self) -> Self {
        let target = self.carried(&base.target, base);
        Self { states: base.states, target, ..self }
    }

    /// The lamps of a board with the same cells, as far as this one has them.
    pub fn carried(&self, lights: &Lights, from: &Self) -> Lights {
        if lights.is_dark() {
            return self.dark();
        }
        let cells = from.cell_states(lights);
        Lights::of(&Vec::from_iter((0..self.lamps()).map(|lamp| cells[self.geometry.cell(lamp)])))
    }

    /// The state of each cell. One without a lamp has 0.
    pub fn cell_states(&self, lights: &Lights) -> Vec<u8> {
        let mut cells = vec![0; self.geometry.cell_count()];
        lights.on().iter().for_each(|lamp| cells[self.geometry.cell(lamp)] = lights.state(lamp));
        cells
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

    /// Linked lamps with a switch on each, under one of the wirings that follow links.
    pub fn linked(geometry: Geometry, wiring: Wiring) -> Self {
        let graph = geometry.graph().expect("the lamps are linked").clone();
        Self::on_each_lamp(geometry, wiring, |lamp| {
            let own = (wiring == Wiring::Links).then_some(lamp);
            LampSet::of(graph.lamps(), graph.neighbours(lamp).iter().copied().chain(own))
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
        Some(Self::new(geometry.into(), self.wiring, switches, working).made_from(self))
    }

    /// The board on which these switches can't be pressed.
    pub fn with_jammed(&self, jammed: &[usize]) -> Self {
        let jammed = SwitchSet::of(self.switches.len(), jammed.iter().copied());
        let (mut order, stuck): (Vec<_>, Vec<_>) =
            (0..self.switches.len()).partition(|&switch| !jammed.has(switch) && !self.is_jammed(switch));
        let working = order.len();
        order.extend(stuck);
        let switches = order.into_iter().map(|switch| self.switches[switch].clone()).collect();
        Self::new(self.geometry.clone(), self.wiring, switches, working).made_from(self)
    }

    /// The lamps without their wiring.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Where the switches come from.
    pub fn wiring(&self) -> Wiring {
        self.wiring
    }

    /// How many states a lamp has, with OFF.
    pub fn states(&self) -> usize {
        self.states
    }

    /// The TARGET of the cards that state none. All lamps are OFF in it, unless the board says otherwise.
    pub fn target(&self) -> &Lights {
        &self.target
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

    /// A switch that does not sit on a lamp that it flips. A rule with an order needs there to be none.
    pub fn unseated_switch(&self) -> Option<&Switch> {
        self.switches().iter().find(|switch| !switch.lamp.is_some_and(|lamp| switch.flips.has(lamp)))
    }

    /// Whether games on such a board usually end with its own target, and not with any pattern.
    pub fn keeps_to_its_target(&self) -> bool {
        self.geometry.grid().is_some() || self.wiring.follows_links() || !self.target.is_dark()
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
            && self.states == USUAL_STATES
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

    /// The same for those that are not OFF. Where there are more states, each has its own in brackets.
    pub fn describe(&self, lights: &Lights) -> String {
        if self.states == USUAL_STATES || lights.is_dark() {
            return self.list(lights.on());
        }
        let with_state = |lamp| format!("{} ({})", self.geometry.name(lamp), lights.state(lamp));
        Vec::from_iter(lights.on().iter().map(with_state)).join(", ")
    }

    /// The names of some presses whose order does not matter, each once and as `A ×2` if it comes up again.
    pub fn tallied(&self, presses: &[usize]) -> Vec<String> {
        let firsts = (0..presses.len()).filter(|&at| !presses[..at].contains(&presses[at]));
        let named = |switch: usize| match presses.iter().filter(|&&press| press == switch).count() {
            1 => self.switches[switch].name.clone(),
            times => format!("{}\u{a0}×{times}", self.switches[switch].name),
        };
        firsts.map(|at| named(presses[at])).collect()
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
