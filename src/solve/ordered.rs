//! LIT ONLY and TOGGLE, where order matters and a switch may be needed twice.
//!
//! Up to 25 lamps, a sweep backwards from TARGET settles every puzzle. Before that, and alone on
//! larger boards, comes a deepening search that prunes with the free minimum: the switches pressed
//! an odd number of times are always a free key.
//!
//! A position is the lamps and whose turn it is. In a table, the turn is the bit above the lamps.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budget;
use super::free::Free;
use super::obstacles::Obstacles;
use super::outcome::{Bounds, Obstacle, Outcome, Solution};
use super::sweep::{Distances, Move, TABLE_BITS};
use crate::puzzle::{Board, LampSet, Lights, Puzzle, Rule, SwitchSet};

/// With up to 2^10 free keys, the search keeps them all and so knows the free minimum at each step.
const LISTED_NULLITY: usize = 10;
/// The bytes of tables kept for later cards.
const KEPT_BYTES: usize = 64 << 20;
/// The words of dead ends that a search remembers.
const REMEMBERED_WORDS: u64 = 1 << 22;

/// The search recurses once for each press, and a thread's stack has ample room for this many.
const DEEPEST: usize = 2_048;
/// Jams can shut a puzzle into a few positions. So many are looked through, in some tens of milliseconds.
const MOST_TRAPPED: u64 = 50_000;
/// About what it costs to try the presses of one position.
const STEPS_PER_POSITION: u64 = 200;

/// One such rule on one board, with the work that is kept between cards.
pub(super) struct Ordered {
    rule: Rule,
    free: Arc<Free>,
    /// Nearly every edition aims for the dark board, so its table is never dropped.
    dark: OnceLock<Arc<Distances>>,
    others: Mutex<FxHashMap<u64, Arc<OnceLock<Arc<Distances>>>>>,
    flips: OnceLock<Vec<u32>>,
    /// For each lamp, the switches that sit on it.
    seated: OnceLock<Vec<Vec<usize>>>,
    obstacles: OnceLock<Obstacles>,
    quiet: OnceLock<Vec<SwitchSet>>,
}

impl Ordered {
    pub fn new(rule: Rule, free: Arc<Free>) -> Self {
        Self {
            rule,
            free,
            dark: OnceLock::new(),
            others: Mutex::default(),
            flips: OnceLock::new(),
            seated: OnceLock::new(),
            obstacles: OnceLock::new(),
            quiet: OnceLock::new(),
        }
    }

    /// The minimum from every position to `target`, if the board is small enough.
    pub fn distances(&self, target: &Lights) -> Option<Arc<Distances>> {
        let lamps = self.free.board.lamps();
        if lamps > TABLE_BITS {
            return None;
        }
        let bits = lamps + self.rule.turns().len() - 1;
        let sweep = || {
            let turns = 0..self.rule.turns().len() as u32;
            let ends = Vec::from_iter(turns.map(|turn| target.on().word() as u32 | turn << lamps));
            Arc::new(Distances::sweep(bits, &ends, &self.moves_back()))
        };
        if target.is_dark() {
            return Some(self.dark.get_or_init(sweep).clone());
        }
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if !others.contains_key(&target.on().word()) && (others.len() + 1) << bits >= KEPT_BYTES {
            others.clear();
        }
        let slot = others.entry(target.on().word()).or_default().clone();
        drop(others);
        Some(slot.get_or_init(sweep).clone())
    }

    /// The bit of a position that tells the turn, if there are two.
    fn turn_bit(&self) -> u32 {
        (self.rule.turns().len() as u32 - 1) << self.free.board.lamps()
    }

    /// Each press, taken back. It has flipped its own lamp, and passed the turn on.
    fn moves_back(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (turn, &was_on) in self.rule.turns().iter().enumerate() {
            for (switch, &flips) in self.word_flips().iter().enumerate() {
                let mut needs = [0; 2];
                needs[usize::from(!was_on)] |= self.free.board.seat(switch).map_or(0, |lamp| 1 << lamp);
                needs[self.rule.turn(turn + 1)] |= self.turn_bit();
                moves.push(Move { flips, needs });
            }
        }
        moves
    }

    /// The bits of a position that each switch flips.
    fn word_flips(&self) -> &[u32] {
        let switches = self.free.board.switches().iter();
        self.flips
            .get_or_init(|| switches.map(|switch| switch.flips.word() as u32 | self.turn_bit()).collect())
    }

    pub fn solve(&self, puzzle: &Puzzle, any: &SwitchSet, steps: u64) -> Outcome {
        if let Some(obstacle) = self.obstacles.get_or_init(|| Obstacles::on(&self.free.board)).of(puzzle) {
            return Outcome::Unsolvable(obstacle);
        }
        let lamps = self.free.board.lamps();
        if lamps > TABLE_BITS {
            return match self.search(puzzle, any, steps) {
                Outcome::Unproven(_) if self.is_trapped(puzzle, steps) => {
                    Outcome::Unsolvable(Obstacle::NoLegalOrder)
                }
                outcome => outcome,
            };
        }
        match self.search(puzzle, any, 4 << lamps) {
            solved @ Outcome::Solved(_) => solved,
            _ => self.look_up(puzzle),
        }
    }

    /// The key from the dark board's table, where that is cheap to make or already made.
    pub fn read_off(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let tabled = puzzle.target.is_dark() && (self.free.board.lamps() <= 16 || self.dark.get().is_some());
        tabled.then(|| self.look_up(puzzle)).filter(|outcome| outcome.solution().is_some())
    }

    pub fn look_up(&self, puzzle: &Puzzle) -> Outcome {
        let (board, turns) = (&self.free.board, self.rule.turns());
        let is_allowed = |position: u32, switch| {
            let wants_on = turns[position as usize >> board.lamps()];
            board.seat(switch).is_some_and(|lamp| (position >> lamp & 1 == 1) == wants_on)
        };
        let table = self.distances(&puzzle.target).expect("the board is small enough for a table");
        match table.descend(puzzle.start.on().word() as u32, self.word_flips(), is_allowed) {
            Some(key) => Outcome::Solved(Solution { key, count: None }),
            None if table.is_complete() => Outcome::Unsolvable(Obstacle::NoLegalOrder),
            None => Outcome::Unproven(Bounds { lower: Distances::UNREACHED.into(), upper: None }),
        }
    }

    /// The switches that the rule allows after so many presses, in switch order.
    fn legal_presses(&self, lamps: &Lights, made: usize) -> Vec<usize> {
        let board = &self.free.board;
        let seated = self.seated.get_or_init(|| switches_by_seat(board));
        let seats = match self.rule.wants_on(made) {
            Some(true) => lamps.on(),
            _ => &(lamps.on() ^ &LampSet::all(board.lamps())),
        };
        let mut presses: Vec<_> = seats.iter().flat_map(|lamp| &seated[lamp]).copied().collect();
        presses.sort_unstable();
        presses
    }

    /// Whether only a few positions can be reached at all, and TARGET is none of them. Deepening alone
    /// would never find that out.
    fn is_trapped(&self, puzzle: &Puzzle, steps: u64) -> bool {
        let most = MOST_TRAPPED.min(steps / STEPS_PER_POSITION);
        let mut seen = FxHashSet::from_iter([(puzzle.start.clone(), 0)]);
        let mut waiting = vec![(puzzle.start.clone(), 0)];
        while let Some((lamps, turn)) = waiting.pop() {
            if lamps == puzzle.target || seen.len() as u64 > most {
                return false;
            }
            for switch in self.legal_presses(&lamps, turn) {
                let next = (self.free.board.after(&lamps, &[switch]), self.rule.turn(turn + 1));
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        true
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
            ordered: self,
            target: &puzzle.target,
            quiet: quiet.map(Vec::as_slice),
            widest: self.free.board.switches().iter().map(|switch| switch.flips.count()).max().unwrap_or(1),
            lamps: puzzle.start.clone(),
            free_key: any.clone(),
            key: Vec::new(),
            dead_ends: Default::default(),
            budget: Budget(steps - free_steps),
        };
        loop {
            match search.finish_within(lower) {
                Some(true) => return Outcome::Solved(Solution { key: search.key, count: None }),
                Some(false) if lower < DEEPEST => lower += 1,
                _ => return Outcome::Unproven(Bounds { lower, upper: None }),
            }
        }
    }
}

struct Search<'a> {
    free: &'a Free,
    ordered: &'a Ordered,
    target: &'a Lights,
    quiet: Option<&'a [SwitchSet]>,
    widest: usize,
    lamps: Lights,
    /// A free key from the current position.
    free_key: SwitchSet,
    key: Vec<usize>,
    /// For each turn, some lamps, each with a number of presses that is known to be too few.
    dead_ends: [FxHashMap<LampSet, usize>; 2],
    budget: Budget,
}

impl Search<'_> {
    /// Tries presses in switch order, so the first key found at the least depth is the first key.
    fn finish_within(&mut self, left: usize) -> Option<bool> {
        if self.lamps == *self.target {
            return Some(true);
        }
        let turn = self.ordered.rule.turn(self.key.len());
        if !self.might_finish(left)?
            || self.dead_ends[turn].get(self.lamps.on()).is_some_and(|&known| known >= left)
        {
            return Some(false);
        }
        self.budget.spend(STEPS_PER_POSITION)?;
        for switch in self.ordered.legal_presses(&self.lamps, turn) {
            self.press(switch);
            self.key.push(switch);
            if self.finish_within(left - 1)? {
                return Some(true);
            }
            self.key.pop();
            self.press(switch);
        }
        if self.dead_ends[turn].len() as u64 * (3 + self.lamps.on().words()) < REMEMBERED_WORDS {
            self.dead_ends[turn].insert(self.lamps.on().clone(), left);
        }
        Some(false)
    }

    /// False only if even free play needs more than `left` presses.
    fn might_finish(&mut self, left: usize) -> Option<bool> {
        let words = self.lamps.on().words();
        self.budget.spend(15 + 4 * words)?;
        if self.lamps.on().distance(self.target.on()) > left * self.widest {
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

    fn press(&mut self, switch: usize) {
        self.free.board.press(&mut self.lamps, switch);
        self.free_key.flip(switch);
    }
}

/// Every XOR of some of the sets.
fn span(basis: &[SwitchSet], size: usize) -> Vec<SwitchSet> {
    basis.iter().fold(vec![SwitchSet::none(size)], |sets, next| {
        sets.into_iter().flat_map(|set| [&set ^ next, set]).collect()
    })
}

fn switches_by_seat(board: &Board) -> Vec<Vec<usize>> {
    let mut seated = vec![Vec::new(); board.lamps()];
    for (index, switch) in board.switches().iter().enumerate() {
        if let Some(lamp) = switch.lamp {
            seated[lamp].push(index);
        }
    }
    seated
}
