//! Values as TOML writes them.

use std::path::Path;

use super::picture::{digits, rows};
use crate::files::relative;
use crate::puzzle::{Board, Geometry, Lights};
use crate::value::Value;

/// A TOML basic string, whose escapes include all of JSON's.
pub(super) fn text(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A path, as a file in `folder` names it.
pub(super) fn path(path: &Path, folder: &Path) -> String {
    text(&relative(path, folder))
}

pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

pub(super) fn value(given: &Value) -> String {
    match given {
        Value::Whole(number) => number.to_string(),
        Value::Fraction(number) => number.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) => list(items.iter().map(value)),
        other => text(&other.text().unwrap_or_default()),
    }
}

/// A key, in quotes if it needs them.
pub(super) fn key(name: &str) -> String {
    if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        name.into()
    } else {
        text(name)
    }
}

/// A list of lamps: by name where they have names, and else by number.
pub(super) fn lamp_list(geometry: &Geometry, lamps: impl Iterator<Item = usize>) -> String {
    list(lamps.map(|lamp| {
        geometry.given_names().get(lamp).map_or_else(|| geometry.number(lamp).to_string(), |name| text(name))
    }))
}

/// A picture on a grid, unless that has one column and so would read as a list.
pub(super) fn picture(board: &Board, lights: &Lights) -> Option<Vec<String>> {
    rows(board, lights).filter(|rows| rows[0].len() > 1)
}

pub(super) fn pattern(board: &Board, lights: &Lights) -> String {
    match (picture(board, lights), digits(board, lights)) {
        (Some(rows), _) => list(rows.iter().map(|row| format!("\"{row}\""))),
        (None, Some(digits)) => list(digits.into_iter()),
        (None, None) => lamp_list(board.geometry(), lights.on().iter()),
    }
}
