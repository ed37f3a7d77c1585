//! Which column holds which of a card's keys.

use super::cells::Row;
use crate::error::{Problem, quoted, shell_word};
use crate::format::card;
use crate::format::value::{plain, spelled, unknown};

/// The keys that a header has always named. Slips for these are errors.
pub const FIRST_KEYS: [&str; 10] =
    ["id", "title", "section", "practice", "lit_only", "start", "target", "par", "key", "text"];

/// The keys that only tables have, beside those of a card. They describe its grid.
pub(super) const TABLE_KEYS: [&str; 5] = ["rows", "columns", "size", "wrap", "pattern"];

fn all_keys() -> impl Iterator<Item = &'static str> {
    card::KEYS.into_iter().chain(TABLE_KEYS)
}

/// A column that the user has assigned to a key, with `--column KEY=NAME`.
#[derive(Clone, Debug)]
pub struct NamedColumn {
    /// The key.
    pub key: &'static str,
    pub(super) header: String,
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

/// The key that a header is most likely a slip for, among those that have no column.
pub(super) fn slip_for(header: &str, present: &[Column]) -> Option<&'static str> {
    // Many real words are one letter away from these two, and a missing text misreads no puzzle.
    let guarded = FIRST_KEYS.into_iter().filter(|key| !["text", "title"].contains(key));
    let mut absent = guarded.filter(|key| !has_key(present, key));
    absent.find(|key| strsim::osa_distance(&header.to_lowercase(), key) <= (key.len() / 3).min(2))
}

/// A column that is read.
#[derive(Clone, Copy)]
pub struct Column {
    /// From 0.
    pub index: usize,
    pub key: &'static str,
}

pub(super) fn has_key(columns: &[Column], key: &str) -> bool {
    columns.iter().any(|column| column.key == key)
}

/// The columns that a row would give as a header. One that the user has named wins over any other.
pub fn columns(row: &Row, named: &[NamedColumn]) -> Vec<Column> {
    let mut by_user = Vec::new();
    let mut by_header = Vec::new();
    for (index, value) in row.shown() {
        let Ok(header) = value.text() else { continue };
        let keys: Vec<_> = named.iter().filter(|name| name.is_called(&header)).map(|name| name.key).collect();
        if keys.is_empty() {
            by_header.extend(column_key(&header).map(|key| Column { index, key }));
        }
        by_user.extend(keys.into_iter().map(|key| Column { index, key }));
    }
    let mut columns: Vec<Column> = Vec::new();
    for key in all_keys() {
        let found = if has_key(&by_user, key) { &by_user } else { &by_header };
        // A second column of one key is enough to report the clash.
        columns.extend(found.iter().filter(|column| column.key == key).take(2).copied());
    }
    columns.sort_by_key(|column| column.index);
    columns
}

/// Whether a row has the column that the user has named.
pub(super) fn has_named(row: &Row, name: &NamedColumn) -> bool {
    row.shown().iter().any(|(_, value)| value.text().is_ok_and(|header| name.is_called(&header)))
}
