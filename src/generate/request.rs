//! What the user asks for.

use std::sync::Arc;

use crate::puzzle::{Board, Posed};

/// Which end of the difficulty estimate to favour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taste {
    /// Cards on which helpful-looking presses help.
    Gentle,
    /// Cards on which they mislead.
    Tricky,
}

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// One PAR for each scored card.
    pub pars: Vec<usize>,
    /// The boards that the cards are shared among, in order.
    pub boards: Vec<Arc<Board>>,
    /// How many holes to cut into the grid of each card.
    pub holes: usize,
    /// The source of all chance.
    pub seed: u64,
    /// Whether TARGET may be any pattern, and not only the dark board. Unless this says, the board does.
    pub any_target: Option<bool>,
    /// Whether the cards are LIT ONLY.
    pub lit_only: bool,
    /// Whether a practice card comes first.
    pub practice: bool,
    /// The difficulty to favour.
    pub taste: Option<Taste>,
    /// Whether to favour symmetric pictures that are not their own key.
    pub pretty: bool,
    /// Whether to favour cards on which LIT ONLY costs extra presses.
    pub detours: bool,
    /// Puzzles that must not come up again.
    pub avoid: Vec<Posed>,
}

impl Request {
    /// Whether TARGET may be any pattern on this board.
    pub(super) fn takes_any_target(&self, board: &Board) -> bool {
        self.any_target.unwrap_or(!board.aims_for_dark())
    }
}
