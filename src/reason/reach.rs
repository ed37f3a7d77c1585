//! A board's wiring, arranged for reasoning.

use super::fingerprint::Fingerprint;
use crate::puzzle::{Board, SwitchSet};

/// Which switches reach which lamps. Jammed switches are not among them.
pub struct Reach<'a> {
    board: &'a Board,
    lamps_by_switch: Vec<Vec<usize>>,
    switches_by_lamp: Vec<SwitchSet>,
    prints: Vec<Fingerprint>,
}

impl<'a> Reach<'a> {
    /// Reads a board's wiring both ways.
    pub fn new(board: &'a Board) -> Self {
        let switches = board.switches().len();
        let by_lamp = board.switches_by_lamp().into_iter();
        Self {
            board,
            lamps_by_switch: board.switches().iter().map(|switch| switch.flips.iter().collect()).collect(),
            switches_by_lamp: by_lamp.map(|reaching| SwitchSet::of(switches, reaching)).collect(),
            prints: Fingerprint::of_each(switches),
        }
    }

    /// The board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The lamps that a switch flips.
    pub fn lamps(&self, switch: usize) -> &[usize] {
        &self.lamps_by_switch[switch]
    }

    /// The switches that flip a lamp.
    pub fn switches(&self, lamp: usize) -> &SwitchSet {
        &self.switches_by_lamp[lamp]
    }

    pub(super) fn print(&self, switch: usize) -> Fingerprint {
        self.prints[switch]
    }

    /// How far apart two lamps seem. Lamps in a plain list are neighbours if they share a switch.
    pub fn apart(&self, a: usize, b: usize) -> usize {
        match self.board.geometry().apart(a, b) {
            Some(distance) => distance,
            None if a == b => 0,
            None if self.switches(a).shared(self.switches(b)) > 0 => 1,
            None => 2,
        }
    }

    /// How far apart the two furthest of some lamps are.
    pub fn width(&self, lamps: &[usize]) -> usize {
        let pairs = (0..lamps.len()).flat_map(|a| (0..a).map(move |b| self.apart(lamps[a], lamps[b])));
        pairs.max().unwrap_or(0)
    }

    /// The shortest way from one group of lamps to another; 0 if either is empty.
    pub fn gap(&self, from: &[usize], to: &[usize]) -> usize {
        from.iter().flat_map(|&a| to.iter().map(move |&b| self.apart(a, b))).min().unwrap_or(0)
    }
}
