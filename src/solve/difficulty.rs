//! An estimate of how hard a puzzle feels, beyond its PAR. Nobody has playtested it.
//! All arithmetic is on whole numbers, so that generated sets are the same on every machine.

use std::collections::VecDeque;

use serde::Serialize;

use super::outcome::Solution;
use crate::puzzle::{Board, IndexSet, Puzzle};

/// Every order of a key is considered up to this length; past it, the most helpful press goes first.
const ORDERED_UP_TO: usize = 16;

// The score has four parts, which add up to 100. The weights are a judgement.

/// A player who presses what looks best, and fails, is the commonest way to find a card hard.
const MISLEADS: usize = 35;
/// Flips that cancel hide the switches' own shapes in START, which counts as much.
const HIDES: usize = 35;
/// Setbacks count less, since a failing greedy player already shows the first of them.
const SETS_BACK: usize = 25;
/// That part is full once one press in this many is a setback.
const PRESSES_PER_SETBACK: usize = 3;
/// A second shortest key helps only a little, by luck.
const IS_UNIQUE: u64 = 5;

/// The scores from which a card is `steady` and `tricky`. Misleading alone does not make it
/// `steady`, and it takes most of two large parts to make it `tricky`.
const STEADY: usize = 40;
const TRICKY: usize = 65;

/// The greedy player gets the presses past PAR that the usual rules allow.
const SPARE_PRESSES: usize = 2;
/// A crowd that splits evenly among two to six equally good presses.
const CROWD: usize = 120;
/// The crowd where switches times presses pass [`CROWD_WORK`], so that large boards stay quick.
const SMALL_CROWD: usize = 12;
const CROWD_WORK: usize = 2_000;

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
        let cancelled_flips = flips - puzzle.gap(board).total();
        let setbacks = setbacks(board, puzzle, &solution.key);
        let greedy_percent = greedy_percent(board, puzzle, par + SPARE_PRESSES, board.has_more_states());
        let score = MISLEADS * (100 - greedy_percent) / 100
            + (SETS_BACK * PRESSES_PER_SETBACK * setbacks / par.max(1)).min(SETS_BACK)
            + HIDES * cancelled_flips / flips.max(1)
            + (IS_UNIQUE / solution.count.unwrap_or(1)) as usize;
        let label = match score {
            ..STEADY => "gentle",
            STEADY..TRICKY => "steady",
            _ => "tricky",
        };
        Self { score, label, setbacks, cancelled_flips, greedy_percent }
    }
}

fn setbacks(board: &Board, puzzle: &Puzzle, key: &[usize]) -> usize {
    if key.len() > ORDERED_UP_TO {
        let (mut gap, mut rest, mut setbacks) = (puzzle.gap(board), key.to_vec(), 0);
        while let Some(best) = (0..rest.len())
            .min_by_key(|&i| if puzzle.rule.is_ordered() { i } else { board.lack_after(&gap, rest[i]) })
        {
            let switch = rest.remove(best);
            setbacks += usize::from(board.lack_after(&gap, switch) > gap.total());
            board.unpress(&mut gap, switch);
        }
        return setbacks;
    }
    // A cheapest path through the subsets of the key, where a setback costs 1 and other presses 0.
    let mut done = IndexSet::none(1 << key.len());
    let mut queue = VecDeque::from([(0, 0_usize, puzzle.start.clone())]);
    while let Some((cost, made, lamps)) = queue.pop_front() {
        if lamps == puzzle.target {
            return cost;
        }
        if done.has(made) {
            continue;
        }
        done.flip(made);
        let (gap, presses) = (board.gap(&lamps, &puzzle.target), made.count_ones() as usize);
        let is_next = |&(i, &switch): &(usize, &usize)| {
            made >> i & 1 == 0 && puzzle.allows(board, &lamps, presses, switch)
        };
        for (i, &switch) in key.iter().enumerate().filter(is_next) {
            let next = board.after(&lamps, &[switch]);
            if board.lack_after(&gap, switch) > gap.total() {
                queue.push_back((cost + 1, made + (1 << i), next));
            } else {
                queue.push_front((cost, made + (1 << i), next));
            }
        }
    }
    unreachable!("the key's own order reaches TARGET")
}

/// Follows a crowd of players who each press to leave the fewest flips to go. At a tie the crowd
/// splits evenly, which has less noise than dice; a running count deals out the remainders.
pub(super) fn greedy_percent(board: &Board, puzzle: &Puzzle, presses: usize, may_repeat: bool) -> usize {
    let switches = board.switches().len();
    let players = if switches * presses <= CROWD_WORK { CROWD } else { SMALL_CROWD };
    let mut crowd = vec![((puzzle.start.clone(), None), players)];
    let (mut finished, mut dealt, mut best, mut lacks) = (0, 0, Vec::new(), Vec::new());
    // Most of the time of `generate` goes into this loop. So it works on machine words where the lamps fit in one,
    // and spares free play the question of what is allowed.
    let fits_a_word = !board.has_more_states() && board.lamps() <= u64::BITS as usize;
    let words =
        Vec::from_iter((0..switches).filter(|_| fits_a_word).map(|switch| board.flips(switch).word()));
    let is_free = !puzzle.rule.is_ordered();
    for made in 0..presses {
        for ((lamps, last), group) in std::mem::take(&mut crowd) {
            let (gap, mut fewest) = (board.gap(&lamps, &puzzle.target), usize::MAX);
            best.clear();
            lacks.clear();
            if fits_a_word {
                let wrong = gap.on().word();
                lacks.extend(words.iter().map(|flips| (wrong ^ flips).count_ones() as usize));
            } else {
                lacks.extend((0..switches).map(|switch| board.lack_after(&gap, switch)));
            }
            let is_allowed = |switch| is_free || puzzle.allows(board, &lamps, made, switch);
            for (switch, &left) in lacks.iter().enumerate() {
                if left > fewest || !is_allowed(switch) || !may_repeat && Some(switch) == last {
                    continue;
                }
                if left < fewest {
                    fewest = left;
                    best.clear();
                }
                best.push(switch);
            }
            if fewest == 0 {
                finished += group;
                continue;
            }
            for (place, &switch) in best.iter().enumerate() {
                let share = (group + (place + dealt) % best.len()) / best.len();
                if share > 0 && made + 1 < presses {
                    crowd.push(((board.after(&lamps, &[switch]), Some(switch)), share));
                }
            }
            dealt += 1;
        }
        join_groups(&mut crowd);
    }
    (100 * finished + players / 2) / players
}

/// Sorts groups of players by their places, and makes one of those that share a place.
fn join_groups<Place: Ord>(crowd: &mut Vec<(Place, usize)>) {
    crowd.sort_unstable();
    crowd.dedup_by(|later, earlier| {
        let is_same = later.0 == earlier.0;
        earlier.1 += if is_same { later.1 } else { 0 };
        is_same
    });
}
