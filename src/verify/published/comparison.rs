//! The two editions that are compared.

use crate::puzzle::Board;
use crate::verify::report::Report;

pub(super) const UNDO_OR_MEND: &str = "undo that, or issue errata";

/// An edition as it is now, beside the one that was published.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub now: &'a Report,
    pub then: &'a Report,
}

impl<'a> Comparison<'a> {
    /// The published board and today's, if each edition has just one. A change is then told once for all cards.
    pub fn sole_boards(self) -> Option<[&'a Board; 2]> {
        let drafts = [&self.then.draft, &self.now.draft];
        drafts.iter().all(|draft| draft.has_one_board()).then(|| drafts.map(|draft| &**draft.main_board()))
    }
}
