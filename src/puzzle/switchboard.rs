//! Switchboards: boards on which each cell holds a lamp or a switch, never both.

use super::bits::LampSet;
use super::board::{Board, Switch, Wiring};
use super::comb::comb_rows;
use super::geometry::Geometry;
use super::grid::Pattern;

impl Board {
    /// Whether its switches have cells of their own.
    pub fn is_switchboard(&self) -> bool {
        !self.geometry().switch_cells().is_empty()
    }

    /// Whether some of its lamps can give way to switches: it is a grid with a pattern, or a honeycomb.
    pub fn can_be_a_switchboard(&self) -> bool {
        self.pattern().is_some() || self.wiring() == Wiring::Links && comb_rows(self.geometry()).is_some()
    }

    /// Whether it can be played only as a switchboard, and is none.
    pub fn lacks_switch_cells(&self) -> bool {
        self.pattern() == Some(Pattern::Sight) && !self.is_switchboard()
    }

    /// The switchboard that has switches in place of these lamps. A switch may be left with no lamp to flip.
    pub fn with_switch_cells(&self, replaced: &LampSet) -> Self {
        let geometry = self.geometry().with_switches_for(replaced);
        let mut switches = Vec::new();
        for (lamp, &cell) in replaced.iter().zip(geometry.switch_cells()) {
            let reached = match geometry.grid().filter(|_| self.pattern() == Some(Pattern::Sight)) {
                Some(grid) => grid.in_sight(cell, |cell| geometry.switch_in(cell).is_some()),
                None => self.flips(lamp).iter().map(|lamp| self.geometry().cell(lamp)).collect(),
            };
            let flips = LampSet::of(geometry.lamps(), lamps_in(&geometry, &reached));
            switches.push(Switch { name: geometry.cell_name(cell), flips, lamp: None });
        }
        let working = switches.len();
        Self::new(geometry.into(), self.wiring(), switches, working).made_from(self)
    }

    /// The cell that a switch is in: its own, or that of the lamp that it sits on.
    pub fn cell_of(&self, switch: usize) -> Option<usize> {
        let geometry = self.geometry();
        geometry.switch_cells().get(switch).copied().or_else(|| Some(geometry.cell(self.seat(switch)?)))
    }

    /// The names of the cells that hold a switch and no lamp.
    pub fn switch_cell_names(&self) -> Vec<String> {
        self.geometry().switch_cells().iter().map(|&cell| self.geometry().cell_name(cell)).collect()
    }
}

fn lamps_in(geometry: &Geometry, cells: &[usize]) -> impl Iterator<Item = usize> {
    cells.iter().filter_map(|&cell| geometry.lamp_in(cell))
}
