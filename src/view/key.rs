//! A key as the deductions that find it.

use serde::Serialize;

use super::lamps::Lamps;
use crate::reason::Explanation;
use crate::verify::Proved;

/// The reasoning behind the key of a card that has a logic grade.
#[derive(Serialize)]
pub(super) struct Reasoning {
    steps: Vec<Reason>,
    /// The switches that are still open when all lamps are right.
    rest: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Reason {
    lamps: Vec<String>,
    /// How many of them differ from TARGET by then.
    wrong: usize,
    switch: String,
    press: bool,
    /// How often it is pressed.
    times: usize,
    /// The lamps that are ON afterwards; only after a press, and only where pictures are wanted.
    then: Option<Lamps>,
}

impl Reasoning {
    /// Its steps, in order.
    pub fn into_steps(self) -> Vec<Reason> {
        self.steps
    }

    pub fn new(proved: &Proved, explanation: &Explanation, with_pictures: bool) -> Option<Self> {
        explanation.grade()?;
        let board = proved.board();
        let (needed, rest) = explanation.needed_and_rest();
        let mut lights = proved.puzzle().start.clone();
        let mut steps = Vec::new();
        for deduction in needed {
            let (lamps, switch) = (&deduction.step.lamps, deduction.step.switch);
            deduction.presses().for_each(|switch| board.press(&mut lights, switch));
            steps.push(Reason {
                lamps: lamps.iter().map(|&lamp| board.geometry().name(lamp)).collect(),
                wrong: lamps.iter().filter(|&&lamp| deduction.wrong().has(lamp)).count(),
                switch: board.switches()[switch].name.clone(),
                press: deduction.is_press(),
                times: deduction.times,
                then: (with_pictures && deduction.is_press()).then(|| Lamps::lit(board, &lights)),
            });
        }
        let rest: Vec<_> = rest.iter().map(|deduction| deduction.step.switch).collect();
        Some(Self { steps, rest: board.owned_names(&rest) })
    }
}
