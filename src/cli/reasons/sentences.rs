//! Single steps in words.

use super::wrap::unbroken;
use crate::error::{and_list, counted};
use crate::puzzle::{Board, Puzzle};
use crate::reason::{Deduction, Step};

/// More switches than this are counted, since nobody would read their names.
const MOST_NAMED: usize = 8;

/// Puts the steps of one card into words.
pub struct Teller<'a> {
    pub board: &'a Board,
    /// What a lamp is called while it differs from TARGET.
    pub wrong: &'static str,
    /// What it is called otherwise.
    pub right: &'static str,
    /// What stands for a wrong lamp in a picture. `#` always means ON.
    pub sign: char,
}

impl<'a> Teller<'a> {
    pub fn new(board: &'a Board, puzzle: &Puzzle) -> Self {
        if puzzle.target.is_dark() {
            return Self { board, wrong: "ON", right: "OFF", sign: '#' };
        }
        Self { board, wrong: "wrong", right: "right", sign: 'x' }
    }

    /// Such as `lamp 1` or `lamps A1 and B1`.
    pub fn lamps(&self, lamps: &[usize]) -> String {
        let names: Vec<_> = lamps.iter().map(|&lamp| self.board.geometry().name(lamp)).collect();
        format!("{} {}", if lamps.len() == 1 { "lamp" } else { "lamps" }, and_list(&names))
    }

    /// Such as `A, B and C`.
    pub fn switches(&self, switches: &[usize]) -> String {
        and_list(&self.board.tallied(switches))
    }

    /// Such as `look at lamp 1` or `compare lamps 2 and 6`.
    pub fn turn_to(&self, lamps: &[usize]) -> String {
        match lamps.len() {
            1 => format!("look at {}", self.lamps(lamps)),
            2 => format!("compare {}", self.lamps(lamps)),
            _ => format!("take {} together", self.lamps(lamps)),
        }
    }

    /// Such as `press B2` or `leave B2`.
    pub fn action(&self, deduction: &Deduction) -> String {
        let presses = vec![deduction.step.switch; deduction.times.max(1)];
        unbroken(&format!("{} {}", verb(deduction), self.switches(&presses)))
    }

    /// What a lamp is called just before a step.
    pub fn state(&self, deduction: &Deduction, lamp: usize) -> &'static str {
        if deduction.wrong().has(lamp) { self.wrong } else { self.right }
    }

    /// A forced step with its reason.
    pub fn in_full(&self, deduction: &Deduction) -> String {
        let lamps = &deduction.step.lamps;
        let seen = match lamps[..] {
            [lamp] => self.one_lamp(deduction, lamp),
            [first, second] => self.two_lamps(deduction, [first, second]),
            _ => self.three_lamps(deduction),
        };
        format!("{}: {seen}, so {}.", capitalised(&self.turn_to(lamps)), self.action(deduction))
    }

    fn one_lamp(&self, deduction: &Deduction, lamp: usize) -> String {
        let switch = self.switches(&[deduction.step.switch]);
        if self.board.has_more_states() {
            let needed = counted(deduction.gap.state(lamp), "more flip");
            return format!("it needs {needed}, and the only open switch that flips it is {switch}");
        }
        format!("it is {}, and the only open switch that flips it is {switch}", self.state(deduction, lamp))
    }

    fn two_lamps(&self, deduction: &Deduction, lamps: [usize; 2]) -> String {
        let (odd, others) = (self.switches(&[deduction.step.switch]), self.others(deduction));
        let [first, second] = lamps.map(|lamp| self.state(deduction, lamp));
        if first == second {
            return format!(
                "both are {first}. {others} each flip both, so the two stay alike, as they must. Switch {odd} \
                 would flip just one"
            );
        }
        format!(
            "one is {first} and one is {second}. {others} each flip both, so the two would still differ. Only \
             switch {odd} flips just one"
        )
    }

    fn three_lamps(&self, deduction: &Deduction) -> String {
        let Step { lamps, switch } = &deduction.step;
        let (odd, others) = (self.switches(&[*switch]), self.others(deduction));
        let flips_all = lamps.iter().all(|&lamp| self.board.flips(*switch).has(lamp));
        let flipped = if flips_all { "all three" } else { "just one" };
        let wrong = lamps.iter().filter(|&&lamp| deduction.wrong().has(lamp)).count();
        let count = format!("{} {}", ["none is", "one is", "two are", "all three are"][wrong], self.wrong);
        if deduction.is_press() {
            return format!(
                "{count}, an odd number. {others} each flip two of them, so the number would stay odd and never \
                 reach 0. Only switch {odd} flips {flipped}"
            );
        }
        format!(
            "{count}, an even number. {others} each flip two of them, so the number stays even, as it must to \
             end at 0. Switch {odd} would flip {flipped}"
        )
    }

    /// The open switches that reach a step's lamps, but for the one that it decides.
    fn others(&self, deduction: &Deduction) -> String {
        let lamps = deduction.step.lamps.iter();
        let mut others: Vec<_> = lamps.flat_map(|&lamp| deduction.open_at(self.board, lamp)).collect();
        others.retain(|&switch| switch != deduction.step.switch);
        others.sort_unstable();
        others.dedup();
        if others.len() > MOST_NAMED {
            return format!("{} open switches", others.len());
        }
        format!("The open switches {}", self.switches(&others))
    }
}

/// `press` or `leave`.
pub fn verb(deduction: &Deduction) -> &'static str {
    if deduction.is_press() { "press" } else { "leave" }
}

/// One of our own phrases, as the start of a sentence.
pub fn capitalised(phrase: &str) -> String {
    phrase[..1].to_uppercase() + &phrase[1..]
}
