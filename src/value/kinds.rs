//! A value from a TOML file, a cell or a flag, and the plain things that it can be read as.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::spelling::{choice, one_line, plain};
use crate::error::{Place, Problem, quoted};
use crate::limits;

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
    /// What JSON writes for nothing.
    Null,
    /// A date or a time, perhaps one that a spreadsheet made out of something else.
    Date,
    /// A cell whose formula failed, with the error that it shows.
    Failed(String),
    /// A cell with a formula whose result is not in the file.
    Unsaved,
    /// An array.
    List(Vec<Value>),
    /// A table, with its entries in the order written. The box keeps every other value small.
    Table(Box<Place>, Vec<Entry>),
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
pub const YES: [&str; 17] = [
    "true",
    "yes",
    "y",
    "t",
    "x",
    "1",
    "1.0",
    "on",
    "✓",
    "✔",
    "wahr",
    "vrai",
    "verdadero",
    "ja",
    "oui",
    "sí",
    "si",
];
pub const NO: [&str; 13] =
    ["false", "no", "n", "f", "-", "0", "0.0", "off", "falsch", "faux", "falso", "nein", "non"];

pub const AS_TEXT: &str = "format the cell as text and type it again; in TOML, put it in quotes";

impl Value {
    /// A number, whole if it can be.
    pub fn number(number: f64) -> Self {
        if number.fract() == 0.0 && number.abs() < 1e15 {
            Self::Whole(number as i64)
        } else {
            Self::Fraction(number)
        }
    }

    pub fn unexpected(&self, wanted: &str, fix: &str) -> Problem {
        let found = match self {
            Self::Text(text) => quoted(text),
            Self::Whole(number) => format!("the number {number}"),
            Self::Fraction(number) => format!("the number {number:?}"),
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
            Self::Null => "null".into(),
            Self::List(_) => "a list".into(),
            Self::Table(..) => "a table".into(),
        };
        Problem::new(format!("expected {wanted}, but found {found}"), fix)
    }

    /// One line of text, with its accents composed and its spaces tidied.
    pub fn text(&self) -> Result<String, Problem> {
        Ok(one_line(&self.as_typed(limits::TEXT_CHARS)?))
    }

    /// Text that keeps its line breaks. Each line is tidied, and empty ones are dropped.
    pub fn lines(&self) -> Result<String, Problem> {
        let typed = self.as_typed(limits::TEXT_CHARS)?;
        let lines = typed.split(['\n', '\r']).map(one_line).filter(|line| !line.is_empty());
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    /// Markdown, in which every space and line end can have a meaning.
    pub fn prose(&self) -> Result<String, Problem> {
        Ok(self.as_typed(limits::PROSE_CHARS)?.nfc().collect())
    }

    fn as_typed(&self, most_chars: usize) -> Result<Cow<'_, str>, Problem> {
        let text = match self {
            Self::Text(text) => text,
            Self::Whole(number) => return Ok(number.to_string().into()),
            _ => return Err(self.unexpected("text", AS_TEXT)),
        };
        limits::check(text.chars().count(), most_chars, "characters", "shorten the text")?;
        if let Some(control) = text.chars().find(|c| c.is_control() && !c.is_whitespace()) {
            return Err(Problem::new(
                format!("the text holds the control character U+{:04X}", u32::from(control)),
                "delete it",
            ));
        }
        Ok(text.into())
    }

    /// A count, also when it is written `3.0` or `3 presses`.
    pub fn count(&self, least: usize, most: usize) -> Result<usize, Problem> {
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

    /// Any number, which may be followed by its unit.
    pub fn measure(&self, unit: &str) -> Option<f64> {
        match self {
            Self::Whole(number) => Some(*number as f64),
            Self::Fraction(number) => Some(*number),
            Self::Text(text) => plain(text).trim_end_matches(unit).trim().parse().ok(),
            _ => None,
        }
    }

    /// A length in millimetres.
    pub fn millimetres(&self, least: f64, most: f64) -> Result<f64, Problem> {
        let length = self.measure("mm");
        let fix = "give the length in millimetres";
        length
            .filter(|length| (least..=most).contains(length))
            .ok_or_else(|| self.unexpected(&format!("{least} to {most} mm"), fix))
    }

    /// Yes or no, in the words that people and spreadsheets use.
    pub fn flag(&self) -> Result<bool, Problem> {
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

    /// A path, relative to the folder of the file that names it. One that was written on Windows works anywhere.
    pub fn path(&self, folder: Option<&Path>) -> Result<PathBuf, Problem> {
        let Self::Text(path) = self else { return Err(self.unexpected("a path", "put it in quotes")) };
        let fix = "save the edition as a file and load that";
        Ok(folder
            .ok_or_else(|| Problem::new("an edition given as text can't name other files", fix))?
            .join(path.replace('\\', std::path::MAIN_SEPARATOR_STR)))
    }

    /// One path, or a list of them.
    pub fn paths(&self, folder: Option<&Path>) -> Result<Vec<PathBuf>, Problem> {
        self.items().iter().map(|item| item.path(folder)).collect()
    }

    /// The items of a list, or the parts of a text between its commas.
    pub fn listed(&self) -> Vec<Value> {
        let Self::Text(list) = self else { return self.items().to_vec() };
        list.split(',').filter(|part| !part.trim().is_empty()).map(|part| Self::Text(part.into())).collect()
    }

    /// The items of a list, or a lone value as a list of one.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// One of some named choices.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        choice(&self.text()?, choices)
    }
}
