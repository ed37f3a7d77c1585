//! The worked example of an edition that can show no practice card.

use rustc_hash::FxHashSet;

use crate::draft::{Purpose, Role};
use crate::puzzle::symmetry::Likeness;
use crate::puzzle::{Board, Lights, Puzzle, Rule};
use crate::solve::Solver;
use crate::verify::Shown;
use crate::verify::leaks::{Deck, Exposure, Keyed};

/// Only this many switches are tried, so that a large board has a few hundred pairs, not half a million.
const SWITCHES_TRIED: usize = 24;

impl Deck<'_> {
    /// An example for the first card, unless a practice card is shown. Another number of states, or TOGGLE, is a
    /// game of its own, so the first card of each such game gets one too.
    pub fn invented_examples(&self) -> Vec<Shown> {
        let game = |card: &Keyed| (card.face.board.states(), card.face.puzzle.rule.alternates());
        let mut shown =
            FxHashSet::from_iter(self.harmless_practice().into_iter().map(|at| game(&self.cards[at])));
        let mut examples = Vec::new();
        for first in (0..self.cards.len()).filter(|&at| shown.insert(game(&self.cards[at]))) {
            let solver = Solver::new(self.cards[first].face.board.clone(), self.solver.limit());
            let cards = [&self.cards[first..], &self.cards[..first]].concat();
            examples.extend(
                Deck { solver: if first == 0 { self.solver } else { &solver }, cards, ..*self }
                    .invented_example(),
            );
        }
        examples
    }

    /// A puzzle on the first card's board, of a few presses that overlap if possible, else of one. `None` if each
    /// such puzzle resembles a card.
    pub(super) fn invented_example(&self) -> Option<Shown> {
        let board = self.board();
        let taken = self.likenesses_within_three_presses();
        let gaps: FxHashSet<_> = self.gaps().collect();
        let secrets = self.secrets();
        let first = self.cards[0].face.puzzle.rule;
        let is_for_all = self.cards.iter().all(|card| card.face.puzzle.rule == first);
        let rule = if is_for_all || first.alternates() { first } else { Rule::Free };
        let target = target(board);
        for presses in candidates(board, rule) {
            if taken.contains(&self.likeness(&board.after(&board.dark(), &presses))) {
                continue;
            }
            let puzzle = Puzzle { start: board.before(&target, &presses), target: target.clone(), rule };
            let Some(proved) = self.prove(puzzle) else { continue };
            // Each step of the example is the solution of a smaller puzzle too.
            let solves_a_card =
                proved.key().iter().any(|&switch| gaps.contains(&board.after(&board.dark(), &[switch])));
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

    /// Likenesses are slow to find, so those with more lamps than three presses can change are left out.
    fn likenesses_within_three_presses(&self) -> FxHashSet<Likeness> {
        let widest = self.board().switches().iter().map(|switch| switch.flips.count()).max().unwrap_or(0);
        let small = self.gaps().filter(|gap| gap.on().count() <= 3 * widest);
        small.map(|gap| self.likeness(&gap)).collect()
    }
}

/// The board's own on grids and links. Elsewhere every other lamp is ON, since those games have targets of any kind.
fn target(board: &Board) -> Lights {
    if board.keeps_to_its_target() { board.target().clone() } else { board.each_lamp(|lamp| (lamp + 1) % 2) }
}

/// The presses to try, best first: pairs that share a lamp, other pairs, then single presses. With more states
/// a pair first repeats one press, and under TOGGLE it first has a third, so that the turn comes round.
fn candidates(board: &Board, rule: Rule) -> Vec<Vec<usize>> {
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
    let mut longer = Vec::new();
    for pair in &overlapping {
        let thirds = if board.has_more_states() { &pair[..1] } else { &near[..] };
        let thirds = thirds.iter().filter(|_| board.has_more_states() || rule.alternates());
        longer.extend(thirds.map(|&third| vec![third, pair[0], pair[1]]));
    }
    [longer, overlapping, apart, single].concat()
}
