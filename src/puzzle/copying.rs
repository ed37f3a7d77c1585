//! Presses that are printed on one board, as a reader could copy them onto another.

use super::board::{Board, Wiring};
use super::lattice::Lattice;

/// A board that presses are copied onto.
pub struct Copier<'a> {
    board: &'a Board,
    lattice: Option<Lattice<'a>>,
    /// For each cell, the switch in it that can be pressed.
    switch_on: Vec<Option<usize>>,
}

impl<'a> Copier<'a> {
    /// Prepares a board for many copies.
    pub fn onto(board: &'a Board) -> Self {
        let mut switch_on = vec![None; board.geometry().cell_count()];
        for switch in 0..board.switches().len() {
            if let Some(cell) = board.cell_of(switch) {
                switch_on[cell] = Some(switch);
            }
        }
        Self { board, lattice: lattice_of(board), switch_on }
    }

    /// The presses of the same names, up to the first that can't be made here.
    pub fn by_name(&self, shown_on: &Board, presses: &[usize]) -> Vec<usize> {
        let named = presses.iter().map(|&switch| self.board.switch_named(shown_on.names(&[switch])[0]));
        named.map_while(|switch| switch.filter(|&switch| !self.board.is_jammed(switch))).collect()
    }

    /// The same, but only as long as each press also flips lamps of the same names as where it is shown.
    pub fn by_name_and_effect(&self, shown_on: &Board, presses: &[usize]) -> Vec<usize> {
        let flipped = |board: &Board, switch: usize| board.list(board.flips(switch));
        let pairs = self.by_name(shown_on, presses).into_iter().zip(presses);
        let alike = pairs.take_while(|&(here, &there)| flipped(self.board, here) == flipped(shown_on, there));
        alike.map(|(here, _)| here).collect()
    }

    /// The presses shifted to begin at each switch in turn, each time up to the first that can't be made.
    /// There are none unless a press works alike on both boards.
    pub fn shifted(&self, shown_on: &Board, presses: &[usize]) -> Vec<Vec<usize>> {
        self.moved(shown_on, presses, 0)
    }

    /// All of the presses, wherever they can be turned, mirrored and shifted to.
    pub fn turned(&self, shown_on: &Board, presses: &[usize]) -> Vec<Vec<usize>> {
        let mut copies = Vec::new();
        if let Some(lattice) = &self.lattice {
            copies.extend((0..lattice.orientations()).flat_map(|way| self.moved(shown_on, presses, way)));
        } else if self.has_the_links_of(shown_on) {
            for turn in self.board.geometry().turns() {
                let moved =
                    presses.iter().map_while(|&switch| self.switch_on[turn[shown_on.cell_of(switch)?]]);
                copies.push(moved.collect());
            }
        }
        copies.retain(|copy: &Vec<usize>| copy.len() == presses.len());
        copies
    }

    fn works_as(&self, other: &Board) -> bool {
        self.board.wiring() == other.wiring() && self.board.is_switchboard() == other.is_switchboard()
    }

    fn has_the_links_of(&self, other: &Board) -> bool {
        [self.board, other].iter().all(|board| board.wiring().follows_links())
            && self.board.geometry().graph() == other.geometry().graph()
    }

    fn moved(&self, shown_on: &Board, presses: &[usize], orientation: usize) -> Vec<Vec<usize>> {
        let Some(here) = self.lattice.as_ref().filter(|_| self.works_as(shown_on)) else {
            return Vec::new();
        };
        let Some(there) = lattice_of(shown_on).filter(|there| there.is_like(here)) else { return Vec::new() };
        let places: Vec<_> =
            presses.iter().filter_map(|&switch| Some(there.place(shown_on.cell_of(switch)?))).collect();
        let ways: Vec<_> = places
            .iter()
            .map(|[row, column]| here.oriented([row - places[0][0], column - places[0][1]], orientation))
            .collect();
        let from = |first: usize| {
            let [row, column] = here.place(first);
            let cells = ways.iter().map_while(|[down, across]| here.cell_at([row + down, column + across]));
            cells.map_while(|cell| self.switch_on[cell]).collect()
        };
        (0..self.switch_on.len()).filter(|&cell| self.switch_on[cell].is_some()).map(from).collect()
    }
}

/// Listed switches follow no rule, so they mean nothing in another place.
fn lattice_of(board: &Board) -> Option<Lattice<'_>> {
    if board.wiring() == Wiring::Listed { None } else { Lattice::of(board.geometry()) }
}
