//! What each layout must say about itself.

use crate::error::Error;
use crate::format::print::{Part, Print};
use crate::layout::{Job, Kit, Sink};

/// A PDF that a layout can have.
pub(super) struct Offer {
    pub part: Part,
    /// Whether it is made without `--part`.
    pub is_wanted: bool,
}

impl Offer {
    pub fn always(part: Part) -> Self {
        Self::when(true, part)
    }

    pub fn when(is_wanted: bool, part: Part) -> Self {
        Self { part, is_wanted }
    }
}

/// A layout's own documents for the players. The guide, the chart and the calibration sheet are common to all.
pub(super) trait Form: Sync {
    /// Its PDFs, in order.
    fn offers(&self, job: &Job) -> Vec<Offer>;

    /// The flags that were given and that it has no use for, each with what it is for.
    fn idle_flags(&self, settings: &Print) -> Vec<(&'static str, &'static str)>;

    /// Makes some of its PDFs.
    fn print(&self, kit: &Kit, parts: &[Part], sink: Sink) -> Result<(), Error>;
}
