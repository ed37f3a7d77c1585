//! Iterative deepening on wrong lamps: for a short key among far more switches than lamps.
//!
//! Some switch of the key must flip any given wrong lamp. Trying those switches in turn, and barring
//! each from the later tries, meets every shortest set exactly once.

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::outcome::{Bounds, Solution};
use super::shortest::Shortest;
use crate::puzzle::{Board, LampSet, SwitchSet};

pub(super) struct Branch {
    by_lamp: Vec<Vec<usize>>,
    by_effect: FxHashMap<LampSet, Vec<usize>>,
    widest: usize,
}

struct Search<'a> {
    branch: &'a Branch,
    board: &'a Board,
    budget: &'a mut Budget,
    wrong: LampSet,
    pressed: SwitchSet,
    barred: SwitchSet,
    shortest: Shortest,
}

impl Branch {
    pub fn new(board: &Board) -> Self {
        let mut by_effect = FxHashMap::<_, Vec<_>>::default();
        for (index, switch) in board.switches().iter().enumerate() {
            by_effect.entry(switch.flips.clone()).or_default().push(index);
        }
        let widest = board.switches().iter().map(|switch| switch.flips.count()).max().unwrap_or(0);
        Self { by_lamp: board.switches_by_lamp(), by_effect, widest }
    }

    /// Finds all shortest keys of a reachable difference, or raises the lower bound as far as the
    /// budget goes.
    pub fn solve(
        &self,
        board: &Board,
        difference: &LampSet,
        bounds: &mut Bounds,
        budget: &mut Budget,
    ) -> Option<Solution> {
        let none = SwitchSet::none(board.switches().len());
        let (wrong, shortest) = (difference.clone(), Shortest::default());
        let mut search =
            Search { branch: self, board, budget, wrong, pressed: none.clone(), barred: none, shortest };
        loop {
            search.extend(bounds.lower)?;
            if search.shortest.count > 0 {
                return search.shortest.into_solution();
            }
            bounds.lower += 1;
        }
    }
}

impl Search<'_> {
    fn extend(&mut self, left: usize) -> Option<()> {
        let branch = self.branch;
        self.budget.spend(12 + 3 * self.wrong.words())?;
        let wrong = self.wrong.count();
        if wrong > left * branch.widest {
            return Some(());
        }
        let candidates = if left == 1 && wrong > 0 {
            branch.by_effect.get(&self.wrong).map_or(&[][..], Vec::as_slice)
        } else if let Some(fewest) =
            self.wrong.iter().map(|lamp| &branch.by_lamp[lamp]).min_by_key(|list| list.len())
        {
            self.budget.spend((2 * wrong + fewest.len()) as u64)?;
            fewest
        } else {
            self.shortest.offer(&self.pressed);
            return Some(());
        };
        let open: Vec<_> = candidates.iter().copied().filter(|&switch| !self.barred.has(switch)).collect();
        for &switch in &open {
            self.barred.flip(switch);
            self.toggle(switch);
            self.extend(left - 1)?;
            self.toggle(switch);
        }
        open.iter().for_each(|&switch| self.barred.flip(switch));
        Some(())
    }

    fn toggle(&mut self, switch: usize) {
        self.pressed.flip(switch);
        self.wrong ^= self.board.flips(switch);
    }
}
