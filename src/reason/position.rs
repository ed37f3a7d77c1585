//! A board on which some switches are decided, and the steps that it offers.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::fingerprint::{Directory, Fingerprint};
use super::reach::Reach;
use super::step::{Grade, HIGHEST_GRADE, Step, Tally};
use crate::puzzle::{Board, LampSet, SwitchSet};
use crate::solve::Budget;

/// What a look-up in the directory costs, in the solver's steps.
const LOOK_UP_COST: u64 = 16;
/// What it costs to add up the switches of some lamps, for each machine word of a set of switches.
const SUM_COST: u64 = 8;
/// A search from one lamp stops at this many steps. Only a board with many equal lamps has more.
const STEPS_PER_LAMP: usize = 32;

/// A board's logic grade; `None` if it has none, or if the limit is too low to tell.
pub fn grade(board: &Board, limit: u64) -> Option<Grade> {
    let reach = Reach::new(board);
    let mut position = Position::new(&reach);
    let tally = position.settle(HIGHEST_GRADE, &mut Budget::of_limit(limit));
    tally.grade().filter(|_| position.is_finished())
}

/// The open switches of one lamp, in short.
#[derive(Clone, Copy, Default)]
struct OpenAtLamp {
    count: usize,
    print: Fingerprint,
}

/// Which switches are still open. It does not know whether the others are pressed.
#[derive(Clone)]
pub struct Position<'a> {
    reach: &'a Reach<'a>,
    open: SwitchSet,
    at_lamp: Vec<OpenAtLamp>,
    /// For steps of one, two and three lamps, where to search. A step that is new needs a lamp that has
    /// changed, so a lamp that gave no step is left out until one of its switches is decided.
    worth_a_look: [LampSet; HIGHEST_GRADE],
    /// `None` when it is out of date.
    directory: Option<Rc<Directory>>,
}

impl<'a> Position<'a> {
    /// Every switch is open.
    pub fn new(reach: &'a Reach<'a>) -> Self {
        let board = reach.board();
        let mut at_lamp = vec![OpenAtLamp::default(); board.lamps()];
        for switch in 0..board.switches().len() {
            for &lamp in reach.lamps(switch) {
                at_lamp[lamp].count += 1;
                at_lamp[lamp].print ^= reach.print(switch);
            }
        }
        let lone = LampSet::of(board.lamps(), (0..board.lamps()).filter(|&lamp| at_lamp[lamp].count == 1));
        let all = LampSet::all(board.lamps());
        let open = SwitchSet::all(board.switches().len());
        Self { reach, open, at_lamp, worth_a_look: [lone, all.clone(), all], directory: None }
    }

    /// The wiring.
    pub fn reach(&self) -> &'a Reach<'a> {
        self.reach
    }

    /// The switches that are not decided yet.
    pub fn open(&self) -> &SwitchSet {
        &self.open
    }

    /// How many open switches reach a lamp.
    pub(super) fn open_at(&self, lamp: usize) -> usize {
        self.at_lamp[lamp].count
    }

    /// The lamps that just one open switch reaches.
    pub(super) fn lone_lamps(&self) -> &LampSet {
        &self.worth_a_look[0]
    }

    /// Whether every switch is decided.
    pub fn is_finished(&self) -> bool {
        self.open.is_empty()
    }

    /// Takes an open switch as decided.
    pub(super) fn decide(&mut self, switch: usize) {
        self.open.set(switch, false);
        let [lone, for_pairs, for_triples] = &mut self.worth_a_look;
        for &lamp in self.reach.lamps(switch) {
            let at_lamp = &mut self.at_lamp[lamp];
            at_lamp.count -= 1;
            at_lamp.print ^= self.reach.print(switch);
            lone.set(lamp, at_lamp.count == 1);
        }
        for_pairs.add_all(self.reach.board().flips(switch));
        for_triples.add_all(self.reach.board().flips(switch));
        self.directory = None;
    }

    /// The position in which these open switches are decided too.
    pub fn with_decided(&self, switches: &SwitchSet, budget: &mut Budget) -> Self {
        let mut position = self.clone();
        for switch in switches.iter() {
            position.decide(switch);
            budget.charge(self.reach.lamps(switch).len() as u64);
        }
        position
    }

    /// Takes steps up to a grade, always the simplest kind, until none is left. Deciding a switch never
    /// spoils a step for another, so the order has no effect on where this ends.
    pub fn settle(&mut self, grade: Grade, budget: &mut Budget) -> Tally {
        let mut tally = Tally::default();
        budget.charge(self.at_lamp.len() as u64);
        while let Some(step) = (1..=self.highest(grade)).find_map(|lamps| self.first_step(lamps, budget)) {
            budget.charge(SUM_COST * self.reach.lamps(step.switch).len() as u64);
            tally.add(&step);
            self.decide(step.switch);
        }
        tally
    }

    /// Each step of two lamps, or if there is none, of three, as far as the grade allows. There must be no
    /// lone lamp.
    pub(super) fn hard_steps(&mut self, grade: Grade, budget: &mut Budget) -> Vec<Step> {
        let mut steps = Vec::new();
        for lamps in 2..=self.highest(grade) {
            for lamp in self.worth_a_look[lamps - 1].clone().iter() {
                steps.extend(self.search_from(lamp, lamps, budget));
            }
            if !steps.is_empty() {
                break;
            }
        }
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// Steps of several lamps rest on two flips cancelling, so more states have only those of one.
    fn highest(&self, grade: Grade) -> Grade {
        if self.reach.board().has_more_states() { 1 } else { grade }
    }

    fn first_step(&mut self, lamps: usize, budget: &mut Budget) -> Option<Step> {
        if lamps == 1 {
            return self.lone_lamps().first().map(|lamp| self.lone_step(lamp));
        }
        while let Some(lamp) = self.worth_a_look[lamps - 1].first() {
            if let Some(step) = self.search_from(lamp, lamps, budget).pop() {
                return Some(step);
            }
        }
        None
    }

    /// The step of a lamp that just one open switch reaches.
    pub(super) fn lone_step(&self, lamp: usize) -> Step {
        let switch = (self.reach.switches(lamp) & &self.open).first().expect("one is open");
        Step { lamps: smallvec![lamp], switch }
    }

    /// The steps of two or three lamps that hold this one. There must be no step of fewer lamps.
    /// Once the budget is spent, it finds none.
    fn search_from(&mut self, lamp: usize, lamps: usize, budget: &mut Budget) -> Vec<Step> {
        let mut steps = Vec::new();
        if self.open_at(lamp) > 0 && !budget.is_spent() {
            self.update_directory(budget);
            if lamps == 2 {
                self.complete(&[lamp], &mut steps, budget);
            } else {
                self.search_triples(lamp, &mut steps, budget);
            }
        }
        self.worth_a_look[lamps - 1].set(lamp, !steps.is_empty());
        steps
    }

    /// Of any two open switches of the lamp, one is not the switch that gets decided. That one must count
    /// twice, so a second lamp of the step is among those that the two reach.
    fn search_triples(&self, lamp: usize, steps: &mut Vec<Step>, budget: &mut Budget) {
        for switch in (self.reach.switches(lamp) & &self.open).iter().take(2) {
            for &second in self.reach.lamps(switch).iter().filter(|&&second| second != lamp) {
                self.complete(&[lamp, second], steps, budget);
            }
        }
    }

    /// Adds the steps that consist of these lamps and one more.
    fn complete(&self, begun: &[usize], steps: &mut Vec<Step>, budget: &mut Budget) {
        let directory = self.directory.as_ref().expect("it was brought up to date");
        let print = begun.iter().fold(Fingerprint::default(), |sum, &lamp| sum ^ self.at_lamp[lamp].print);
        budget.charge(LOOK_UP_COST);
        for last in directory.near(print).filter(|last| !begun.contains(last)) {
            if steps.len() == STEPS_PER_LAMP {
                return;
            }
            budget.charge(SUM_COST * self.open.words());
            let mut odd = self.reach.switches(last).clone();
            begun.iter().for_each(|&lamp| odd ^= self.reach.switches(lamp));
            if odd.shared(&self.open) == 1 {
                let mut lamps = SmallVec::from_slice(begun);
                lamps.push(last);
                lamps.sort_unstable();
                steps.push(Step { lamps, switch: (&odd & &self.open).first().expect("there is one") });
            }
        }
    }

    fn update_directory(&mut self, budget: &mut Budget) {
        if self.directory.is_some() {
            return;
        }
        budget.charge(SUM_COST * self.at_lamp.len() as u64);
        let mut directory = Directory::new(self.at_lamp.len());
        for (lamp, at_lamp) in self.at_lamp.iter().enumerate().filter(|(_, at_lamp)| at_lamp.count > 0) {
            directory.add(lamp, at_lamp.print);
        }
        self.directory = Some(directory.into());
    }
}
