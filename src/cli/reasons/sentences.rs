//! Single steps in words.

use super::wrap::unbroken;
use crate::error::and_list;
use crate::puzzle::{Board, Puzzle};
use crate::reason::Deduction;

/// More switches than this are counted, since nobody would read their names.
const MOST_NAMED: usize = 8;

/// Puts the steps of one card into words.
pub struct Teller<'a> {
    pub board: &'a Board,
    /// What a lamp is called while it differs from TARGET.
    pub wrong: &'static str,
    /// What it is called otherwise.
    pub right: &'static str,
}

impl<'a> Teller<'a> {
    pub fn new(board: &'a Board, puzzle: &Puzzle) -> Self {
        let [wrong, right] = if puzzle.target.is_dark() { ["ON", "OFF"] } else { ["wrong", "right"] };
        Self { board, wrong, right }
    }

    /// Such as `lamp 1` or `lamps A1 and B1`.
    pub fn lamps(&self, lamps: &[usize]) -> String {
        let names: Vec<_> = lamps.iter().map(|&lamp| self.board.geometry().name(lamp)).collect();
        format!("{} {}", if lamps.len() == 1 { "lamp" } else { "lamps" }, and_list(&names))
    }

    /// Such as `A, B and C`.
    pub fn switches(&self, switches: &[usize]) -> String {
        and_list(&self.board.names(switches))
    }

    /// Such as `press B2` or `leave B2`.
    pub fn action(&self, deduction: &Deduction) -> String {
        let verb = if deduction.press { "press" } else { "leave" };
        unbroken(&format!("{verb} {}", self.switches(&[deduction.step.switch])))
    }

    /// A step of one lamp in a run of them, such as `B1 is ON: press B2`.
    pub fn in_short(&self, deduction: &Deduction) -> String {
        let lamp = deduction.step.lamps[0];
        let name = self.board.geometry().name(lamp);
        unbroken(&format!("{name} is {}: {}", self.state(deduction, lamp), self.action(deduction)))
    }

    /// A forced step in full. With `teach`, it also says why such a step holds.
    pub fn in_full(&self, deduction: &Deduction, teach: bool) -> String {
        let seen = match deduction.step.lamps[..] {
            [lamp] => self.one_lamp(deduction, lamp),
            [first, second] => self.two_lamps(deduction, [first, second], teach),
            _ => self.three_lamps(deduction, teach),
        };
        format!("{seen}, so {}.", self.action(deduction))
    }

    fn state(&self, deduction: &Deduction, lamp: usize) -> &'static str {
        if deduction.wrong.has(lamp) { self.wrong } else { self.right }
    }

    fn one_lamp(&self, deduction: &Deduction, lamp: usize) -> String {
        format!(
            "The only open switch that reaches {} is {}. That lamp is {}",
            self.lamps(&[lamp]),
            self.switches(&[deduction.step.switch]),
            self.state(deduction, lamp)
        )
    }

    fn two_lamps(&self, deduction: &Deduction, [first, second]: [usize; 2], teach: bool) -> String {
        let odd = self.switches(&[deduction.step.switch]);
        let reached = if self.board.flips(deduction.step.switch).has(first) { first } else { second };
        let mut text = format!(
            "Compare {}. Of the open switches, {} flip both, and {odd} flips just {}. ",
            self.lamps(&[first, second]),
            self.others(deduction),
            self.lamps(&[reached])
        );
        if teach {
            text += &format!("The two must end alike, and only {odd} can change whether they are. ");
        }
        let [first, second] = [first, second].map(|lamp| self.state(deduction, lamp));
        if first == second {
            return text + &format!("Both are {first}");
        }
        text + &format!("One is {first} and the other {second}")
    }

    fn three_lamps(&self, deduction: &Deduction, teach: bool) -> String {
        let (lamps, wrong) = (&deduction.step.lamps, self.wrong);
        let odd = self.switches(&[deduction.step.switch]);
        let reached: Vec<_> =
            lamps.iter().copied().filter(|&lamp| self.board.flips(deduction.step.switch).has(lamp)).collect();
        let mut text = format!(
            "Take {} together. Of the open switches, {} each flip two of them, and {odd} flips {}. ",
            self.lamps(lamps),
            self.others(deduction),
            if reached.len() == 1 { format!("just {}", self.lamps(&reached)) } else { "all three".into() }
        );
        if teach {
            text += &format!(
                "Count those that are {wrong}: flipping two keeps an odd count odd and an even one even. \
                 It must end at 0, which is even, and only {odd} can change that. "
            );
        }
        text + &match lamps.iter().filter(|&&lamp| deduction.wrong.has(lamp)).count() {
            0 => format!("None is {wrong}, an even count"),
            1 => format!("One is {wrong}, an odd count"),
            2 => format!("Two are {wrong}, an even count"),
            _ => format!("All three are {wrong}, an odd count"),
        }
    }

    /// The open switches that reach a step's lamps, but for the one that it decides.
    fn others(&self, deduction: &Deduction) -> String {
        let lamps = deduction.step.lamps.iter();
        let mut others: Vec<_> = lamps.flat_map(|&lamp| deduction.open_at(self.board, lamp)).collect();
        others.retain(|&switch| switch != deduction.step.switch);
        others.sort_unstable();
        others.dedup();
        if others.len() > MOST_NAMED { others.len().to_string() } else { self.switches(&others) }
    }
}
