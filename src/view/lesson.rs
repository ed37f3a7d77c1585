//! A lesson of a worksheet or a book. Its example is on a board of its own, and solves no card.

use serde::Serialize;

use super::drawing::Drawing;
use super::face::FaceView;
use super::hints::DeductionView;
use super::key::Reasoning;
use super::lamps::Step;
use super::printing::{Base, Printing};
use super::rule::RuleView;
use super::sketch::Sketch;
use crate::draft::Topic;
use crate::publish::Lesson;
use crate::reason::{Explainer, Grade};
use crate::solve::DEFAULT_LIMIT;
use crate::verify::Proved;

#[derive(Serialize)]
pub(super) struct LessonView {
    /// `presses`, `step` or `order`.
    topic: &'static str,
    /// How many lamps its step looks at.
    lamps: Option<Grade>,
    rule: RuleView,
    is_switchboard: bool,
    /// On switchboards, it has a sketch in place of an example.
    example: Option<ExampleView>,
    sketch: Option<Sketch>,
}

#[derive(Serialize)]
struct ExampleView {
    board: Drawing,
    face: FaceView,
    /// Each press with the lamps that are ON after it.
    steps: Vec<Step>,
    /// Each press with the lamps that it flips.
    flips: Vec<Step>,
    /// The names of its presses.
    key: Vec<String>,
    reasoning: Option<Reasoning>,
    /// What a reader sees at the lamps of its first step.
    first_step: DeductionView,
}

impl LessonView {
    pub fn new(printing: &Printing, lesson: &Lesson) -> Self {
        let (topic, lamps) = match lesson.topic {
            Topic::Presses => ("presses", None),
            Topic::Step(lamps) => ("step", Some(lamps)),
            Topic::Order(_) => ("order", None),
        };
        let is_switchboard = lesson.family.is_switchboard;
        Self {
            topic,
            lamps,
            rule: RuleView::of(lesson.topic.rule()),
            is_switchboard,
            sketch: is_switchboard.then(|| Sketch::of(printing, lesson)).flatten(),
            example: lesson
                .example
                .as_ref()
                .filter(|_| !is_switchboard)
                .map(|shown| ExampleView::new(printing, &shown.proved)),
        }
    }
}

impl ExampleView {
    fn new(printing: &Printing, proved: &Proved) -> Self {
        let board = proved.board();
        let explanation = Explainer::rough(board, DEFAULT_LIMIT).explain(proved.puzzle(), proved.key());
        Self {
            board: Drawing::new(printing, Base { board, is_switchboard: false }, None),
            face: FaceView::of_lesson(proved),
            steps: Step::all(proved),
            flips: Step::flips(board, proved.key()),
            key: proved.puzzle().told(board, proved.key()),
            reasoning: Reasoning::new(proved, &explanation, false),
            first_step: DeductionView::new(board, &explanation.deductions()[0]),
        }
    }
}
