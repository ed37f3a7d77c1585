//! An ignored column of whole numbers. It may hold PARs that nobody checks.

use rustc_hash::FxHashMap;

use crate::error::Place;

/// An ignored column in which most filled cells are whole numbers, and whose header is not about something else.
#[derive(Clone, Debug)]
pub struct NumberColumn {
    /// The header as written.
    pub header: String,
    /// The header's cell.
    pub place: Place,
    /// Whether its name says that it holds PARs.
    pub is_named_like_par: bool,
    /// Its numbers, by the position of their card in the sheet.
    pub by_card: FxHashMap<usize, usize>,
}
