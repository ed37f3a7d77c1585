//! A switchboard's answer and hints, as marks on its cells.

use serde::Serialize;

use crate::draft::answer;
use crate::puzzle::Board;
use crate::reason::{Explanation, Step};

/// What the answers of a worksheet or a book show of a switchboard.
#[derive(Serialize)]
pub(super) struct Solved {
    /// The steps at which a solver may be stuck, in order. The first whose switch is unmarked can always be
    /// taken, once single lamps have given all that they can. Where those give everything, it has every step.
    sticking: Vec<CellStep>,
    /// The letters of the pressed switches, row by row.
    spelled: Option<String>,
}

/// A step, with cells in place of its lamps and its switch.
#[derive(Serialize)]
pub(super) struct CellStep {
    /// None if the switch is told.
    lamps: Vec<usize>,
    switch: usize,
    press: bool,
}

impl CellStep {
    pub fn new(board: &Board, step: &Step, press: bool) -> Self {
        let geometry = board.geometry();
        let lamps = step.lamps.iter().map(|&lamp| geometry.cell(lamp)).collect();
        Self { lamps, switch: geometry.switch_cells()[step.switch], press }
    }
}

impl Solved {
    pub fn new(board: &Board, explanation: &Explanation, letters: Option<&str>) -> Self {
        let is_easy = explanation.grade() == Some(1);
        let sticking =
            explanation.deductions().iter().filter(|deduction| is_easy || deduction.step.lamps.len() != 1);
        Self {
            sticking: sticking
                .map(|deduction| CellStep::new(board, &deduction.step, deduction.is_press()))
                .collect(),
            spelled: letters.map(|letters| answer::spelled_by(&explanation.presses(), letters)),
        }
    }
}
