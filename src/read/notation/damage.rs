//! What spreadsheets make of a list of lamps.

use crate::error::{Problem, quoted};
use crate::value::whole;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub(super) fn stored_as_number(number: &str) -> Problem {
    Problem::new(
        format!("{} is a decimal number, not lamps", quoted(number)),
        "separate lamps with commas, as in 4, 6; if a spreadsheet made the number out of such a list, \
         format the cell as text and type it again",
    )
}

/// The forms in which spreadsheets save `1-3` once they have taken it for a date.
pub(super) fn is_date(text: &str) -> bool {
    if text.len() > 30 || !text.contains(|c: char| ('2'..='9').contains(&c) || c.is_alphabetic()) {
        return false;
    }
    let parts: Vec<_> = text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    // Days and months have up to two digits, and the one year has two or four.
    let long_numbers: Vec<_> = parts.iter().filter(|part| part.len() > 2 && whole(part).is_some()).collect();
    if long_numbers.len() > 1 || long_numbers.iter().any(|year| year.len() != 4) {
        return false;
    }
    let numbers = parts.iter().filter(|part| whole(part).is_some()).count();
    let signs = |sign| text.split(' ').next().unwrap_or(text).matches(sign).count();
    let names_a_month = numbers > 0 && parts.iter().any(|part| MONTHS.contains(part));
    let day_and_month = signs('/') == 1 && (numbers, parts.len()) == (2, 2) && parts[0].len() <= 2;
    let with_a_year =
        numbers >= 3 && ['/', '-', '.'].into_iter().any(|sign| signs(sign) == 2) && !text.contains("..");
    names_a_month || (!text.contains([',', ';']) && (day_and_month || with_a_year))
}
