//! Problems in the studio's words. The library's fixes name flags, and the studio has controls in their place.

use serde::Serialize;

use crate::error::{Error, Problem};
use crate::verify::Finding;

/// What the library says, and what the studio says for it. A longer text stands before any part of it.
const REWORDED: &[(&str, &str)] = &[
    ("give `rows` and `columns`, or --board", "choose the board below"),
    ("--sheet NAME chooses", "choose another under “Which part of the file”"),
    ("add --count-from 0", "choose 0 under “The first cell is number”"),
    ("add --count-from 1", "choose 1 under “The first cell is number”"),
    ("try --count-from 0", "choose 0 under “The first cell is number”"),
    (" with --ignore NAME", " under “What the other columns hold”"),
    (
        "an edition begins with format = 1, and `lampwright init` writes one; the name of a spreadsheet ends in",
        "choose a file that you saved from here, or a spreadsheet, whose name ends in",
    ),
    ("check the path and its permissions", "choose that file too, together with the edition"),
    ("entity not found", "it is not here"),
    (
        "add a font that has it with --font FILE, or with `font` under [print]",
        "leave that sign out, or add a font that has it under “Pictures and fonts”",
    ),
    ("with --font FILE", "under “Pictures and fonts”"),
    ("put fewer puzzles on a page with --per-page", "put fewer puzzles on a page"),
    (" with --per-page", ", under “Printing”"),
    ("a larger --trim", "a larger page"),
    (" (--card, or layout = \"cards\" for a booklet)", ""),
    ("it fits with --card ", "it fits if you choose, under “Printing”, the card size "),
    ("the largest is --card ", "the largest card size is "),
    ("use --card ", "choose the card size "),
    (" with --omit", ", under “Printing”"),
    ("leave out --zine or --large-print", "do without large print"),
    ("leave out --zine", "print the booklet instead"),
    ("raise --limit, or choose", "choose"),
    (", or raise --limit", ""),
    (", or leave out --par", ""),
    ("or leave the flag out", "or cut no holes"),
    ("order another grade or use another board", "choose another difficulty, or a larger board"),
    (
        "name the boards in another order, so that the ladder can rise",
        "choose one board for all, or another difficulty",
    ),
    ("its 13 digits in quotes", "its 13 digits"),
    ("order fewer", "ask for fewer"),
    ("no cards are ordered", "no puzzles are asked for"),
    (", and the order is for", ", and you asked for"),
    ("; each must have its own chain and pattern, and not be dull", ""),
    ("make the sets in one run of `generate --sets`, or build them apart", "change that puzzle"),
    ("; translate what `lampwright words` prints, and name that file as `words`", ""),
    (
        ", so no press turns their lit count between odd and even, and START and TARGET differ in that",
        ", but an odd number of them would have to change",
    ),
    ("misses TARGET at", "leaves these lamps wrong:"),
    ("START equals TARGET", "it has nothing to solve yet"),
    ("change one of them", "light some lamps"),
    ("no presses reach TARGET", "it can’t be solved"),
    ("write par = ", "the proved PAR is "),
];

/// A cause or a fix that has one of these pieces is replaced as a whole.
const REPLACED: &[(&str, &str)] = &[
    ("no header row names the columns", "the file does not tell which column has the lamps that are lit"),
    ("--column start=", "choose it under “Column of lit lamps”"),
    ("say which with --count-from", "choose under “The first cell is number”"),
    ("add --board with a shorthand", "choose it under “Board”"),
    ("choose one with --sheet NAME", "choose one under “Which part of the file”"),
];

/// A fix that asks about a column ends in flags with its name. All from such a piece on is replaced.
const ENDINGS: &[(&str, &str)] = &[
    ("add --column ", "choose below what it holds, or to leave it out"),
    ("add --ignore ", "choose below to leave it out"),
];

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
        // A finding ends in its code, which is for scripts.
        let coded = problem.cause.strip_suffix(']').and_then(|rest| rest.rsplit_once(" ["));
        let is_code = |word: &str| word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        let cause = coded.filter(|(_, code)| is_code(code)).map_or(&*problem.cause, |(cause, _)| cause);
        Self { place, line, cause: reworded(cause), fix: reworded(&problem.fix) }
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
        let bare = finding.card().and_then(|id| cause.strip_prefix(id)?.strip_prefix(": "));
        Self {
            severity: finding.severity().to_string(),
            code: finding.code(),
            cause: reworded(bare.unwrap_or(cause)),
            fix: reworded(fix),
        }
    }
}

/// A message of the library, for someone who has no command line.
pub fn reworded(message: &str) -> String {
    for (piece, ending) in ENDINGS.iter().filter(|_| message.contains("--ignore ")) {
        if let Some((before, _)) = message.split_once(piece) {
            return reworded(&format!("{before}{ending}"));
        }
    }
    if let Some((_, whole)) = REPLACED.iter().find(|(piece, _)| message.contains(piece)) {
        return (*whole).into();
    }
    let mut message = message.to_owned();
    for (library, studio) in REWORDED {
        message = message.replace(library, studio);
    }
    let mut marks = ['“', '”'].into_iter().cycle();
    message.chars().map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c }).collect()
}
