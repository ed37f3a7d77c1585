//! A book's number. A slip in it can't be mended once the book is printed, so its check digit is tested.

use crate::error::{Problem, quoted};
use crate::value::{Value, plain};

/// Reads an ISBN of 13 or 10 digits, and keeps its hyphens. Any label in front is dropped.
pub fn read(value: &Value) -> Result<String, Problem> {
    let written = plain(&value.text()?).to_uppercase().replace(['‐', '‑', '–'], "-");
    let labels = ["ISBN-13", "ISBN-10", "ISBN", ""];
    let number = labels.iter().find_map(|label| written.strip_prefix(label)).unwrap_or_default();
    let number = number.trim_start_matches([':', ' ']);
    let signs: Vec<_> = number.chars().filter(|sign| !matches!(sign, '-' | ' ')).collect();
    match has_right_check_digit(&signs) {
        Some(true) => Ok(number.into()),
        None if written.is_empty() => Ok(written),
        Some(false) => Err(Problem::new(
            format!("{} is no ISBN: its last digit does not fit the others", quoted(number)),
            "compare it with the number that you were given, digit by digit",
        )),
        None => Err(value.unexpected("an ISBN", "write its 13 digits as text, with or without hyphens")),
    }
}

/// `None` if the signs are not those of an ISBN at all.
fn has_right_check_digit(signs: &[char]) -> Option<bool> {
    let mut sum = 0;
    for (sign, place) in signs.iter().zip(1..) {
        sum += match (signs.len(), sign) {
            (13, _) => sign.to_digit(10)? * if place % 2 == 1 { 1 } else { 3 },
            (10, 'X') if place == 10 => 10 * place,
            (10, _) => sign.to_digit(10)? * place,
            _ => return None,
        };
    }
    (!signs.is_empty()).then_some(sum % if signs.len() == 13 { 10 } else { 11 } == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_text(text: &str) -> Result<String, String> {
        read(&Value::Text(text.into())).map_err(|problem| problem.to_string())
    }

    #[test]
    fn a_right_number_is_kept_as_it_is_grouped() {
        assert_eq!(read_text("ISBN-13: 978‑0‑306‑40615‑7").unwrap(), "978-0-306-40615-7");
        assert_eq!(read_text("isbn 0 8044 2957 x").unwrap(), "0 8044 2957 X");
        assert_eq!(read(&Value::Whole(9_780_306_406_157)).unwrap(), "9780306406157");
    }

    #[test]
    fn a_slip_is_refused() {
        for slip in ["978-0-306-40615-8", "978-0-360-40615-7", "0-8044-2975-X"] {
            assert!(read_text(slip).unwrap_err().contains("last digit"), "{slip}");
        }
        for other in ["978-0-306-40615", "978-0-306-40615-X", "ISBN", "to come"] {
            assert!(read_text(other).unwrap_err().contains("13 digits"), "{other}");
        }
    }
}
