//! The names of a card's keys, as headers and `--column` write them.

use crate::error::{Problem, quoted, shell_word};
use crate::read::card;
use crate::value::{plain, spelled, unknown};

/// The keys that a header has always named. Slips for these are errors.
pub const FIRST_KEYS: [&str; 10] =
    ["id", "title", "section", "practice", "lit_only", "start", "target", "par", "key", "text"];

/// The keys that only tables have, beside those of a card. They describe its board.
pub(super) const TABLE_KEYS: [&str; 6] = ["rows", "columns", "size", "wrap", "pattern", "states"];

/// The keys whose values are yes or no.
pub const FLAG_KEYS: [&str; 5] = ["wrap", "lit_only", "toggle", "practice", "impossible"];

/// Every key that a column can hold.
pub fn all_keys() -> impl Iterator<Item = &'static str> {
    card::KEYS.into_iter().chain(TABLE_KEYS)
}

/// A column that the user has assigned to a key, with `--column KEY=NAME`.
#[derive(Clone, Debug)]
pub struct NamedColumn {
    /// The key.
    pub key: &'static str,
    /// The header of its column.
    pub header: String,
}

impl NamedColumn {
    /// Reads the values of `--column`.
    pub fn parse_all(given: &[String]) -> Result<Vec<Self>, Problem> {
        let mut columns: Vec<Self> = Vec::new();
        for text in given {
            let column = Self::parse(text)?;
            if columns.iter().any(|earlier| earlier.key == column.key) {
                return Err(Problem::new(
                    format!("`{}` is given twice", column.key),
                    "name one column for it",
                ));
            }
            columns.push(column);
        }
        Ok(columns)
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        let Some((key, header)) = text.split_once('=').filter(|(_, header)| !header.trim().is_empty()) else {
            let fix = "write the card's key, then the column's header, as par=best";
            return Err(Problem::new(format!("{} is not KEY=NAME", quoted(text)), fix));
        };
        match (
            column_key(key).or_else(|| all_keys().find(|known| *known == letters_of(key))),
            column_key(header),
        ) {
            (Some(key), _) => Ok(Self { key, header: header.trim().into() }),
            (None, Some(meant)) => Err(Problem::new(
                format!("{} is not one of a card's keys", quoted(key)),
                format!("the key comes first: {meant}={}", shell_word(key)),
            )),
            (None, None) => Err(unknown("key", key, &Vec::from_iter(all_keys()))),
        }
    }

    /// Whether this is its header, in any spelling.
    pub fn is_called(&self, header: &str) -> bool {
        spelled(&self.header) == spelled(header)
    }
}

/// A header in lower case, without its signs, its spaces and any remark in brackets.
pub(super) fn letters_of(header: &str) -> String {
    let header = plain(header).to_lowercase();
    header.split('(').next().unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The card key that a header names, however it is spelled.
pub fn column_key(header: &str) -> Option<&'static str> {
    let name = letters_of(header);
    let key = match name.as_str() {
        "cardid" => "id",
        "starton" | "startlamps" | "startpattern" => "start",
        "targeton" | "targetlamps" | "targetpattern" | "goal" => "target",
        "solution" | "answer" => "key",
        "practise" => "practice",
        name => name,
    };
    FIRST_KEYS.into_iter().find(|known| known.replace('_', "") == key.replace('_', ""))
}
