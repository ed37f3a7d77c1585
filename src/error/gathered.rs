//! Problems gathered into one error, so that an author hears of them all at once.

use std::fmt::{self, Display};

use annotate_snippets::Renderer;

use super::drawing;
use super::problem::Problem;

/// More problems than this are counted, not listed.
pub const SHOWN: usize = 20;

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

    /// How many problems it has, listed or not.
    pub(crate) fn count(&self) -> usize {
        self.problems.count()
    }

    /// The problems that are listed.
    pub(crate) fn problems(&self) -> &[Problem] {
        &self.problems.listed
    }

    /// The message, plain or in a terminal's colours.
    pub(crate) fn draw(&self, renderer: &Renderer) -> String {
        let Problems { listed, unlisted } = &self.problems;
        let mut parts: Vec<_> = listed.iter().map(|problem| drawing::draw(problem, renderer)).collect();
        if *unlisted > 0 {
            parts.push(format!("... and {unlisted} more; {} errors in all", listed.len() + unlisted));
        }
        parts.join("\n")
    }

    /// Says what each of its problems belongs to.
    pub(crate) fn of(mut self, owner: &str) -> Self {
        self.problems.listed = self.problems.listed.into_iter().map(|problem| problem.of(owner)).collect();
        self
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
        f.write_str(&self.draw(&Renderer::plain()))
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

    /// How many there are.
    pub fn count(&self) -> usize {
        self.listed.len() + self.unlisted
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The value, if all was well. A missing value always comes with a problem.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<T, Error> {
        self.sort();
        value.filter(|_| self.is_empty()).ok_or_else(|| self.into_error())
    }

    /// Puts those in a text into the order of their lines.
    pub fn sort(&mut self) {
        self.listed.sort_by_key(|problem| problem.place.in_text().map_or(usize::MAX, |(_, offset)| offset));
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
    let mut values = Vec::new();
    let mut errors = Vec::new();
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) => errors.push(error),
        }
    }
    match errors.into_iter().reduce(Error::and) {
        Some(all) => Err(all),
        None => Ok(values),
    }
}
