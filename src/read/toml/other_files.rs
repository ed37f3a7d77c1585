//! Tells a file that is no edition at all from one with slips in it.

use crate::error::{Fix, Problem, Remedy, SHOWN};

/// The keys and tables of which a file that was meant as an edition has at least one.
const SIGNS: [&str; 6] = ["format", "title", "board", "boards", "card", "cards"];

/// The one problem of a text that could not be read, if it was plainly never meant as an edition.
pub(super) fn as_other_file(text: &str, errors: usize) -> Option<Problem> {
    let signs: Vec<_> = text.lines().filter_map(sign).collect();
    // Source code or prose may have a line such as `title = x` by chance, among its many errors.
    if signs.contains(&"format") || !signs.is_empty() && errors <= SHOWN {
        return None;
    }
    let text = text.trim();
    let could_be_json = text.starts_with(['{', '[']) && text.ends_with(['}', ']']) && !text.contains('=');
    let fix = if could_be_json {
        Fix::from("if it is a level pack, end its name in .json")
    } else {
        Remedy::GiveAnEdition.into()
    };
    Some(Problem::new(if text.is_empty() { "the file is empty" } else { "this is not an edition" }, fix))
}

/// The sign that a line gives a value to, or opens as a table.
fn sign(line: &str) -> Option<&'static str> {
    let line = line.trim_start().trim_start_matches(['[', ' ', '"', '\'']);
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphabetic())?);
    let goes_on = rest.trim_start_matches(['"', '\'']).trim_start().starts_with(['=', '.', ']']);
    SIGNS.into_iter().find(|sign| goes_on && sign.eq_ignore_ascii_case(word))
}
