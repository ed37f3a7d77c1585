//! Which of the open switches to press. A graded board has one key for each pattern, so any choice is a
//! shortest key.

use crate::generate::dice::Dice;
use crate::puzzle::{Board, Lights, Puzzle};
use crate::reason::Explanation;

/// A single press shows in START as its own shape.
pub(super) const LEAST_PAR: usize = 2;
/// Unless a PAR is ordered, a board with this many open switches gets at least one press more than that.
const ROOMY: usize = 6;
/// At least one lamp in this many must change, or as many as the key has presses if that is fewer.
const LAMPS_PER_CHANGE: usize = 4;

/// How many presses a card is to have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presses {
    Exactly(usize),
    /// About this many in a hundred of its open switches.
    Share(usize),
}

/// The PARs that suit a board, best first.
pub(super) fn pars(board: &Board, presses: Presses) -> Vec<usize> {
    let open = board.switches().len();
    match presses {
        Presses::Exactly(par) => Vec::from_iter(Some(par).filter(|&par| par <= open)),
        Presses::Share(share) => {
            let least = if open >= ROOMY { LEAST_PAR + 1 } else { LEAST_PAR };
            let best = ((open * share + 50) / 100).max(least);
            let near = [best, best + 1, best - 1, best + 2];
            near.into_iter().filter(|par| (least..open).contains(par)).collect()
        }
    }
}

/// So many of a board's switches, in rising order.
pub(super) fn draw(board: &Board, par: usize, dice: &mut Dice) -> Vec<usize> {
    let mut key = dice.several(par, board.switches().len());
    key.sort_unstable();
    key
}

/// Whether a card has almost nothing lit or to change, or falls to a player who does not think.
pub(super) fn is_dull(board: &Board, puzzle: &Puzzle, par: usize) -> bool {
    let least_changes = (board.lamps() / LAMPS_PER_CHANGE).min(par).max(least_on(board));
    if puzzle.difference().count() < least_changes || puzzle.start.on().count() < least_on(board) {
        return true;
    }
    // Such a player goes by the lamps that are lit, or by those that differ from TARGET.
    let as_wrong_lamps = Puzzle::to_dark(puzzle.difference());
    [puzzle, &as_wrong_lamps].into_iter().any(|seen| falls_to_pressing_lit_lamps(board, seen))
}

/// Whether all lamps are done before the last hard step, which a player would then never have to take.
pub(super) fn ends_early(explanation: &Explanation) -> bool {
    let (needed, _) = explanation.needed_and_rest();
    needed.last().is_some_and(|last| !last.is_press())
}

/// One or two lit lamps look like a misprint, on any board with room for more.
fn least_on(board: &Board) -> usize {
    if board.lamps() >= ROOMY { 3 } else { 2 }
}

/// Goes through the switches in order, and presses those whose lamp is lit: either at START, or by then.
fn falls_to_pressing_lit_lamps(board: &Board, puzzle: &Puzzle) -> bool {
    let (mut by_start, mut by_then): (Lights, Lights) = (puzzle.start.clone(), puzzle.start.clone());
    for switch in board.switches() {
        let Some(lamp) = switch.lamp else { continue };
        if puzzle.start.is_on(lamp) {
            board.raise(&mut by_start, &switch.flips, 1);
        }
        if by_then.is_on(lamp) {
            board.raise(&mut by_then, &switch.flips, 1);
        }
    }
    by_start == puzzle.target || by_then == puzzle.target
}
