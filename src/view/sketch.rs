//! What the lesson on a switchboard draws.

use serde::Serialize;

use super::drawing::Drawing;
use super::lamps::Lamps;
use super::printing::{Base, Printing};
use super::solved::CellStep;
use crate::draft::Topic;
use crate::publish::{Lesson, diagram};
use crate::puzzle::Board;
use crate::reason::{Explainer, Step};
use crate::solve::DEFAULT_LIMIT;
use crate::verify::Proved;

/// A tiny switchboard, with the steps to show on it.
#[derive(Serialize)]
pub(super) struct Sketch {
    board: Drawing,
    /// As that of any lamps, and with `-` for a lamp that doesn't count.
    picture: String,
    steps: Vec<CellStep>,
}

impl Sketch {
    /// The lesson's example, or else a diagram of its hard step.
    pub fn of(printing: &Printing, lesson: &Lesson) -> Option<Self> {
        match (&lesson.example, lesson.topic) {
            (Some(shown), _) => Some(Self::of_example(printing, &shown.proved)),
            (None, Topic::Step(lamps)) if lamps > 1 => {
                diagram(lamps, &lesson.family).map(|(board, step)| Self::of_step(printing, &board, &step))
            }
            _ => None,
        }
    }

    fn of_example(printing: &Printing, proved: &Proved) -> Self {
        let (board, puzzle) = (proved.board(), proved.puzzle());
        let explanation = Explainer::rough(board, DEFAULT_LIMIT).explain(puzzle, proved.key());
        let steps = explanation
            .deductions()
            .iter()
            .map(|deduction| CellStep::new(board, &deduction.step, deduction.is_press()));
        Self {
            board: drawing(printing, board),
            picture: Lamps::new(board, puzzle.start.on()).picture,
            steps: steps.collect(),
        }
    }

    /// The lamps of a shared switch shine, so the step leaves its own.
    fn of_step(printing: &Printing, board: &Board, step: &Step) -> Self {
        let is_shared = |&switch: &usize| switch != step.switch && board.flips(switch).has(step.lamps[0]);
        let shared =
            (0..board.switches().len()).find(is_shared).expect("each lamp of a hard step shares a switch");
        let mut lamps = 0..;
        let shown = |sign: char| {
            let is_passed_over =
                "#.".contains(sign) && lamps.next().is_some_and(|lamp| !step.lamps.contains(&lamp));
            if is_passed_over { '-' } else { sign }
        };
        let picture = Lamps::new(board, board.flips(shared)).picture.chars().map(shown).collect();
        Self { board: drawing(printing, board), picture, steps: vec![CellStep::new(board, step, false)] }
    }
}

fn drawing(printing: &Printing, board: &Board) -> Drawing {
    Drawing::new(printing, Base { board, is_switchboard: true }, None)
}
