//! Words and numbers, as people type them and as programs mangle them.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Problem, quoted};

/// One of some named choices, in any letter case.
pub fn choice<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let spelled = word.trim().to_lowercase().replace(['_', ' '], "-");
    choices
        .iter()
        .find(|choice| choice.0 == spelled)
        .map(|choice| choice.1)
        .ok_or_else(|| unknown("choice", word, &names_of(choices)))
}

/// A word that is none of the known ones.
pub fn unknown(kind: &str, word: &str, known: &[&str]) -> Problem {
    let fix = match nearest(word, known) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => format!("there is no {kind} to choose from"),
        None if known.len() > 30 => format!("check the {kind}'s spelling"),
        None => format!("use one of: {}", known.join(", ")),
    };
    Problem::new(format!("unknown {kind} {}", quoted(word)), fix)
}

/// The known word that this one is most likely a slip for.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(60).collect();
    let distances = known.iter().map(|&name| (strsim::osa_distance(&word, &name.to_lowercase()), name));
    distances
        .filter(|(distance, name)| *distance <= name.len().div_ceil(3))
        .min_by_key(|near| near.0)
        .map(|near| near.1)
}

/// What Excel, LibreOffice and Google Sheets show for a failed formula: in English, and then the
/// common ones in German, French, Spanish, Italian, Dutch and Portuguese.
const FORMULA_ERRORS: &str = "#REF! #N/A #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #CALC! #FIELD! #ERROR! \
    #BLOCKED! #CONNECT! #UNKNOWN! #BUSY! #GETTING_DATA \
    #BEZUG! #NV #WERT! #ZAHL! #NOM? #VALEUR! #NOMBRE! #¡REF! #N/D #¿NOMBRE? #¡VALOR! #¡DIV/0! #¡NUM! \
    #RIF! #NOME? #VALORE! #VERW! #N/B #NAAM? #WAARDE! #DEEL/0! #VALOR!";

/// Whether some text is what a spreadsheet saves in place of a failed formula's result.
pub fn is_formula_error(text: &str) -> bool {
    // LibreOffice also has numbered errors, such as Err:502.
    let is_numbered = text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && whole(code).is_some());
    // Most texts that begin with # are pictures, which have no capital but X.
    let could_be_named = text.starts_with('#') && text.contains(|c: char| c.is_ascii_uppercase());
    is_numbered || could_be_named && FORMULA_ERRORS.split_whitespace().any(|error| error == text)
}

/// Digits as a number, with any `.0` that a spreadsheet added.
pub fn whole(text: &str) -> Option<usize> {
    let (digits, decimals) = text.split_once('.').unwrap_or((text, "0"));
    (decimals.bytes().all(|byte| byte == b'0') && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().ok())?
}

/// Undoes what word processors do to typed signs: `…` for three dots, long dashes, odd spaces.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().into();
    }
    let dash = |c| if matches!(c, '‐' | '‑' | '‒' | '–' | '−') { '-' } else { c };
    text.nfkc().filter(|&c| !is_invisible(c)).map(dash).collect::<String>().trim().into()
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

/// A header without its letter case and spacing.
pub fn spelled(header: &str) -> String {
    plain(header).to_lowercase().replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}

/// The name of one of some choices.
pub fn name_of<T: PartialEq>(value: T, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|choice| choice.1 == value).expect("every choice has a name").0
}

/// The names of some choices.
pub fn names_of<'a, T>(choices: &[(&'a str, T)]) -> Vec<&'a str> {
    choices.iter().map(|choice| choice.0).collect()
}

/// The parts of a text between its commas and line ends, each tidied as a name is.
pub fn comma_pieces(text: &str) -> Vec<String> {
    let pieces = text.split([',', '\n']).map(one_line);
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// Text with its accents composed and its spaces tidied.
pub(super) fn one_line(text: &str) -> String {
    // Most texts are one word of ASCII, such as an id or the row of a picture.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.is_ascii() { line } else { line.nfc().filter(|&c| !is_invisible(c)).collect() }
}
