//! An explanation as JSON.

use serde::Serialize;

use crate::puzzle::Board;
use crate::reason::{Deduction, Explanation, Grade};

/// The fields that `explain` and `solve --explain` share. A puzzle without a proved key has neither.
#[derive(Default, Serialize)]
pub struct Reasons<'a> {
    pub logic: Option<Grade>,
    pub steps: Option<Vec<StepSummary<'a>>>,
}

#[derive(Serialize)]
pub struct StepSummary<'a> {
    lamps: Vec<usize>,
    switch: &'a str,
    press: bool,
    /// How often, where that can be more than once.
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<usize>,
}

impl<'a> Reasons<'a> {
    pub fn new(board: &'a Board, explanation: &Explanation) -> Self {
        let steps = explanation.deductions().iter().map(|deduction| StepSummary::new(board, deduction));
        Self { logic: explanation.grade(), steps: Some(steps.collect()) }
    }
}

impl<'a> StepSummary<'a> {
    fn new(board: &'a Board, Deduction { step, times, .. }: &Deduction) -> Self {
        Self {
            lamps: step.lamps.iter().map(|&lamp| board.geometry().number(lamp)).collect(),
            switch: &board.switches()[step.switch].name,
            press: *times > 0,
            times: board.has_more_states().then_some(*times),
        }
    }
}
