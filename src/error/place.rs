//! Where something was written.

use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::wording::letters;

/// Where something was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    /// The call as a whole.
    #[default]
    Nowhere,
    /// A whole file, or a command-line option.
    Named(Arc<str>),
    /// A byte in a text.
    Text(Arc<Source>, usize),
    /// A table, with a column from 0 and a row from 1.
    Cell(Arc<str>, usize, usize),
}

/// A [`Place`] as JSON gives it.
#[derive(Default, Serialize)]
pub struct Location<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
    cell: Option<String>,
}

/// A text with its file name.
#[derive(Debug, PartialEq)]
pub struct Source {
    /// The file name.
    pub name: String,
    /// The content.
    pub text: String,
    line_starts: Vec<usize>,
}

impl Source {
    /// Indexes the lines of a text.
    pub fn new(name: &str, text: String) -> Arc<Self> {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Arc::new(Self { name: name.into(), text, line_starts })
    }

    /// A byte's line: its number, and its text before and from that byte.
    pub fn line_at(&self, offset: usize) -> (usize, &str, &str) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        (line, &self.text[self.line_starts[line - 1]..offset], &self.text[offset..end])
    }
}

impl Place {
    /// A whole file.
    pub fn file(path: &Path) -> Self {
        Self::Named(path.display().to_string().into())
    }

    /// The place in parts, for a program to follow.
    pub fn location(&self) -> Location<'_> {
        match self {
            Self::Nowhere => Location::default(),
            Self::Named(name) => Location { file: Some(name), ..Location::default() },
            Self::Text(source, offset) => {
                Location { file: Some(&source.name), line: Some(source.line_at(*offset).0), cell: None }
            }
            Self::Cell(table, column, row) => {
                Location { file: Some(table), line: None, cell: Some(format!("{}{row}", letters(*column))) }
            }
        }
    }

    /// The text and the byte in it, if the place has those.
    pub fn in_text(&self) -> Option<(&Source, usize)> {
        match self {
            Self::Text(source, offset) => Some((source, *offset)),
            _ => None,
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nowhere => Ok(()),
            Self::Named(name) => f.write_str(name),
            Self::Text(source, offset) => write!(f, "{}:{}", source.name, source.line_at(*offset).0),
            Self::Cell(table, column, row) => {
                write!(f, "{table}, cell {}{row}", letters(*column))
            }
        }
    }
}
