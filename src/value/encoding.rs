//! Which encoding a text without a byte-order mark was saved in.
//!
//! Bytes of Windows-1252 can be valid UTF-8 by accident: `ß…` is the same two bytes as a digit of the
//! N'Ko script. So a valid sequence alone proves nothing, and each is judged by both of its readings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_script::{Script, UnicodeScript};

/// UTF-16 is told by the zero bytes among this many, which is a line or two.
const SAMPLE: usize = 400;

/// The signs of Windows-1252 that follow a letter in real text, and can go on a UTF-8 sequence.
const SIGNS_AFTER_LETTERS: &str = "…’‘”“»«›‹–—\u{a0}®™°²³€§•";
/// The letters of Windows-1252 that can go on one, as in the Czech `Úž`.
const LETTERS_AFTER_LETTERS: &str = "šžœŠŽŒ";

/// Scripts whose lone letters do stand in Latin words, as in `5 μm` or by a slip of the keyboard.
const RELATED_SCRIPTS: [Script; 5] =
    [Script::Latin, Script::Greek, Script::Cyrillic, Script::Common, Script::Inherited];

/// The likeliest encoding. For a file that mixes two, that is UTF-8, whose decoder then finds the place.
pub(super) fn guess(bytes: &[u8]) -> &'static Encoding {
    if is_every_other_byte_zero(bytes, 1) {
        return UTF_16LE;
    }
    if is_every_other_byte_zero(bytes, 0) {
        return UTF_16BE;
    }
    if bytes.is_ascii() || !sequences(bytes).all(|sequence| sequence.could_be_windows_1252()) {
        return UTF_8;
    }
    let is_valid = std::str::from_utf8(bytes).is_ok();
    if is_valid && !sequences(bytes).any(|sequence| sequence.is_stray()) { UTF_8 } else { WINDOWS_1252 }
}

/// In UTF-8, a character that may be an accident of Windows-1252 though its script is a related one,
/// as the `ɮ` that `NESCAFÉ®` gives. Such text stays UTF-8, but its author should look.
pub(super) fn doubtful_character(text: &str) -> Option<char> {
    if text.is_ascii() || !sequences(text.as_bytes()).all(|sequence| sequence.could_be_windows_1252()) {
        return None;
    }
    let follows_capitals =
        |at: usize| at >= 2 && text.as_bytes()[at - 2..at].iter().all(u8::is_ascii_uppercase);
    let mut characters = text.char_indices();
    characters
        .find(|&(at, character)| !character.is_ascii() && follows_capitals(at))
        .map(|(_, character)| character)
}

/// Whether that is so of most of the first bytes, from this one on.
fn is_every_other_byte_zero(bytes: &[u8], first: usize) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    4 * zeros > sample.len()
}

/// Some bytes that are valid as one character of UTF-8, with the bytes on either side.
struct Sequence {
    character: char,
    before: u8,
    after: u8,
}

fn sequences(bytes: &[u8]) -> impl Iterator<Item = Sequence> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let text = chunk.valid();
        let byte = |at: usize| text.as_bytes().get(at).copied().unwrap_or(b' ');
        text.char_indices().filter(|(_, character)| !character.is_ascii()).map(move |(at, character)| {
            Sequence {
                character,
                before: at.checked_sub(1).map_or(b' ', byte),
                after: byte(at + character.len_utf8()),
            }
        })
    })
}

impl Sequence {
    /// Whether its bytes make sense in Windows-1252: a letter, and what can follow a letter.
    fn could_be_windows_1252(&self) -> bool {
        let mut buffer = [0; 4];
        let bytes = self.character.encode_utf8(&mut buffer).as_bytes();
        let reading = WINDOWS_1252.decode_without_bom_handling(bytes).0;
        let mut reading = reading.chars();
        let Some(letter) = reading.next().filter(|letter| letter.is_alphabetic()) else { return false };
        // These two begin every accented letter of Western Europe in UTF-8, and end hardly any word.
        let begins_latin_1 = ['Â', 'Ã'].contains(&letter);
        let is_capital_in_mid_word = letter.is_uppercase() && self.before.is_ascii_lowercase();
        let can_follow = |next| {
            SIGNS_AFTER_LETTERS.contains(next) || bytes.len() == 2 && LETTERS_AFTER_LETTERS.contains(next)
        };
        !begins_latin_1 && !is_capital_in_mid_word && reading.all(can_follow)
    }

    /// Whether it is a lone character of an unrelated script in a Latin word.
    fn is_stray(&self) -> bool {
        let is_lone = self.before.is_ascii() && self.after.is_ascii();
        let in_latin_word = self.before.is_ascii_alphabetic() || self.after.is_ascii_alphabetic();
        is_lone && in_latin_word && !RELATED_SCRIPTS.contains(&self.character.script())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_is_found_though_some_or_all_of_it_is_valid_utf_8() {
        for text in [
            "Zoë",
            "„Gruß“",
            "Groß…",
            "süß…",
            "Fuß–Ball",
            "MENÜ…",
            "Úžas",
            "«\u{a0}café\u{a0}»",
            "café…”",
            "“OLÉ”",
        ] {
            assert_eq!(guess(&WINDOWS_1252.encode(text).0), WINDOWS_1252, "{text}");
        }
    }

    #[test]
    fn utf_8_stays_utf_8() {
        for text in [
            "plain",
            "Groß…",
            "voilà",
            "ACCIÓN",
            "są",
            "Δx",
            "5 μm",
            "Cаt",
            "X線",
            "A型",
            "Tシャツ",
            "Level一",
            "Alephב",
            "שלום",
            "لغز",
            "灯",
            "Gro\u{7c5} und Zoë",
        ] {
            assert_eq!(guess(text.as_bytes()), UTF_8, "{text}");
        }
    }

    #[test]
    fn an_accident_in_a_related_script_is_only_doubted() {
        let saved = WINDOWS_1252.encode("NESCAFÉ®").0;
        assert_eq!((guess(&saved), doubtful_character(str::from_utf8(&saved).unwrap())), (UTF_8, Some('ɮ')));
        for text in ["CAFÉ", "Kɔfi", "Są", "NESCAFɮ and Zoë"] {
            assert_eq!(doubtful_character(text), None, "{text}");
        }
    }

    #[test]
    fn a_mix_of_both_is_left_for_the_utf_8_decoder_to_refuse() {
        for text in ["Zoë", "voilà", "są", "Дарья"] {
            assert_eq!(guess(&[text.as_bytes(), b", Zo\xeb"].concat()), UTF_8, "{text}");
        }
    }
}
