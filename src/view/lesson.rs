//! A lesson of a worksheet or a book. Its example is on a board of its own, and solves no card.

use serde::Serialize;

use super::drawing::Drawing;
use super::face::FaceView;
use super::hints::DeductionView;
use super::key::Reasoning;
use super::lamps::Step;
use super::printing::{Base, Printing};
use super::solved::CellStep;
use crate::draft::Topic;
use crate::publish::Lesson;
use crate::reason::{Explainer, Grade};
use crate::solve::DEFAULT_LIMIT;
use crate::verify::Proved;

#[derive(Serialize)]
pub(super) struct LessonView {
    /// `presses`, `step` or `lit-only`.
    topic: &'static str,
    /// How many lamps its step looks at.
    lamps: Option<Grade>,
    is_switchboard: bool,
    example: Option<ExampleView>,
}

#[derive(Serialize)]
struct ExampleView {
    board: Drawing,
    face: FaceView,
    /// Each press with the lamps that are ON after it.
    steps: Vec<Step>,
    /// Each press with the lamps that it flips.
    flips: Vec<Step>,
    reasoning: Option<Reasoning>,
    /// What a reader sees at the lamps of its first step.
    first_step: DeductionView,
    /// On a switchboard, all its steps.
    cell_steps: Option<Vec<CellStep>>,
}

impl LessonView {
    pub fn new(printing: &Printing, lesson: &Lesson) -> Self {
        let (topic, lamps) = match lesson.topic {
            Topic::Presses => ("presses", None),
            Topic::Step(lamps) => ("step", Some(lamps)),
            Topic::LitOnly => ("lit-only", None),
        };
        Self {
            topic,
            lamps,
            is_switchboard: lesson.is_switchboard,
            example: lesson.example.as_ref().map(|shown| ExampleView::new(printing, &shown.proved)),
        }
    }
}

impl ExampleView {
    fn new(printing: &Printing, proved: &Proved) -> Self {
        let board = proved.board();
        let explanation = Explainer::rough(board, DEFAULT_LIMIT).explain(proved.puzzle(), proved.key());
        let cell_steps = explanation.deductions().iter().map(|deduction| CellStep::new(board, deduction));
        Self {
            board: Drawing::new(printing, Base { board, is_switchboard: board.is_switchboard() }, None),
            face: FaceView::of_lesson(proved),
            steps: Step::all(proved),
            flips: Step::flips(board, proved.key()),
            reasoning: Reasoning::new(proved, &explanation, false),
            first_step: DeductionView::new(board, &explanation.deductions()[0]),
            cell_steps: board.is_switchboard().then(|| cell_steps.collect()),
        }
    }
}
