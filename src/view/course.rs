//! How the solve of a switchboard goes. It follows from the board alone, and so tells nothing of a key.

use serde::Serialize;

use crate::puzzle::Board;
use crate::reason::{Chain, Step};

/// What a worksheet or a book may say of a switchboard beside it. Lamps and switches are given by their cells.
#[derive(Clone, Serialize)]
pub(super) struct Course {
    /// The lamp and the switch of its first step, if that is a single lamp.
    opening: Option<[usize; 2]>,
    /// The lamps of the first step that takes the most.
    hardest: Vec<usize>,
    /// How many steps take two lamps or three.
    hard_steps: usize,
}

impl Course {
    pub fn of(board: &Board, limit: u64) -> Self {
        let (chain, geometry) = (Chain::opening(board, limit), board.geometry());
        let cells = |step: &Step| Vec::from_iter(step.lamps.iter().map(|&lamp| geometry.cell(lamp)));
        let opening = chain.first().filter(|step| step.lamps.len() == 1);
        Self {
            opening: opening.map(|step| [cells(step)[0], geometry.switch_cells()[step.switch]]),
            hardest: chain.iter().rev().max_by_key(|step| step.lamps.len()).map(cells).unwrap_or_default(),
            hard_steps: chain.iter().filter(|step| step.lamps.len() > 1).count(),
        }
    }
}
