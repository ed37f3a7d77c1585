//! How an error asks what a column holds.

use crate::error::shell_word;

/// Stands for the key, where the column gives no clue to it.
pub(super) const ANY_KEY: &str = "KEY";

/// The fix for a column that seems to matter, but that can't be read without a guess.
pub fn read_or_ignore(key: &str, header: &str) -> String {
    let name = shell_word(header);
    format!(
        "add --column {key}={name} to read it, or --ignore {name} to leave it out; \
         an edition file says so with `column` or `ignore`"
    )
}
