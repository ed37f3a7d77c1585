//! The steps of reasoning, shown on an edition's own board.

use serde::Serialize;

use super::printing::Printing;
use crate::reason::{HIGHEST_GRADE, Situation};

/// A larger board would be too small in a lesson's picture.
const MOST_LAMPS: usize = 36;

/// A step in cells.
#[derive(Serialize)]
pub(super) struct SituationView {
    lamps: Vec<usize>,
    switch: usize,
    shared: Vec<usize>,
}

impl SituationView {
    /// One for each kind of step, as far as the edition's only board has such a place.
    pub fn all(printing: &Printing) -> Vec<Option<Self>> {
        let board = match printing.bases[..] {
            [base] if !base.is_switchboard && !printing.is_for_pencil() => base.board,
            _ => return Vec::new(),
        };
        if board.lamps() > MOST_LAMPS || board.unseated_switch().is_some() {
            return Vec::new();
        }
        let in_cells = |Situation { step, shared }| {
            Some(Self {
                lamps: step.lamps.iter().map(|&lamp| board.geometry().cell(lamp)).collect(),
                switch: board.cell_of(step.switch)?,
                shared: shared.iter().filter_map(|&switch| board.cell_of(switch)).collect(),
            })
        };
        (1..=HIGHEST_GRADE).map(|grade| Situation::on(board, grade).and_then(in_cells)).collect()
    }
}
