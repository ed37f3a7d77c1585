//! The worked example of an edition that can show no practice card.

use rustc_hash::FxHashSet;

use crate::draft::{Purpose, Role};
use crate::puzzle::symmetry::Likeness;
use crate::puzzle::{Board, LampSet, Lights, Puzzle, Rule};
use crate::verify::Shown;
use crate::verify::leaks::{Deck, Exposure};

/// Only this many switches are tried, so that a large board has a few hundred pairs, not half a million.
const SWITCHES_TRIED: usize = 24;

impl Deck<'_> {
    /// A puzzle of two presses that overlap if possible, else of one. `None` if each such puzzle
    /// resembles a card.
    pub fn invented_example(&self) -> Option<Shown> {
        let board = self.board();
        let taken = self.likenesses_within_two_presses();
        let differences: FxHashSet<_> = self.differences().collect();
        let secrets = self.secrets();
        let first = self.cards[0].face.puzzle.rule;
        let rule =
            if self.cards.iter().all(|card| card.face.puzzle.rule == first) { first } else { Rule::Free };
        let target = Lights::only(target(board));
        for presses in candidates(board) {
            let change = board.effect(&presses);
            if taken.contains(&self.likeness(&change)) {
                continue;
            }
            let puzzle = Puzzle { start: target.flipped(&change), target: target.clone(), rule };
            let Some(proved) = self.prove(puzzle) else { continue };
            // Each step of the example is the solution of a smaller puzzle too.
            let solves_a_card = proved.key().iter().any(|&switch| differences.contains(board.flips(switch)));
            // That leaves the cards on other boards, and those that it solves in another place.
            if proved.par() == presses.len()
                && !solves_a_card
                && secrets.withstand(&Exposure::steps(board, proved.key()))
            {
                return Some(self.show(Role::of(Purpose::Example), proved));
            }
        }
        None
    }

    /// Likenesses are slow to find, so those with more lamps than two presses can change are left out.
    fn likenesses_within_two_presses(&self) -> FxHashSet<Likeness> {
        let widest = self.board().switches().iter().map(|switch| switch.flips.count()).max().unwrap_or(0);
        let small = self.differences().filter(|lamps| lamps.count() <= 2 * widest);
        small.map(|lamps| self.likeness(&lamps)).collect()
    }
}

/// All OFF on grids and links. Elsewhere every other lamp is ON, since those games have targets of any kind.
fn target(board: &Board) -> LampSet {
    if board.aims_for_dark() {
        board.no_lamps()
    } else {
        LampSet::of(board.lamps(), (0..board.lamps()).step_by(2))
    }
}

/// The presses to try, best first: pairs that share a lamp, other pairs, then single presses.
fn candidates(board: &Board) -> Vec<Vec<usize>> {
    let switches = board.switches().len();
    // On a grid, begin in the middle, where a press shows its whole pattern.
    let middle =
        board.geometry().grid().map_or(0, |grid| (grid.rows - 1) / 2 * grid.columns + (grid.columns - 1) / 2);
    // A switchboard has switches in only some of its cells.
    let cells = board.geometry().switch_cells();
    let middle = if cells.is_empty() { middle } else { cells.partition_point(|&cell| cell < middle) };
    let near: Vec<_> = (0..switches.min(SWITCHES_TRIED)).map(|step| (middle + step) % switches).collect();
    let mut overlapping = Vec::new();
    let mut apart = Vec::new();
    for &first in &near {
        for &second in near.iter().filter(|&&second| first < second) {
            if board.flips(first).shared(board.flips(second)) > 0 {
                overlapping.push(vec![first, second]);
            } else {
                apart.push(vec![first, second]);
            }
        }
    }
    let single = near.iter().map(|&switch| vec![switch]).collect();
    [overlapping, apart, single].concat()
}
