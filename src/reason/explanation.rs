//! A card's key, as the steps that find it.

use std::sync::OnceLock;

use super::chain::Chain;
use super::step::{Grade, Step, Tally};
use crate::puzzle::{Board, LampSet, Lights, Puzzle, SwitchSet};

/// A step on one card, with the position in which it is taken.
#[derive(Clone, Debug)]
pub struct Deduction {
    /// The lamps, and the switch that they decide.
    pub step: Step,
    /// How often that switch is pressed.
    pub times: usize,
    /// The switches that are open before it.
    pub open: SwitchSet,
    /// How many flips each lamp needs after the presses before it.
    pub gap: Lights,
}

impl Deduction {
    /// Whether its switch is pressed at all.
    pub fn is_press(&self) -> bool {
        self.times > 0
    }

    /// Its switch, once for each press.
    pub fn presses(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::repeat_n(self.step.switch, self.times)
    }

    /// The lamps that differ from TARGET before it.
    pub fn wrong(&self) -> &LampSet {
        self.gap.on()
    }

    /// The open switches that reach a lamp.
    pub fn open_at(&self, board: &Board, lamp: usize) -> Vec<usize> {
        self.open.iter().filter(|&switch| board.flips(switch).has(lamp)).collect()
    }

    /// The switches that reach its lamps and are already decided.
    pub fn decided_around(&self, board: &Board) -> Vec<usize> {
        let decided = (0..board.switches().len()).filter(|&switch| !self.open.has(switch));
        decided.filter(|&switch| self.step.lamps.iter().any(|&lamp| board.flips(switch).has(lamp))).collect()
    }
}

/// Explains the cards of one board, which all share a chain.
pub struct Explainer<'a> {
    board: &'a Board,
    limit: u64,
    find_chain: fn(&Board, u64) -> Chain,
    chain: OnceLock<Chain>,
}

impl<'a> Explainer<'a> {
    /// It tells as few switches as it can, within a limit on work.
    pub fn new(board: &'a Board, limit: u64) -> Self {
        Self { board, limit, find_chain: Chain::of, chain: OnceLock::new() }
    }

    /// It takes no trouble to tell few. That is much quicker, and changes no grade and no hint.
    pub fn rough(board: &'a Board, limit: u64) -> Self {
        Self { find_chain: Chain::rough, ..Self::new(board, limit) }
    }

    /// Explains a proved key.
    pub fn explain(&self, puzzle: &Puzzle, key: &[usize]) -> Explanation {
        if puzzle.rule.is_ordered() {
            return Explanation::new(self.board, puzzle, key, &Chain::in_order_of(key, self.board));
        }
        let chain = self.chain.get_or_init(|| (self.find_chain)(self.board, self.limit));
        Explanation::new(self.board, puzzle, key, chain)
    }
}

/// Deductions whose presses were replayed, and are the key.
#[derive(Clone, Debug)]
pub struct Explanation {
    deductions: Vec<Deduction>,
    tally: Tally,
    is_cut_short: bool,
}

impl Explanation {
    /// The lamps decide each forced switch, and the key is asked only about those that are told.
    fn new(board: &Board, puzzle: &Puzzle, key: &[usize], chain: &Chain) -> Self {
        let mut in_key = vec![0; board.switches().len()];
        key.iter().for_each(|&switch| in_key[switch] += 1);
        // Where order matters, each press is told by itself.
        let most = if puzzle.rule.is_ordered() { 1 } else { usize::MAX };
        let mut open = SwitchSet::all(board.switches().len());
        let mut gap = puzzle.gap(board);
        let mut deductions = Vec::with_capacity(chain.steps().len());
        for step in chain.steps() {
            let needed: usize = step.lamps.iter().map(|&lamp| usize::from(gap.state(lamp))).sum();
            let times = if step.is_told() { most.min(in_key[step.switch]) } else { needed % board.states() };
            deductions.push(Deduction { step: step.clone(), times, open: open.clone(), gap: gap.clone() });
            open.set(step.switch, false);
            (0..times).for_each(|_| board.unpress(&mut gap, step.switch));
        }
        let explanation = Self { deductions, tally: chain.tally(), is_cut_short: chain.is_cut_short() };
        explanation.hold_against(board, puzzle, key);
        explanation
    }

    /// The gate that every explanation passes: reasoning never stands in for the proof.
    fn hold_against(&self, board: &Board, puzzle: &Puzzle, key: &[usize]) {
        let mut presses = self.presses();
        assert!(puzzle.replay(board, &presses).is_ok(), "an explanation missed TARGET");
        let mut key = key.to_vec();
        presses.sort_unstable();
        key.sort_unstable();
        assert_eq!(presses, key, "an explanation differed from the proved key");
    }

    /// The deductions in order.
    pub fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// The deductions up to the last that presses a switch or is more than a single lamp, and those after it.
    /// By then all lamps are done, so the rest can only leave their switches.
    pub fn needed_and_rest(&self) -> (&[Deduction], &[Deduction]) {
        let last = self
            .deductions
            .iter()
            .rposition(|deduction| deduction.is_press() || deduction.step.lamps.len() != 1);
        self.deductions.split_at(last.map_or(0, |last| last + 1))
    }

    /// The switches that are pressed, in the order in which they are found.
    pub fn presses(&self) -> Vec<usize> {
        self.deductions.iter().flat_map(Deduction::presses).collect()
    }

    /// How many steps it has of each kind.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether the limit on work was met, so that a switch may be told although a step would decide it.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The card's logic grade.
    pub fn grade(&self) -> Option<Grade> {
        self.tally.grade()
    }
}
