//! Three hints for a card, each true of its printed key, and each telling more than the last.

use super::explanation::{Deduction, Explanation};
use crate::puzzle::{Board, Puzzle};

/// The last hint gives half of a key that has no reasons, but no more presses than this.
const MOST_PRESSES_GIVEN: usize = 4;
/// From this PAR on, a hint can give two presses and still leave something to find.
const LEAST_PAR_FOR_TWO: usize = 3;
/// The second hint tells the first step, and points to the second.
const STEPS_COVERED: usize = 2;
/// The last hint points to this many of the hard steps before the hardest, where a player may be stuck.
const MOST_WAYMARKS: usize = 3;
/// A hint that one of some switches is pressed names at least this many, where the board has them.
const LEAST_AMONG: usize = 2;

/// Help with one card.
#[derive(Clone, Debug)]
pub enum Hint {
    /// The lamps of the first step. They depend on the board alone, so this holds no part of the key.
    Look(Vec<usize>),
    /// The first step, and the lamps of the second unless that is told.
    First(Deduction, Vec<usize>),
    /// The hardest of the later steps, and the lamps of the last few hard steps on the way there.
    Hardest(Deduction, Vec<Vec<usize>>),
    /// At least one of these switches is pressed. They may be a row of the grid, counted from 0.
    Among(Vec<usize>, Option<usize>),
    /// These switches are pressed, and perhaps others.
    Press(Vec<usize>),
    /// This switch looks helpful, and is left alone.
    Leave(usize),
    /// LIT ONLY: whether any switch is pressed more than once.
    Repeats(bool),
    /// LIT ONLY: the key begins with these presses.
    Opening(Vec<usize>),
}

impl Hint {
    /// The hints of a card, in the order in which to take them.
    pub fn all(board: &Board, puzzle: &Puzzle, explanation: &Explanation) -> [Self; 3] {
        if puzzle.rule.is_ordered() {
            return for_an_ordered_key(board, &explanation.presses());
        }
        match explanation.deductions() {
            [first, ..] if first.step.is_told() => without_reasons(board, puzzle, explanation.presses()),
            // Steps after the last press need no hint, since all lamps are right by then.
            all => with_reasons(
                board,
                &all[..explanation.needed_and_rest().0.len().max(STEPS_COVERED + 1).min(all.len())],
            ),
        }
    }

    /// Whether taking it costs no points.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Look(_))
    }
}

fn with_reasons(board: &Board, deductions: &[Deduction]) -> [Hint; 3] {
    let first = &deductions[0];
    let next = deductions.get(1).map_or(Vec::new(), |second| second.step.lamps.to_vec());
    [Hint::Look(first.step.lamps.to_vec()), Hint::First(first.clone(), next), hardest(board, deductions)]
}

/// Where the steps run out, that is the hardest place, and a press from beyond it helps most.
fn hardest(board: &Board, deductions: &[Deduction]) -> Hint {
    let forced = deductions.iter().take_while(|deduction| !deduction.step.is_told()).count();
    let (forced, beyond) = deductions.split_at(forced);
    let pressed = beyond.iter().filter(|deduction| deduction.press);
    if let Some(switch) = pressed.map(|deduction| deduction.step.switch).min() {
        return Hint::Press(vec![switch]);
    }
    let hardest = (1..forced.len()).rev().max_by_key(|&at| strain(board, forced, at));
    let hardest = hardest.unwrap_or(0);
    let on_the_way =
        forced[..hardest].iter().skip(STEPS_COVERED).map(|deduction| deduction.step.lamps.to_vec());
    let mut waymarks: Vec<_> = on_the_way.filter(|lamps| lamps.len() > 1).collect();
    waymarks.drain(..waymarks.len().saturating_sub(MOST_WAYMARKS));
    Hint::Hardest(forced[hardest].clone(), waymarks)
}

/// More lamps are harder, and then a step that no hint has pointed to is worth more. A single lamp is the
/// harder to find the further it is from the step before, and is worth more if it gives a press. Of equals
/// the first is taken, since a player meets it first.
fn strain(board: &Board, forced: &[Deduction], at: usize) -> impl Ord {
    let (last, this) = (&forced[at - 1].step.lamps, &forced[at].step.lamps);
    let as_single = (this.len() == 1).then(|| (board.geometry().apart(last[0], this[0]), forced[at].press));
    (this.len(), at >= STEPS_COVERED, as_single)
}

fn without_reasons(board: &Board, puzzle: &Puzzle, mut key: Vec<usize>) -> [Hint; 3] {
    // The presses worth being told are those that look least helpful.
    let wrong = puzzle.difference();
    key.sort_by_key(|&switch| (std::cmp::Reverse(wrong.distance(board.flips(switch))), switch));
    let (region, press) = (among(board, key[0]), Hint::Press(vec![key[0]]));
    if key.len() >= LEAST_PAR_FOR_TWO {
        let mut more = key[..presses_given(&key)].to_vec();
        more.sort_unstable();
        return [region, press, Hint::Press(more)];
    }
    let left_alone = (0..board.switches().len()).filter(|switch| !key.contains(switch));
    let tempting = left_alone.min_by_key(|&switch| wrong.distance(board.flips(switch)));
    // If every switch were pressed, there would be at most two, and a lamp would tell them apart.
    [region, Hint::Leave(tempting.expect("a switch is left alone")), press]
}

fn for_an_ordered_key(board: &Board, key: &[usize]) -> [Hint; 3] {
    let repeats = Hint::Repeats((1..key.len()).any(|later| key[..later].contains(&key[later])));
    let first = Hint::Opening(vec![key[0]]);
    if key.len() >= LEAST_PAR_FOR_TWO {
        return [repeats, first, Hint::Opening(key[..presses_given(key)].to_vec())];
    }
    [repeats, among(board, key[0]), first]
}

fn presses_given(key: &[usize]) -> usize {
    (key.len() / 2).clamp(2, MOST_PRESSES_GIVEN)
}

/// The row of a switch, or where that would say too much or nothing, its neighbours in the list of switches.
fn among(board: &Board, pressed: usize) -> Hint {
    let switches = board.switches().len();
    if let Some(row) = row_of(board, pressed) {
        let in_row: Vec<_> = (0..switches).filter(|&switch| row_of(board, switch) == Some(row)).collect();
        if (2..switches).contains(&in_row.len()) {
            return Hint::Among(in_row, Some(row));
        }
    }
    // The list is cut into fixed groups, so that a place in the group says nothing.
    let groups = (switches / switches.isqrt().max(LEAST_AMONG)).max(1);
    let group_of = |switch: usize| switch * groups / switches;
    Hint::Among((0..switches).filter(|&switch| group_of(switch) == group_of(pressed)).collect(), None)
}

fn row_of(board: &Board, switch: usize) -> Option<usize> {
    Some(board.cell_of(switch)? / board.geometry().grid()?.columns)
}
