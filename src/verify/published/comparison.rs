//! The two editions that are compared.

use crate::verify::report::Report;

pub(super) const UNDO_OR_MEND: &str = "undo that, or issue errata";

/// An edition as it is now, beside the one that was published.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub now: &'a Report,
    pub then: &'a Report,
}

impl Comparison<'_> {
    /// Some presses of the published board as presses of today's, or the name of a switch that is gone.
    pub fn presses_now(self, presses: &[usize]) -> Result<Vec<usize>, String> {
        let names = self.then.draft.game.board.names(presses).into_iter();
        names
            .map(|name| self.now.draft.game.board.switch_named(name).ok_or_else(|| name.to_owned()))
            .collect()
    }
}
