//! The answer to a riddle, which the letters on pressed switches spell.

use crate::error::Problem;
use crate::value::Value;

/// The signs of a sentence, without which it can still be read.
const PUNCTUATION: &str = ".,;:!?¡¿…'’‘\"“”„«»()。、！？";
/// These part words as a space does.
const DASHES: &str = "-‐–—";
/// Before a digit, these are part of a number.
const IN_NUMBERS: &str = ".,:-‐–—";

/// Reads an answer. It is refused if its letters and digits alone would say something else.
pub fn read(value: &Value) -> Result<String, Problem> {
    let text = value.text()?;
    let followers = text.chars().skip(1).chain([' ']);
    let is_lost = |&(sign, next): &(char, char)| {
        let is_harmless = sign.is_whitespace() || PUNCTUATION.contains(sign) || DASHES.contains(sign);
        !sign.is_alphanumeric() && !is_harmless || IN_NUMBERS.contains(sign) && next.is_numeric()
    };
    if let Some((sign, _)) = text.chars().zip(followers).find(is_lost) {
        let cause = format!("switches spell only letters and digits, so the {sign:?} would be lost");
        return Err(Problem::new(cause, "write that part in words, or leave it out"));
    }
    Ok(text)
}

/// Its words as they are spelled: in capitals, and with nothing but letters and digits.
pub fn words(text: &str) -> Vec<String> {
    let capitals = text.to_uppercase();
    let words = capitals.split(|sign: char| sign.is_whitespace() || DASHES.contains(sign));
    words
        .map(|word| word.replace(|sign: char| !sign.is_alphanumeric(), ""))
        .filter(|word| !word.is_empty())
        .collect()
}

/// What some switches spell, of a card that has these letters.
pub fn spelled_by(pressed: &[usize], letters: &str) -> String {
    letters
        .chars()
        .zip(0..)
        .filter(|(_, switch)| pressed.contains(switch))
        .map(|(letter, _)| letter)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_goes_unless_it_carries_meaning() {
        let spelled = |text: &str| read(&Value::Text(text.into())).map(|text| words(&text).join(" "));
        assert_eq!(spelled("¡L’été, 2 Müsli-Bären!").unwrap(), "LÉTÉ 2 MÜSLI BÄREN");
        for text in ["3.5 cm", "3/4", "x+y=7", "-4 degrees", "12:30", "R&D", "50%"] {
            assert!(spelled(text).unwrap_err().to_string().contains("would be lost"), "{text}");
        }
    }
}
