//! A value from a TOML file, a cell or a flag, and the plain things that it can be read as.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::limits;
use crate::error::{Place, Problem, Problems, quoted};

/// A value, whatever it came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Text as typed.
    Text(String),
    /// A whole number.
    Whole(i64),
    /// Any other number.
    Fraction(f64),
    /// True or false.
    Flag(bool),
    /// A date or a time, perhaps one that a spreadsheet made out of something else.
    Date,
    /// A cell whose formula failed, with the error that it shows.
    Failed(String),
    /// A cell with a formula whose result is not in the file.
    Unsaved,
    /// An array.
    List(Vec<Value>),
    /// A table, with its entries in the order written.
    Table(Place, Vec<Entry>),
}

/// A key with its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The key.
    pub key: String,
    /// The value.
    pub value: Value,
    /// Where it stands.
    pub place: Place,
}

/// The words for true and for false, in lower case.
pub(super) const YES: [&str; 13] =
    ["true", "yes", "y", "t", "x", "1", "1.0", "on", "✓", "✔", "wahr", "vrai", "verdadero"];
pub(super) const NO: [&str; 11] =
    ["false", "no", "n", "f", "-", "0", "0.0", "off", "falsch", "faux", "falso"];

pub(super) const AS_TEXT: &str = "format the cell as text and type it again; in TOML, put it in quotes";

impl Value {
    /// A number, whole if it can be.
    pub(super) fn number(number: f64) -> Self {
        if number.fract() == 0.0 && number.abs() < 1e15 {
            Self::Whole(number as i64)
        } else {
            Self::Fraction(number)
        }
    }

    pub(super) fn unexpected(&self, wanted: &str, fix: &str) -> Problem {
        let found = match self {
            Self::Text(text) => quoted(text),
            Self::Whole(number) => format!("the number {number}"),
            Self::Fraction(number) => format!("the number {number}"),
            Self::Flag(flag) => flag.to_string(),
            Self::Date => {
                return Problem::new(format!("expected {wanted}, but this is stored as a date"), AS_TEXT);
            }
            Self::Failed(error) => {
                // An unknown name, as in #NAME?, is what comes of a picture that begins with a dash.
                let fix =
                    if error.ends_with('?') { AS_TEXT } else { "correct the formula, or type the value" };
                return Problem::new(
                    format!("a formula failed here, and left the error {}", quoted(error)),
                    fix,
                );
            }
            Self::Unsaved => {
                return Problem::new(
                    "this is a formula whose result was not saved in the file",
                    "open the file in a spreadsheet program, let it recalculate, and save it",
                );
            }
            Self::List(_) => "a list".into(),
            Self::Table(..) => "a table".into(),
        };
        Problem::new(format!("expected {wanted}, but found {found}"), fix)
    }

    /// One line of text, with its accents composed and its spaces tidied.
    pub(super) fn text(&self) -> Result<String, Problem> {
        let text = match self {
            Self::Text(text) => text,
            Self::Whole(number) => return Ok(number.to_string()),
            _ => return Err(self.unexpected("text", AS_TEXT)),
        };
        limits::check(text.chars().count(), limits::TEXT_CHARS, "characters", "shorten the text")?;
        if let Some(control) = text.chars().find(|c| c.is_control() && !c.is_whitespace()) {
            return Err(Problem::new(
                format!("the text holds the control character U+{:04X}", u32::from(control)),
                "delete it",
            ));
        }
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(if line.is_ascii() { line } else { line.nfc().filter(|&c| !is_invisible(c)).collect() })
    }

    /// A count, also when it is written `3.0` or `3 presses`.
    pub(super) fn count(&self, least: usize, most: usize) -> Result<usize, Problem> {
        let count = match self {
            Self::Whole(number) => usize::try_from(*number).ok(),
            Self::Text(text) => {
                let text = plain(text).to_lowercase();
                let bare =
                    ["presses", "press", "moves", "move"].iter().find_map(|unit| text.strip_suffix(unit));
                let bare = bare.unwrap_or(&text).trim();
                let number =
                    bare.strip_suffix(",0").or(bare.strip_suffix(",00")).unwrap_or(bare).parse().ok();
                number.and_then(|number| Self::number(number).count(least, most).ok())
            }
            _ => None,
        };
        let fix = format!("write a whole number from {least} to {most}");
        count.filter(|count| (least..=most).contains(count)).ok_or_else(|| self.unexpected("a count", &fix))
    }

    /// A length in millimetres.
    pub(super) fn millimetres(&self, least: f64, most: f64) -> Result<f64, Problem> {
        let length = match self {
            Self::Whole(number) => Some(*number as f64),
            Self::Fraction(number) => Some(*number),
            Self::Text(text) => plain(text).trim_end_matches("mm").trim().parse().ok(),
            _ => None,
        };
        let fix = "give the length in millimetres";
        length
            .filter(|length| (least..=most).contains(length))
            .ok_or_else(|| self.unexpected(&format!("{least} to {most} mm"), fix))
    }

    /// Yes or no, in the words that people and spreadsheets use.
    pub(super) fn flag(&self) -> Result<bool, Problem> {
        let word = match self {
            Self::Flag(flag) => return Ok(*flag),
            other => other.text().unwrap_or_default().to_lowercase(),
        };
        if YES.contains(&&*word) || NO.contains(&&*word) {
            Ok(YES.contains(&&*word))
        } else {
            Err(self.unexpected("true or false", "write true or false"))
        }
    }

    /// A path, relative to the folder of the file that names it.
    pub(super) fn path(&self, folder: Option<&Path>) -> Result<PathBuf, Problem> {
        let Self::Text(path) = self else { return Err(self.unexpected("a path", "put it in quotes")) };
        let fix = "save the edition as a file and load that";
        Ok(folder
            .ok_or_else(|| Problem::new("an edition given as text can't name other files", fix))?
            .join(path))
    }

    /// The items of a list, or a lone value as a list of one.
    pub(super) fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// One of some named choices.
    pub(super) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        choice(&self.text()?, choices)
    }
}

/// A table whose keys have been checked against the known ones.
pub(super) struct Fields<'a> {
    pub place: &'a Place,
    pub entries: &'a [Entry],
}

impl<'a> Fields<'a> {
    /// Opens a table and reports its unknown keys.
    pub fn open(value: &'a Value, at: &Place, known: &[&str], problems: &mut Problems) -> Option<Self> {
        let Value::Table(place, entries) = value else {
            problems.push(value.unexpected("a table", "start it with its name in square brackets").at(at));
            return None;
        };
        for entry in entries.iter().filter(|entry| !known.contains(&entry.key.as_str())) {
            problems.push_with(|| unknown("key", &entry.key, known).at(&entry.place));
        }
        Some(Self { place, entries })
    }

    pub fn get(&self, key: &str) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Reads a key if it is there; a problem with it is noted, at its place.
    pub fn read<T>(
        &self,
        key: &str,
        problems: &mut Problems,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
    ) -> Option<T> {
        let entry = self.get(key)?;
        problems.keep(read(&entry.value).map_err(|problem| problem.of(key).at(&entry.place)))
    }

    /// Notes a key that is missing.
    pub fn require(&self, key: &str, example: &str, problems: &mut Problems) {
        if self.get(key).is_none() {
            problems.push(
                Problem::new(format!("`{key}` is missing"), format!("add a line such as {key} = {example}"))
                    .at(self.place),
            );
        }
    }
}

/// One of some named choices, in any letter case.
pub fn choice<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let spelled = word.trim().to_lowercase().replace(['_', ' '], "-");
    let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
    choices
        .iter()
        .find(|choice| choice.0 == spelled)
        .map(|choice| choice.1)
        .ok_or_else(|| unknown("choice", word, &names))
}

/// A word that is none of the known ones.
pub(super) fn unknown(kind: &str, word: &str, known: &[&str]) -> Problem {
    let fix = match nearest(word, known) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.len() > 30 => format!("check the {kind}'s spelling"),
        None => format!("use one of: {}", known.join(", ")),
    };
    Problem::new(format!("unknown {kind} {}", quoted(word)), fix)
}

/// The known word that this one is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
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
pub(super) fn is_formula_error(text: &str) -> bool {
    // LibreOffice also has numbered errors, such as Err:502.
    let is_numbered = text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && whole(code).is_some());
    // Most texts that begin with # are pictures, which have no capital but X.
    let could_be_named = text.starts_with('#') && text.contains(|c: char| c.is_ascii_uppercase());
    is_numbered || could_be_named && FORMULA_ERRORS.split_whitespace().any(|error| error == text)
}

/// Digits as a number, with any `.0` that a spreadsheet added.
pub(super) fn whole(text: &str) -> Option<usize> {
    let (digits, decimals) = text.split_once('.').unwrap_or((text, "0"));
    (decimals.bytes().all(|byte| byte == b'0') && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().ok())?
}

/// Undoes what word processors do to typed signs: `…` for three dots, long dashes, odd spaces.
pub(super) fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().into();
    }
    let dash = |c| if matches!(c, '‐' | '‑' | '‒' | '–' | '−') { '-' } else { c };
    text.nfkc().filter(|&c| !is_invisible(c)).map(dash).collect::<String>().trim().into()
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}
