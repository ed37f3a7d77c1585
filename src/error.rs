//! Errors that name the file, the place, the cause and the fix.

use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

/// More problems than this are counted, not listed.
pub const SHOWN: usize = 20;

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

    /// The line itself with a mark under the place, cut short where it is long.
    fn excerpt(&self) -> Option<String> {
        let Self::Text(source, offset) = self else { return None };
        let (line, before, after) = source.line_at(*offset);
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(60))..];
        let shown: String = before
            .chars()
            .chain(after.chars().take(60))
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        Some(format!("{line:>5} | {}\n      | {}^", shown.trim_end(), " ".repeat(before.chars().count())))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nowhere => Ok(()),
            Self::Named(name) => f.write_str(name),
            Self::Text(source, offset) => write!(f, "{}:{}", source.name, source.line_at(*offset).0),
            Self::Cell(table, column, row) => {
                write!(f, "{table}, cell {}{row}", crate::puzzle::Grid::letters(*column))
            }
        }
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

impl Problem {
    /// A problem that has no place yet.
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { place: Place::Nowhere, cause: cause.into(), fix: fix.into() }
    }

    /// Gives it a place, unless it has one.
    pub fn at(self, place: &Place) -> Self {
        if self.place == Place::Nowhere { Self { place: place.clone(), ..self } } else { self }
    }

    /// Places it in a whole file.
    pub fn in_file(self, path: &Path) -> Self {
        self.at(&Place::file(path))
    }

    /// Places it in a command-line option.
    pub fn in_option(self, option: &str) -> Self {
        self.at(&Place::Named(option.into()))
    }

    /// Says what the problem belongs to, such as a card.
    pub fn of(self, owner: &str) -> Self {
        Self { cause: format!("{owner}: {}", self.cause), ..self }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.place != Place::Nowhere {
            write!(f, "{}: ", self.place)?;
        }
        f.write_str(&self.cause)?;
        if let Some(excerpt) = self.place.excerpt() {
            write!(f, "\n{excerpt}")?;
        }
        if self.fix.is_empty() { Ok(()) } else { write!(f, "\n  fix: {}", self.fix) }
    }
}

/// Why a file could not be read, proved or printed. It displays as a message for the file's author.
#[derive(Clone, Debug)]
pub struct Error {
    refusal: bool,
    problems: Problems,
}

impl Error {
    /// True if the input was understood but is wrong or can't be met, such as a false PAR. False if
    /// it is malformed or past a limit, or a file could not be read or written.
    pub fn is_refusal(&self) -> bool {
        self.refusal
    }

    pub(crate) fn refusal(problems: impl IntoIterator<Item = Problem>) -> Self {
        Self { refusal: true, problems: problems.into_iter().collect() }
    }

    pub(crate) fn malformed(problem: Problem) -> Self {
        Self { refusal: false, problems: [problem].into_iter().collect() }
    }

    /// One error that holds both. Malformed input outranks a refusal.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.refusal &= other.refusal;
        self.problems.unlisted += other.problems.unlisted;
        other.problems.listed.into_iter().for_each(|problem| self.problems.push(problem));
        self
    }
}

#[doc(hidden)]
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::malformed(problem)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Problems { listed, unlisted } = &self.problems;
        let lines: Vec<_> = listed.iter().map(|problem| format!("error: {problem}")).collect();
        f.write_str(&lines.join("\n"))?;
        if *unlisted == 0 {
            Ok(())
        } else {
            write!(f, "\n... and {unlisted} more; {} errors in all", listed.len() + unlisted)
        }
    }
}

impl std::error::Error for Error {}

/// Gathers problems, so that they are reported all at once.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    listed: Vec<Problem>,
    unlisted: usize,
}

impl Problems {
    /// Adds one.
    pub fn push(&mut self, problem: Problem) {
        self.push_with(|| problem);
    }

    /// Adds one that is slow to put into words, and so is made only if it will be listed.
    pub fn push_with(&mut self, problem: impl FnOnce() -> Problem) {
        if self.listed.len() < SHOWN { self.listed.push(problem()) } else { self.unlisted += 1 }
    }

    /// The value of a result, noting its problem if it has one.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The value, if all was well. A missing value always comes with a problem.
    pub fn or<T>(mut self, value: Option<T>) -> Result<T, Error> {
        self.sort();
        value.filter(|_| self.is_empty()).ok_or_else(|| self.into_error())
    }

    /// Puts those in a text into the order of their lines.
    pub fn sort(&mut self) {
        self.listed.sort_by_key(
            |problem| if let Place::Text(_, offset) = problem.place { offset } else { usize::MAX },
        );
    }

    /// The problems as one error.
    pub fn into_error(self) -> Error {
        Error { refusal: false, problems: self }
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        let mut all = Self::default();
        problems.into_iter().for_each(|problem| all.push(problem));
        all
    }
}

/// All values, or all errors as one.
pub fn gather<T>(results: impl IntoIterator<Item = Result<T, Error>>) -> Result<Vec<T>, Error> {
    let (mut values, mut errors) = (Vec::new(), Vec::new());
    results
        .into_iter()
        .for_each(|result| result.map_or_else(|error| errors.push(error), |value| values.push(value)));
    errors.into_iter().reduce(Error::and).map_or(Ok(values), Err)
}

/// Someone's text, made short and harmless for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(40).is_some() { "..." } else { "" })
}

/// Someone's text as one word of a command line.
pub fn shell_word(text: &str) -> String {
    let bare = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_.,:/".contains(c));
    if bare { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// A number with its noun, such as `1 press` or `7,350 puzzles`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let ending = match noun {
        _ if count == 1 => "",
        "press" | "switch" => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
