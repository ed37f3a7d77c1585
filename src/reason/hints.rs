//! Up to three hints for a card. Each is true of its printed key, narrows the search, and leaves something to find.

use std::cmp::Reverse;

use super::explanation::{Deduction, Explanation};
use crate::puzzle::{Board, Puzzle};

/// A hint gives half of a key that has no reasons, but no more switches than this.
const MOST_GIVEN: usize = 4;

/// Help with one card.
#[derive(Clone, Debug)]
pub enum Hint {
    /// Where to look. It names lamps, and no switch.
    Look(Route),
    /// A step with its reason, after all that it needs.
    Headway(Headway),
    /// How the presses lie.
    Spread {
        /// How many fall in each row, if the board has rows. Detours are left out, since equally short ways
        /// may take them elsewhere.
        rows: Vec<usize>,
        /// How many pairs of presses of one switch cancel out.
        detours: usize,
    },
    /// These switches are pressed, and others too.
    Press(Vec<usize>),
    /// These switches are left alone.
    Leave(Vec<usize>),
    /// Where order matters: the key begins with these presses.
    Opening(Vec<usize>),
}

/// The lamps at which a card gives way.
#[derive(Clone, Debug)]
pub struct Route {
    /// Those of the first step, unless that shows a press by a single lamp.
    pub start: Vec<usize>,
    /// The single lamp that shows the first press, if no hard step comes before.
    pub first_press: Option<usize>,
    /// The lamps of the first hard step after the start.
    pub stuck: Vec<usize>,
}

/// A step that a player can take at once, given these decisions.
#[derive(Clone, Debug)]
pub struct Headway {
    /// All presses before the step.
    pub pressed: Vec<usize>,
    /// The switches of its lamps that are left alone.
    pub left: Vec<usize>,
    /// The step.
    pub step: Deduction,
    /// The press that it leads to, if it gives none itself.
    pub leads_to: Option<usize>,
}

impl Hint {
    /// The hints of a card, in the order in which to take them. There are none if its PAR says all.
    pub fn all(board: &Board, puzzle: &Puzzle, explanation: &Explanation) -> Vec<Self> {
        let key = explanation.presses();
        if puzzle.rule.is_ordered() {
            return for_an_ordered_key(board, &key);
        }
        if key.len() == board.switches().len() * (board.states() - 1) {
            return Vec::new();
        }
        // Steps after the last press need no hint, since all lamps are right by then.
        let all = explanation.deductions();
        let needed =
            &all[..all.iter().rposition(|deduction| deduction.is_press()).map_or(0, |last| last + 1)];
        let (forced, beyond) = needed.split_at(needed.iter().take_while(|each| !each.step.is_told()).count());
        if forced.is_empty() {
            return without_reasons(board, puzzle, key);
        }
        let mut hints = vec![Self::Look(route(board, forced, key.len()))];
        hints.extend(milestones(forced, key.len()).into_iter().map(|at| headway(board, forced, at)));
        // Where the steps run out, that is the hardest place, and a press from beyond it helps most.
        if let [first, _, ..] = sorted_presses(beyond)[..] {
            hints.truncate(2);
            hints.push(Self::Press(vec![first]));
        }
        hints
    }

    /// Whether taking it costs no points.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Look(_))
    }
}

fn is_hard(deduction: &Deduction) -> bool {
    deduction.step.lamps.len() > 1
}

fn sorted_presses(deductions: &[Deduction]) -> Vec<usize> {
    let mut presses = Vec::from_iter(deductions.iter().flat_map(Deduction::presses));
    presses.sort_unstable();
    presses
}

fn route(board: &Board, forced: &[Deduction], par: usize) -> Route {
    let easy = &forced[..forced.iter().position(is_hard).unwrap_or(forced.len())];
    // To point at the only press would be to give the answer.
    let first_press = easy.iter().find(|deduction| deduction.is_press() && par > 1);
    let begins_at_once = first_press.is_some_and(|first| first.decided_around(board).is_empty());
    let stuck = (1..forced.len()).find(|&at| is_hard(&forced[at]));
    Route {
        start: if begins_at_once { Vec::new() } else { forced[0].step.lamps.to_vec() },
        first_press: first_press.map(|deduction| deduction.step.lamps[0]),
        stuck: stuck.map_or_else(Vec::new, |at| forced[at].step.lamps.to_vec()),
    }
}

/// The steps that are worth a card's points: the hardest, and then a later hard one that gives more. A card
/// with none is taken halfway. Each gives a press, and leaves one to find.
fn milestones(forced: &[Deduction], par: usize) -> Vec<usize> {
    let Some(first_press) = forced.iter().position(|deduction| deduction.is_press()) else {
        return Vec::new();
    };
    let given = |at: usize| sorted_presses(&forced[..=at.max(first_press)]).len();
    let fair = (0..forced.len()).take_while(|&at| given(at) < par);
    let hard: Vec<_> = fair.clone().filter(|&at| is_hard(&forced[at])).collect();
    // The free hint has already pointed at the first step, so another that is as hard comes before it.
    if let Some(&hardest) = hard.iter().min_by_key(|&&at| (Reverse(forced[at].step.lamps.len()), at == 0)) {
        let later = hard.iter().rfind(|&&at| given(at) > given(hardest));
        return [hardest].into_iter().chain(later.copied()).collect();
    }
    Vec::from_iter(fair.filter(|&at| forced[at].is_press() && given(at) <= par.div_ceil(2)).last())
}

fn headway(board: &Board, forced: &[Deduction], at: usize) -> Hint {
    let (pressed, step) = (sorted_presses(&forced[..at]), forced[at].clone());
    let left = step.decided_around(board).into_iter().filter(|switch| !pressed.contains(switch)).collect();
    let next_press = forced[at..].iter().find(|deduction| deduction.is_press()).map(|next| next.step.switch);
    let leads_to = next_press.filter(|_| pressed.is_empty() && !step.is_press());
    Hint::Headway(Headway { pressed, left, step, leads_to })
}

fn without_reasons(board: &Board, puzzle: &Puzzle, mut key: Vec<usize>) -> Vec<Hint> {
    // The switches worth being told are presses that look harmful, and others that look helpful.
    let gap = puzzle.gap(board);
    let wrong_after = |switch: usize| board.lack_after(&gap, switch);
    let mut left: Vec<_> = (0..board.switches().len()).filter(|switch| !key.contains(switch)).collect();
    left.sort_by_key(|&switch| wrong_after(switch));
    key.sort_by_key(|&switch| (Reverse(wrong_after(switch)), switch));

    let mut hints = Vec::new();
    let (rows, rows_left) = (per_row(board, &key), per_row(board, &left));
    // With more states, a count is no answer even for a whole row.
    let is_mixed = |row: usize| rows[row] > 0 && (rows_left[row] > 0 || board.has_more_states());
    let is_mostly_pressed = left.len() < key.len() && !board.has_more_states();
    let mut candidates = if is_mostly_pressed { left } else { key };
    // If each row is pressed whole or not at all, their counts would be the answer.
    if (0..rows.len()).any(is_mixed) {
        // The counts tell all about a whole row, so only the others are left to find.
        candidates.retain(|&switch| row_of(board, switch).is_some_and(is_mixed));
        hints.push(Hint::Spread { rows: rows.clone(), detours: 0 });
    }
    let mut given = first_half(&candidates);
    given.sort_unstable();
    if !given.is_empty() {
        hints.push(if is_mostly_pressed { Hint::Leave(given) } else { Hint::Press(given) });
    }
    hints
}

fn for_an_ordered_key(board: &Board, key: &[usize]) -> Vec<Hint> {
    let is_odd = |switch: &usize| key.iter().filter(|press| *press == switch).count() % 2 == 1;
    let lasting: Vec<_> = (0..board.switches().len()).filter(is_odd).collect();
    let (rows, detours) = (per_row(board, &lasting), (key.len() - lasting.len()) / 2);
    let mut hints = Vec::new();
    if detours > 0 || !rows.is_empty() {
        hints.push(Hint::Spread { rows, detours });
    }
    if key.len() > 1 {
        hints.push(Hint::Opening(first_half(key)));
    }
    hints
}

fn first_half(switches: &[usize]) -> Vec<usize> {
    switches[..(switches.len() / 2).min(MOST_GIVEN)].to_vec()
}

/// How many of some presses fall in each row. It is empty unless the switches stand in several rows and columns.
fn per_row(board: &Board, presses: &[usize]) -> Vec<usize> {
    let Some(grid) = board.geometry().grid().filter(|grid| grid.rows > 1 && grid.columns > 1) else {
        return Vec::new();
    };
    let mut rows = vec![0; grid.rows];
    for &switch in presses {
        let Some(row) = row_of(board, switch) else { return Vec::new() };
        rows[row] += 1;
    }
    rows
}

fn row_of(board: &Board, switch: usize) -> Option<usize> {
    Some(board.cell_of(switch)? / board.geometry().grid()?.columns)
}
