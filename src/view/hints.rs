//! The graded hints of a guide's entry, as data that a template puts into its own words.

use serde::Serialize;

use crate::puzzle::Board;
use crate::reason::{Deduction, Hint};

/// One of a card's hints.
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
    Look { lamps: Vec<LampView>, first_press: Option<LampView>, stuck: Vec<LampView> },
    Headway { pressed: Vec<String>, left: Vec<String>, step: DeductionView, leads_to: Option<String> },
    Spread { rows: Vec<usize>, detours: usize },
    Press(Switches),
    Leave(Switches),
    Opening(Switches),
}

#[derive(Serialize)]
struct Switches {
    switches: Vec<String>,
    /// Their cells, if they have any.
    cells: Vec<usize>,
}

impl Switches {
    fn new(board: &Board, switches: &[usize]) -> Self {
        let cells = switches.iter().filter_map(|&switch| board.cell_of(switch)).collect();
        Self { switches: board.owned_names(switches), cells }
    }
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
    /// How often it is pressed.
    times: usize,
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
            Hint::Look(route) => Content::Look {
                lamps: lamp_views(board, &route.start),
                first_press: lamp_views(board, route.first_press.as_slice()).pop(),
                stuck: lamp_views(board, &route.stuck),
            },
            Hint::Headway(headway) => Content::Headway {
                pressed: board.tallied(&headway.pressed),
                left: board.owned_names(&headway.left),
                step: DeductionView::new(board, &headway.step),
                leads_to: board.owned_names(headway.leads_to.as_slice()).pop(),
            },
            Hint::Spread { rows, detours } => Content::Spread { rows: rows.clone(), detours: *detours },
            Hint::Press(switches) => Content::Press(Switches {
                switches: board.tallied(switches),
                ..Switches::new(board, switches)
            }),
            Hint::Leave(switches) => Content::Leave(Switches::new(board, switches)),
            Hint::Opening(presses) => Content::Opening(Switches::new(board, presses)),
        };
        Self { free: hint.is_free(), content }
    }
}

impl DeductionView {
    pub fn new(board: &Board, deduction: &Deduction) -> Self {
        let readings = lamp_views(board, &deduction.step.lamps).into_iter().map(|lamp| Reading {
            open: board.owned_names(&deduction.open_at(board, lamp.at)),
            wrong: deduction.wrong().has(lamp.at),
            lamp,
        });
        Self {
            lamps: readings.collect(),
            switch: board.switches()[deduction.step.switch].name.clone(),
            press: deduction.is_press(),
            times: deduction.times,
            after: board.owned_names(&deduction.decided_around(board)),
        }
    }
}

fn lamp_views(board: &Board, lamps: &[usize]) -> Vec<LampView> {
    lamps.iter().map(|&at| LampView { name: board.geometry().name(at), at }).collect()
}
