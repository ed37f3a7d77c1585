//! A puzzle's lamps, as the reports in JSON give them.

use serde::Serialize;

use crate::puzzle::{Board, Puzzle};

#[derive(Serialize)]
pub struct PuzzleLamps {
    /// The numbers of the lamps that are not OFF.
    start: Vec<usize>,
    target: Vec<usize>,
    #[serde(flatten)]
    more_states: Option<States>,
}

#[derive(Serialize)]
struct States {
    states: usize,
    /// One for each lamp.
    start_states: Vec<u8>,
    target_states: Vec<u8>,
}

impl PuzzleLamps {
    pub fn new(board: &Board, Puzzle { start, target, .. }: &Puzzle) -> Self {
        Self {
            start: board.geometry().numbers(start.on()),
            target: board.geometry().numbers(target.on()),
            more_states: board.has_more_states().then(|| States {
                states: board.states(),
                start_states: start.states(board.lamps()),
                target_states: target.states(board.lamps()),
            }),
        }
    }
}
