//! How an error asks what a column holds.

use crate::error::{or_list, shell_word};

/// Stands for the key, where the column gives no clue to it.
pub(super) const ANY_KEY: &str = "KEY";

/// The fix for a column that seems to matter, but that can't be read without a guess.
pub fn read_or_ignore(key: &str, header: &str) -> String {
    read_as_either_or_ignore(&[key], header)
}

/// The same, for a column that may be one of several keys.
pub(super) fn read_as_either_or_ignore(keys: &[&str], header: &str) -> String {
    let name = shell_word(header);
    let flags = or_list(&Vec::from_iter(keys.iter().map(|key| format!("--column {key}={name}"))));
    format!(
        "add {flags} to read it, or --ignore {name} to leave it out; \
         an edition file says so with `column` or `ignore`"
    )
}
