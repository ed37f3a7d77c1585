//! An edition's own texts in another language.

use std::collections::BTreeMap;

/// One table under `[translations]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translation {
    /// The title and the other top-level texts, by their keys. `None` leaves one out in this language.
    pub texts: BTreeMap<&'static str, Option<String>>,
    /// Any other text of the edition, by its wording.
    pub phrases: BTreeMap<String, String>,
}

impl Translation {
    /// A text in this language. A phrase also serves for itself with a number after it, as in `Preset 5`.
    pub fn of(&self, text: &str) -> Option<String> {
        if let Some(whole) = self.phrases.get(text) {
            return Some(whole.clone());
        }
        let (phrase, number) = text.rsplit_once(' ')?;
        let translated = self.phrases.get(phrase)?;
        number.bytes().all(|byte| byte.is_ascii_digit()).then(|| format!("{translated} {number}"))
    }
}
