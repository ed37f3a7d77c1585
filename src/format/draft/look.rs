//! An edition's colour and language.

use std::fmt::{self, Display};

use unicode_script::{Script, UnicodeScript};

use crate::error::Problem;
use crate::format::value::Value;

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([u8; 3]);

impl Default for Colour {
    /// Burnt amber.
    fn default() -> Self {
        Self([0xb0, 0x45, 0x0c])
    }
}

impl Colour {
    pub fn read(value: &Value) -> Result<Self, Problem> {
        let text = value.text()?;
        let digits: Option<Vec<_>> =
            text.trim_start_matches('#').chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(six) if six.len() == 6 => Ok(Self([0, 2, 4].map(|at| six[at] * 16 + six[at + 1]))),
            _ => Err(value.unexpected("a colour", "write it in hex, as \"#1f5f8b\"")),
        }
    }

    /// The same hue, dark enough for a lit lamp to stay dark on a grey copy.
    pub fn printable(self) -> Self {
        let [r, g, b] = self.0.map(u32::from);
        let grey = (30 * r + 59 * g + 11 * b) / 100;
        Self([r, g, b].map(|part| (part * grey.min(100) / grey.max(1)) as u8))
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

/// The languages that are written from right to left, by their ISO 639 codes.
pub const RIGHT_TO_LEFT: [&str; 12] =
    ["ar", "ckb", "dv", "fa", "he", "ks", "pa", "ps", "sd", "ug", "ur", "yi"];

pub fn has_right_to_left_letter(text: &str) -> bool {
    text.chars().any(|letter| matches!(letter.script(), Script::Arabic | Script::Hebrew | Script::Thaana))
}

pub fn language(value: &Value) -> Result<String, Problem> {
    let code = value.text()?.to_lowercase();
    let valid = matches!(code.len(), 2 | 3) && code.bytes().all(|byte| byte.is_ascii_lowercase());
    if valid { Ok(code) } else { Err(value.unexpected("a language", "write its ISO 639 code, as \"de\"")) }
}
