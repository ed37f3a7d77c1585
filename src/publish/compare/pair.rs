//! The two editions that are compared.

use crate::draft::Draft;
use crate::publish::record::Record;
use crate::puzzle::Board;
use crate::verify::Report;

/// An edition as it is now, beside the one that was published.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub now: &'a Report,
    pub record: &'a Record<'a>,
}

impl<'a> Pair<'a> {
    /// The published edition with its verdicts.
    pub fn then(self) -> &'a Report {
        self.record.report
    }

    /// The published draft and today's.
    pub fn drafts(self) -> [&'a Draft; 2] {
        [self.then().draft(), self.now.draft()]
    }

    /// The published board and today's, if each edition has just one. A change is then told once for all cards.
    pub fn sole_boards(self) -> Option<[&'a Board; 2]> {
        let drafts = self.drafts();
        drafts.iter().all(|draft| draft.has_one_board()).then(|| drafts.map(|draft| &**draft.main_board()))
    }
}
