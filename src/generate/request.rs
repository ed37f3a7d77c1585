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

/// What the cards aim for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// All lamps OFF.
    Off,
    /// Any pattern.
    Any,
    /// All lamps ON.
    All,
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
    /// What the cards aim for. Unless this says, the board does.
    pub target: Option<Target>,
    /// Whether each card must have just one shortest solution.
    pub unique: bool,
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
    /// What the cards aim for on this board.
    pub(super) fn target_on(&self, board: &Board) -> Target {
        self.target.unwrap_or(if board.aims_for_dark() { Target::Off } else { Target::Any })
    }

    /// Whether some cards are to be favoured over others of their PAR.
    pub(super) fn has_preference(&self) -> bool {
        self.taste.is_some() || self.pretty || self.detours
    }
}
