//! The graded hints of a guide's entry, as data that a template puts into its own words.

use serde::Serialize;

use crate::puzzle::Board;
use crate::reason::{Deduction, Hint};

/// One of a card's three hints.
#[derive(Serialize)]
pub(super) struct HintView {
    /// Whether taking it costs no points.
    free: bool,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Content {
    Look { lamps: Vec<LampView> },
    First { step: DeductionView, next: Vec<LampView> },
    Hardest { step: DeductionView, way: Vec<Vec<LampView>> },
    Among { switches: Vec<String>, row: Option<usize> },
    Press { switches: Vec<String> },
    Leave { switches: Vec<String> },
    Repeats { any: bool },
    Opening { switches: Vec<String> },
}

#[derive(Serialize)]
struct LampView {
    name: String,
    /// From 0.
    at: usize,
}

/// A forced step with all that its reason needs.
#[derive(Serialize)]
pub(super) struct DeductionView {
    lamps: Vec<Reading>,
    switch: String,
    press: bool,
    /// The switches of these lamps that must be decided first.
    after: Vec<String>,
}

/// What a player sees at one lamp of a step.
#[derive(Serialize)]
struct Reading {
    #[serde(flatten)]
    lamp: LampView,
    open: Vec<String>,
    /// Whether it differs from TARGET after the presses before the step.
    wrong: bool,
}

impl HintView {
    pub fn new(board: &Board, hint: &Hint) -> Self {
        let content = match hint {
            Hint::Look(lamps) => Content::Look { lamps: lamp_views(board, lamps) },
            Hint::First(first, next) => {
                Content::First { step: DeductionView::new(board, first), next: lamp_views(board, next) }
            }
            Hint::Hardest(deduction, waymarks) => Content::Hardest {
                step: DeductionView::new(board, deduction),
                way: waymarks.iter().map(|lamps| lamp_views(board, lamps)).collect(),
            },
            Hint::Among(switches, row) => {
                Content::Among { switches: board.owned_names(switches), row: row.map(|row| row + 1) }
            }
            Hint::Press(switches) => Content::Press { switches: board.owned_names(switches) },
            Hint::Leave(switch) => Content::Leave { switches: board.owned_names(&[*switch]) },
            Hint::Repeats(any) => Content::Repeats { any: *any },
            Hint::Opening(presses) => Content::Opening { switches: board.owned_names(presses) },
        };
        Self { free: hint.is_free(), content }
    }
}

impl DeductionView {
    pub fn new(board: &Board, deduction: &Deduction) -> Self {
        let readings = lamp_views(board, &deduction.step.lamps).into_iter().map(|lamp| Reading {
            open: board.owned_names(&deduction.open_at(board, lamp.at)),
            wrong: deduction.wrong.has(lamp.at),
            lamp,
        });
        Self {
            lamps: readings.collect(),
            switch: board.switches()[deduction.step.switch].name.clone(),
            press: deduction.press,
            after: board.owned_names(&deduction.decided_around(board)),
        }
    }
}

fn lamp_views(board: &Board, lamps: &[usize]) -> Vec<LampView> {
    lamps.iter().map(|&at| LampView { name: board.geometry().name(at), at }).collect()
}
