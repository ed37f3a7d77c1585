//! An ignored column of whole numbers. It may hold PARs that nobody checks.

use rustc_hash::FxHashMap;

use crate::error::Place;
use crate::format::value::spelled;

/// What the header of a column of PARs tends to hold.
const PAR_WORDS: [&str; 10] =
    ["best", "moves", "presses", "clicks", "steps", "minimum", "optim", "fewest", "shortest", "length"];
/// These count only as whole words, since "part" and "admin" hold them too.
const SHORT_PAR_WORDS: [&str; 2] = ["par", "min"];
/// With one of these, such a header means something else, as in "max moves" or "best time".
const OTHER_WORDS: [&str; 5] = ["max", "most", "limit", "allowed", "time"];

/// An ignored column in which most filled cells are whole numbers.
#[derive(Clone, Debug)]
pub struct NumberColumn {
    /// The header as written.
    pub header: String,
    /// The header's cell.
    pub place: Place,
    /// Its numbers, by the position of their card in the sheet.
    pub by_card: FxHashMap<usize, usize>,
}

impl NumberColumn {
    /// Whether its name says that it holds PARs.
    pub fn is_named_like_par(&self) -> bool {
        let name = spelled(&self.header);
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let mut words = self.header.split(|c: char| !c.is_alphabetic());
        let has_short_word = words.any(|word| SHORT_PAR_WORDS.contains(&&*word.to_lowercase()));
        (has_short_word || has_any(&PAR_WORDS)) && !has_any(&OTHER_WORDS)
    }
}
