//! LIT ONLY, where order matters and a switch may be needed twice.
//!
//! Up to 25 lamps, a sweep backwards from TARGET settles every puzzle. Before that, and alone on
//! larger boards, comes a deepening search that prunes with the free minimum: the switches pressed
//! an odd number of times are always a free key.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::free::Free;
use super::outcome::{Bounds, Obstacle, Outcome, Solution};
use super::sweep::{Distances, Move, TABLE_BITS};
use crate::puzzle::{Board, LampSet, Lights, Puzzle, SwitchSet};

/// With up to 2^10 free keys, the search keeps them all and so knows the free minimum at each step.
const LISTED_NULLITY: usize = 10;
/// The bytes of tables kept for later cards.
const KEPT_BYTES: usize = 64 << 20;
/// The words of dead ends that a search remembers.
const REMEMBERED_WORDS: u64 = 1 << 22;

/// LIT ONLY on one board, with the work that is kept between cards.
pub(super) struct Lit {
    free: Arc<Free>,
    /// Nearly every edition aims for the dark board, so its table is never dropped.
    dark: OnceLock<Arc<Distances>>,
    others: Mutex<FxHashMap<u64, Arc<OnceLock<Arc<Distances>>>>>,
    flips: OnceLock<Vec<u32>>,
    islands: OnceLock<Vec<LampSet>>,
    quiet: OnceLock<Vec<SwitchSet>>,
}

impl Lit {
    pub fn new(free: Arc<Free>) -> Self {
        Self {
            free,
            dark: OnceLock::new(),
            others: Mutex::default(),
            flips: OnceLock::new(),
            islands: OnceLock::new(),
            quiet: OnceLock::new(),
        }
    }

    /// The LIT ONLY minimum from every START to `target`, if the board is small enough.
    pub fn distances(&self, target: &Lights) -> Option<Arc<Distances>> {
        let lamps = self.free.board.lamps();
        if lamps > TABLE_BITS {
            return None;
        }
        let sweep = || {
            // A press turns its own lamp OFF, so a step backwards needs that lamp OFF.
            let undo = |(lamp, &flips)| Move { flips, needs_clear: Some(lamp) };
            let moves: Vec<_> = self.word_flips().iter().enumerate().map(undo).collect();
            Arc::new(Distances::sweep(lamps, target.on().word() as u32, &moves))
        };
        if target.is_dark() {
            return Some(self.dark.get_or_init(sweep).clone());
        }
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if !others.contains_key(&target.on().word()) && (others.len() + 1) << lamps >= KEPT_BYTES {
            others.clear();
        }
        let slot = others.entry(target.on().word()).or_default().clone();
        drop(others);
        Some(slot.get_or_init(sweep).clone())
    }

    fn word_flips(&self) -> &[u32] {
        self.flips.get_or_init(|| {
            self.free.board.switches().iter().map(|switch| switch.flips.word() as u32).collect()
        })
    }

    pub fn solve(&self, puzzle: &Puzzle, any: &SwitchSet, steps: u64) -> Outcome {
        if let Some(obstacle) = self.dead_island(puzzle) {
            return Outcome::Unsolvable(obstacle);
        }
        let lamps = self.free.board.lamps();
        if lamps > TABLE_BITS {
            return self.search(puzzle, any, steps);
        }
        match self.search(puzzle, any, 4 << lamps) {
            solved @ Outcome::Solved(_) => solved,
            _ => self.look_up(puzzle),
        }
    }

    /// The key from the dark board's table, where that is cheap to make or already made.
    pub fn read_off(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let tabled = puzzle.lit_only
            && puzzle.target.is_dark()
            && (self.free.board.lamps() <= 16 || self.dark.get().is_some());
        tabled.then(|| self.look_up(puzzle)).filter(|outcome| outcome.solution().is_some())
    }

    pub fn look_up(&self, puzzle: &Puzzle) -> Outcome {
        let lit = |lamps: u32, switch: usize| lamps >> switch & 1 == 1;
        (self.distances(&puzzle.target))
            .and_then(|table| table.descend(puzzle.start.on().word() as u32, self.word_flips(), lit))
            .map_or(Outcome::Unsolvable(Obstacle::NoLegalOrder), |key| {
                Outcome::Solved(Solution { key, count: None })
            })
    }

    /// A group of lamps that must change needs a lit lamp to begin with, and ends with a dark one.
    fn dead_island(&self, puzzle: &Puzzle) -> Option<Obstacle> {
        let difference = puzzle.difference();
        let islands = self.islands.get_or_init(|| islands(&self.free.board));
        islands.iter().filter(|island| island.shared(&difference) > 0).find_map(|island| {
            if island.shared(puzzle.start.on()) == 0 {
                return Some(Obstacle::NoFirstPress(island.clone()));
            }
            (island.shared(puzzle.target.on()) == island.count())
                .then(|| Obstacle::NoLastPress(island.clone()))
        })
    }

    pub fn search(&self, puzzle: &Puzzle, any: &SwitchSet, steps: u64) -> Outcome {
        let listed = self.free.linear.nullity() <= LISTED_NULLITY;
        let quiet = listed
            .then(|| self.quiet.get_or_init(|| span(self.free.linear.quiet(), self.free.linear.switches())));
        let free_steps = if listed { 0 } else { steps / 4 };
        let mut lower = match listed {
            true => 0,
            false => (self.free.solve(&puzzle.difference(), any, free_steps))
                .map_or_else(|bounds| bounds.lower, |solution| solution.key.len()),
        };
        let mut search = Search {
            free: &self.free,
            target: &puzzle.target,
            quiet: quiet.map(Vec::as_slice),
            widest: self.free.board.switches().iter().map(|switch| switch.flips.count()).max().unwrap_or(1),
            lamps: puzzle.start.clone(),
            free_key: any.clone(),
            key: Vec::new(),
            dead_ends: FxHashMap::default(),
            budget: Budget(steps - free_steps),
        };
        loop {
            match search.finish_within(lower) {
                Some(true) => return Outcome::Solved(Solution { key: search.key, count: None }),
                Some(false) => lower += 1,
                None => return Outcome::Unproven(Bounds { lower, upper: None }),
            }
        }
    }
}

struct Search<'a> {
    free: &'a Free,
    target: &'a Lights,
    quiet: Option<&'a [SwitchSet]>,
    widest: usize,
    lamps: Lights,
    /// A free key from the current position.
    free_key: SwitchSet,
    key: Vec<usize>,
    /// Positions, each with a number of presses that is known to be too few.
    dead_ends: FxHashMap<Lights, usize>,
    budget: Budget,
}

impl Search<'_> {
    /// Tries presses in switch order, so the first key found at the least depth is the first key.
    fn finish_within(&mut self, left: usize) -> Option<bool> {
        if self.lamps == *self.target {
            return Some(true);
        }
        if !self.might_finish(left)? || self.dead_ends.get(&self.lamps).is_some_and(|&known| known >= left) {
            return Some(false);
        }
        self.budget.spend(200)?;
        for switch in self.lamps.on().clone().iter() {
            self.toggle(switch);
            self.key.push(switch);
            if self.finish_within(left - 1)? {
                return Some(true);
            }
            self.key.pop();
            self.toggle(switch);
        }
        if self.dead_ends.len() as u64 * (3 + self.lamps.on().words()) < REMEMBERED_WORDS {
            self.dead_ends.insert(self.lamps.clone(), left);
        }
        Some(false)
    }

    /// False only if even free play needs more than `left` presses.
    fn might_finish(&mut self, left: usize) -> Option<bool> {
        let words = self.lamps.on().words();
        self.budget.spend(15 + 4 * words)?;
        if self.lamps.distance(self.target) > left * self.widest {
            return Some(false);
        }
        let Some(quiet) = self.quiet else {
            let steps = self.free.full_cost().saturating_add(200).min(200_000);
            self.budget.spend(steps)?;
            let free = self.free.solve(&self.lamps.difference(self.target), &self.free_key, steps);
            return Some(free.map_or_else(|bounds| bounds.lower, |solution| solution.key.len()) <= left);
        };
        self.budget.spend(quiet.len() as u64 * (2 + words))?;
        Some(quiet.iter().any(|set| set.distance(&self.free_key) <= left))
    }

    fn toggle(&mut self, switch: usize) {
        self.lamps.flip(self.free.board.flips(switch));
        self.free_key.flip(switch);
    }
}

/// Every XOR of some of the sets.
fn span(basis: &[SwitchSet], size: usize) -> Vec<SwitchSet> {
    basis.iter().fold(vec![SwitchSet::none(size)], |sets, next| {
        sets.into_iter().flat_map(|set| [&set ^ next, set]).collect()
    })
}

/// The groups of lamps that no switch joins, such as the two colours under `diagonal`.
fn islands(board: &Board) -> Vec<LampSet> {
    let (mut unseen, mut islands) = (LampSet::all(board.lamps()), Vec::new());
    while let Some(seed) = unseen.first() {
        let (mut island, mut waiting) = (board.no_lamps(), vec![seed]);
        while let Some(lamp) = waiting.pop() {
            if unseen.has(lamp) {
                unseen.flip(lamp);
                island.flip(lamp);
                waiting.extend(board.flips(lamp).iter());
            }
        }
        islands.push(island);
    }
    islands
}
