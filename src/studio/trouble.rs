//! Problems and findings, as the studio shows them.

use serde::Serialize;

use super::controls::with_controls;
use crate::error::{Error, Kind, Place, Problem};
use crate::puzzle::{Board, Puzzle};
use crate::solve::Obstacle;
use crate::verify::{Code, Finding, explain_obstacle};

/// A problem, ready to be shown.
#[derive(Debug, Serialize)]
pub struct Trouble {
    /// The file, with the line or the cell, where that is known.
    pub place: String,
    /// The text of that line.
    pub line: Option<String>,
    pub cause: String,
    pub fix: String,
}

/// The longest piece of a line that is shown.
const LINE_CHARS: usize = 120;

impl Trouble {
    pub fn of(problem: &Problem) -> Self {
        let mut place = problem.place.to_string();
        let mut line = None;
        if let Some((source, offset)) = problem.place.in_text() {
            let (number, before, after) = source.line_at(offset);
            place = format!("{}, line {number}", source.name);
            line = Some(before.chars().chain(after.chars()).take(LINE_CHARS).collect());
        }
        if place.starts_with("--") {
            place.clear();
        }
        let cause = match problem.kind {
            Kind::MissingFile => "can't read the file: it is not here",
            Kind::NoColumnOfLamps => "the file does not tell which column has the lamps that are lit",
            Kind::Other | Kind::Finding(_) => &problem.cause,
        };
        Self { place, line, cause: typeset(cause), fix: typeset(&problem.fix.in_words(with_controls)) }
    }

    pub fn all(error: &Error) -> Vec<Self> {
        error.problems().iter().map(Self::of).collect()
    }
}

/// What a check found.
#[derive(Serialize)]
pub struct Remark {
    severity: String,
    code: &'static str,
    pub cause: String,
    fix: String,
}

impl Remark {
    pub fn of(finding: &Finding) -> Self {
        let Problem { cause, fix, .. } = &finding.problem;
        let cause = match finding.kind {
            Code::ALREADY_SOLVED => "it has nothing to solve yet",
            Code::WRONG_KEY => "its stated answer does not solve it",
            Code::KEY_BROKEN => "its published answer is no longer a shortest solution",
            _ => finding.card().and_then(|id| cause.strip_prefix(id)?.strip_prefix(": ")).unwrap_or(cause),
        };
        Self {
            severity: finding.severity().to_string(),
            code: finding.code(),
            cause: typeset(cause),
            fix: typeset(&fix.in_words(with_controls)),
        }
    }

    /// If it says that a puzzle can't be solved, gives this reason.
    pub fn explain(&mut self, board: &Board, puzzle: &Puzzle, obstacle: &Obstacle) {
        if self.code != Code::UNSOLVABLE.name() {
            return;
        }
        let reason = match obstacle {
            Obstacle::Parity(lamps) if lamps.count() > 1 => format!(
                "every switch flips an even number of the lamps {}, but an odd number of them would have to change",
                board.list(lamps)
            ),
            _ => explain_obstacle(board, puzzle, obstacle),
        };
        self.cause = format!("it can’t be solved: {reason}");
    }
}

/// A note as one sentence.
pub fn note_in_words(note: &Problem) -> String {
    let Trouble { place, cause, fix, .. } = Trouble::of(note);
    let headline = if note.place == Place::Nowhere { cause } else { format!("{place}: {cause}") };
    if fix.is_empty() { headline } else { format!("{headline}; {fix}") }
}

/// A message with quotation marks in place of its backticks.
fn typeset(message: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    message.chars().map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c }).collect()
}
