//! The lines of the players' slip of errata.

use serde::Serialize;

/// The lines of the players' slip.
#[derive(Serialize)]
pub struct ErrataView {
    pub(super) replaced: Vec<String>,
    /// Cards that stand, though their entry in the guide does not.
    pub(super) rekeyed: Vec<String>,
    pub(super) withdrawn: Vec<String>,
    pub(super) now_practice: Vec<String>,
    pub(super) now_scored: Vec<String>,
    pub(super) rewired: bool,
    pub(super) new_board: bool,
    pub(super) new_rules: bool,
    pub(super) new_layout: bool,
    pub(super) new_example: bool,
    /// Whether the host gets a slip too.
    pub(super) new_guide: bool,
}
