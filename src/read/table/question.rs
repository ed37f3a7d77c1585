//! How an error asks what a column holds.

use crate::error::Remedy;

/// Stands for the key, where the column gives no clue to it.
pub(super) const ANY_KEY: &str = "KEY";

/// The fix for a column that seems to matter, but that can't be read without a guess.
pub fn read_or_ignore(key: &str, header: &str) -> Remedy {
    read_as_either_or_ignore(&[key], header)
}

/// The same, for a column that may be one of several keys.
pub(super) fn read_as_either_or_ignore(keys: &[&str], header: &str) -> Remedy {
    Remedy::ReadOrIgnore { keys: keys.iter().map(|&key| key.into()).collect(), header: header.into() }
}
