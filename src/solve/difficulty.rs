//! An estimate of how hard a puzzle feels, beyond its PAR. Nobody has playtested it.
//! All arithmetic is on whole numbers, so that generated sets are the same on every machine.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;

use super::Solution;
use crate::puzzle::{Bits, Board, Puzzle};

/// Every order of a key is considered up to this length; past it, the most helpful press goes first.
const ORDERED_UP_TO: usize = 16;

/// What makes a puzzle deceptive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difficulty {
    /// From 0 to 100, for comparing cards of one PAR.
    pub score: usize,
    /// `gentle`, `steady` or `tricky`.
    pub label: &'static str,
    /// Presses of the key that leave more lamps wrong, in its kindest order.
    pub setbacks: usize,
    /// Flips that the key makes only to undo.
    pub cancelled_flips: usize,
    /// How often, in per cent, a greedy player who never undoes the last press finishes in PAR + 2.
    pub greedy_percent: usize,
}

impl Difficulty {
    /// Measures a puzzle by its first shortest key.
    pub fn estimate(board: &Board, puzzle: &Puzzle, solution: &Solution) -> Self {
        let par = solution.key.len();
        let flips: usize = solution.key.iter().map(|&switch| board.flips(switch).count()).sum();
        let cancelled_flips = flips - puzzle.difference().count();
        let setbacks = setbacks(board, puzzle, &solution.key);
        let greedy_percent = greedy_percent(board, puzzle, par + 2, false);
        let score = 35 * (100 - greedy_percent) / 100
            + (75 * setbacks / par.max(1)).min(25)
            + 35 * cancelled_flips / flips.max(1)
            + (5 / solution.count.unwrap_or(1)) as usize;
        let label = match score {
            ..40 => "gentle",
            40..65 => "steady",
            _ => "tricky",
        };
        Self { score, label, setbacks, cancelled_flips, greedy_percent }
    }
}

fn setbacks(board: &Board, puzzle: &Puzzle, key: &[usize]) -> usize {
    if key.len() > ORDERED_UP_TO {
        let (mut wrong, mut rest, mut setbacks) = (puzzle.difference(), key.to_vec(), 0);
        while let Some(best) = (0..rest.len())
            .min_by_key(|&i| if puzzle.lit_only { i } else { wrong.distance(board.flips(rest[i])) })
        {
            let flips = board.flips(rest.remove(best));
            setbacks += usize::from(wrong.distance(flips) > wrong.count());
            wrong ^= flips;
        }
        return setbacks;
    }
    // A cheapest path through the subsets of the key, where a setback costs 1 and other presses 0.
    let mut done = Bits::none(1 << key.len());
    let mut queue = VecDeque::from([(0, 0_usize, puzzle.start.clone())]);
    while let Some((cost, made, lamps)) = queue.pop_front() {
        if lamps == puzzle.target {
            return cost;
        }
        if done.has(made) {
            continue;
        }
        done.flip(made);
        for (i, &switch) in
            key.iter().enumerate().filter(|&(i, &s)| made >> i & 1 == 0 && puzzle.allows(&lamps, s))
        {
            let next = &lamps ^ board.flips(switch);
            if next.distance(&puzzle.target) > lamps.distance(&puzzle.target) {
                queue.push_back((cost + 1, made + (1 << i), next));
            } else {
                queue.push_front((cost, made + (1 << i), next));
            }
        }
    }
    unreachable!("the key's own order reaches TARGET")
}

/// Follows a crowd of players who each press to leave the fewest wrong lamps. At a tie the crowd
/// splits evenly, which has less noise than dice; a running count deals out the remainders.
pub(super) fn greedy_percent(board: &Board, puzzle: &Puzzle, presses: usize, may_undo: bool) -> usize {
    let switches = board.switches().len();
    let players = if switches * presses <= 2_000 { 120 } else { 12 };
    let mut crowd = BTreeMap::from([((puzzle.start.clone(), None), players)]);
    let (mut finished, mut dealt, mut best) = (0, 0, Vec::new());
    for _ in 0..presses {
        for ((lamps, last), group) in std::mem::take(&mut crowd) {
            let (wrong, mut fewest) = (&lamps ^ &puzzle.target, usize::MAX);
            best.clear();
            for switch in (0..switches).filter(|&s| puzzle.allows(&lamps, s) && (may_undo || Some(s) != last))
            {
                let left = wrong.distance(board.flips(switch));
                if left < fewest {
                    fewest = left;
                    best.clear();
                }
                if left == fewest {
                    best.push(switch);
                }
            }
            if fewest == 0 {
                finished += group;
                continue;
            }
            for (place, &switch) in best.iter().enumerate() {
                let share = (group + (place + dealt) % best.len()) / best.len();
                if share > 0 {
                    *crowd.entry((&lamps ^ board.flips(switch), Some(switch))).or_default() += share;
                }
            }
            dealt += 1;
        }
    }
    (100 * finished + players / 2) / players
}
