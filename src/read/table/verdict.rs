//! What becomes of a column, by how clearly its header names a key and how its cells fare as that key.

use super::meanings::{Clarity, Meaning};
use super::names::FLAG_KEYS;
use super::question::{ANY_KEY, read_as_either_or_ignore, read_or_ignore};
use super::tally::{CELL_KEYS, Tally};
use super::words::{is_off_topic, words};
use crate::error::{Problem, quoted};

/// The keys that neither change a puzzle nor state a claim.
pub(super) const HARMLESS_KEYS: [&str; 4] = ["title", "section", "text", "image"];

pub(super) enum Verdict {
    /// It is that key, and a bad cell in it is an error.
    Read,
    /// Only the user can tell.
    Ask(Problem),
    /// It is something else.
    Pass,
}

pub(super) fn judge(header: &str, Meaning { key, clarity }: Meaning, tally: &Tally) -> Verdict {
    let is_of_cells = CELL_KEYS.contains(&key);
    let may_be_a_rule = clarity == Clarity::Plain || clarity == Clarity::Loose && !is_of_cells;
    if tally.says_nothing && !(may_be_a_rule && tally.sound == tally.filled) {
        return Verdict::Pass;
    }
    // On a ring or a honeycomb, `export` writes one jammed switch or switch cell as its number.
    let is_in_doubt = tally.could_be_counts && is_of_cells && !["jammed", "switch_cells"].contains(&header);
    match clarity {
        Clarity::Plain if is_in_doubt => Verdict::Ask(counts_or_cells(header, key)),
        Clarity::Loose if is_in_doubt && key == "target" && tally.is_mostly_sound() => {
            Verdict::Ask(counts_or_cells(header, key))
        }
        // Under "Locked", a 1 is a player's progress, but under "Locked switch" it is a switch or a count.
        Clarity::Loose if is_in_doubt && key == "jammed" && words(header).len() > 1 => {
            Verdict::Ask(counts_or_cells(header, key))
        }
        _ if is_in_doubt => Verdict::Pass,
        // An exercise with the number 1 is no practice card.
        Clarity::Loose if tally.could_be_counts && key == "practice" => Verdict::Pass,
        // Under "End", 10-11 may be lamps or hours.
        Clarity::Loose if is_of_cells && tally.is_mostly_sound() && !tally.looks_so => {
            Verdict::Ask(seems_to_hold(header, key))
        }
        Clarity::Plain | Clarity::Loose if tally.is_mostly_sound() => Verdict::Read,
        Clarity::Plain => Verdict::Ask(no_sense(header, key, tally)),
        Clarity::Loose if tally.is_mostly_meant() || tally.shows_cells && is_of_cells => {
            Verdict::Ask(no_sense(header, key, tally))
        }
        Clarity::Passing if is_borne_out(header, key, tally) => Verdict::Ask(seems_to_hold(header, key)),
        Clarity::Loose | Clarity::Passing => Verdict::Pass,
    }
}

/// Whether the cells bear out a header that names a key only in passing. "Target audience" may well be "all",
/// and a "Student answer" claims nothing.
fn is_borne_out(header: &str, key: &str, tally: &Tally) -> bool {
    if key == "key" && is_off_topic(header) {
        return false;
    }
    if CELL_KEYS.contains(&key) && tally.shows_cells && tally.is_mostly_meant() {
        return true;
    }
    // Numbers are judged once the minima are known, and a "Tile size" is no board's.
    let could_count_anything = tally.could_be_counts && !FLAG_KEYS.contains(&key);
    tally.is_mostly_sound() && !could_count_anything && !is_off_topic(header) && !HARMLESS_KEYS.contains(&key)
}

fn counts_or_cells(header: &str, key: &str) -> Problem {
    let cause =
        format!("the numbers in the column {} may be counts, or may be cells of `{key}`", quoted(header));
    let keys = if ["target", "key"].contains(&key) { &["par", key][..] } else { &[key] };
    Problem::new(cause, read_as_either_or_ignore(keys, header))
}

fn no_sense(header: &str, key: &str, tally: &Tally) -> Problem {
    let fault = tally.first_fault.clone().expect("most cells make no sense");
    Problem {
        cause: format!(
            "the column {} seems to be `{key}`, but can't be read as that: {}",
            quoted(header),
            fault.cause
        ),
        fix: fault.fix.or(read_or_ignore(ANY_KEY, header)),
        ..fault
    }
}

fn seems_to_hold(header: &str, key: &str) -> Problem {
    Problem::new(format!("the column {} seems to hold `{key}`", quoted(header)), read_or_ignore(key, header))
}
