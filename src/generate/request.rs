//! What the user asks for.

use crate::puzzle::Puzzle;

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
    /// The source of all chance.
    pub seed: u64,
    /// Whether TARGET may be any pattern, and not only the dark board.
    pub any_target: bool,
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
    pub avoid: Vec<Puzzle>,
}
