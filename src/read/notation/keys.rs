//! Keys and move logs: switch names in the ways that people write them.

use crate::error::{Problem, quoted};
use crate::limits;
use crate::puzzle::Board;
use crate::value::{Value, comma_pieces, nearest, plain, whole};

/// A word with more bytes than this for each press allowed is refused before it is cut into names.
const LONGEST_PRESS_BYTES: usize = 64;

/// Signs that stand between presses, unless they are part of a switch's name.
const JOINS: &str = "→⇒➔➜>-–—;+/|·.[]()\"'“”";

/// Reads presses from a list or from text.
pub fn read(value: &Value, board: &Board) -> Result<Vec<usize>, Problem> {
    let text = |item: &Value| match item {
        Value::Text(text) => Ok(text.clone()),
        other => other.text(),
    };
    parse(&value.items().iter().map(text).collect::<Result<Vec<_>, _>>()?.join(","), board)
}

/// Reads presses such as `D F`, `d, f`, `D → F` or, where only one reading fits, `DF`. A name with a space
/// in it must stand between commas.
pub fn parse(text: &str, board: &Board) -> Result<Vec<usize>, Problem> {
    if !board.has_spaced_names() {
        return parse_words(text, board);
    }
    let mut presses = Vec::new();
    for piece in comma_pieces(text) {
        match board.switch_named(&piece) {
            Some(switch) => presses.push(switch),
            None => presses.extend(parse_words(&piece, board).map_err(|_| no_such_switch(&piece, board))?),
        }
        within_limit(presses.len())?;
    }
    Ok(presses)
}

fn within_limit(presses: usize) -> Result<(), Problem> {
    limits::check(presses, limits::PRESSES, "presses", "shorten the list")
}

fn parse_words(text: &str, board: &Board) -> Result<Vec<usize>, Problem> {
    let mut presses = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
        within_limit(word.len() / LONGEST_PRESS_BYTES)?;
        if let Some(switch) = board.switch_named(word).or_else(|| saved_as_number(word, board)) {
            presses.push(switch);
        } else if !["then", "and"].iter().any(|filler| word.eq_ignore_ascii_case(filler)) {
            for run in plain(word).split(|c| JOINS.contains(c)).filter(|run| !run.is_empty()) {
                presses.extend(
                    board
                        .switch_named(run)
                        .map_or_else(|| split_run(run, board), |switch| Ok(vec![switch]))?,
                );
            }
        }
        within_limit(presses.len())?;
    }
    Ok(presses)
}

/// The switch `4`, if a spreadsheet has saved it as `4.0`.
fn saved_as_number(word: &str, board: &Board) -> Option<usize> {
    let digits =
        word.strip_suffix(".0").filter(|_| whole(word).is_some() && board.switch_named("0").is_none())?;
    board.switch_named(digits)
}

/// Cuts names that were run together, if there is just one way to do it.
fn split_run(run: &str, board: &Board) -> Result<Vec<usize>, Problem> {
    let cuts: Vec<_> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    let longest =
        board.switches().iter().chain(board.jammed()).map(|switch| switch.name.len()).max().unwrap_or(0);
    // For each cut: in how many ways (2 for more) the rest can be read, and the first step of one.
    let mut ways = vec![(0_u8, 0, 0); cuts.len()];
    ways[cuts.len() - 1].0 = 1;
    for from in (0..cuts.len() - 1).rev() {
        for to in from + 1..cuts.len().min(from + 1 + longest.min(limits::NAME_CHARS)) {
            if ways[to].0 > 0
                && let Some(switch) = board.switch_named(&run[cuts[from]..cuts[to]])
            {
                ways[from] = ((ways[from].0 + ways[to].0).min(2), switch, to);
            }
        }
    }
    // Digits that run together read as one number: 12 is not 1, then 2.
    let is_number = run.bytes().all(|byte| byte.is_ascii_digit());
    match ways[0].0 {
        0 => Err(no_such_switch(run, board)),
        1 if !is_number => {
            let steps =
                std::iter::successors(Some(ways[0]), |step| (step.2 + 1 < cuts.len()).then(|| ways[step.2]));
            Ok(steps.map(|step| step.1).collect())
        }
        _ => Err(Problem::new(
            format!("{} can be read in more than one way", quoted(run)),
            "put spaces between the presses",
        )),
    }
}

fn no_such_switch(word: &str, board: &Board) -> Problem {
    if let Some(hole) = board.geometry().hole_names().into_iter().find(|hole| hole.eq_ignore_ascii_case(word))
    {
        return Problem::new(format!("{hole} is a hole, so it has no switch"), "leave it out");
    }
    if let Some(lamp) = board.geometry().lamp_named(word).filter(|_| board.is_switchboard()) {
        let cause = format!("{} holds a lamp, so it has no switch", board.geometry().name(lamp));
        return Problem::new(cause, "name only cells that hold a switch");
    }
    let names: Vec<_> = board.switches().iter().map(|switch| switch.name.as_str()).collect();
    let fix = match nearest(word, &names).filter(|name| name.len() > 3) {
        Some(name) => format!("did you mean `{name}`?"),
        None if board.has_spaced_names() => {
            format!("use names such as `{}`, with commas between them", names[0])
        }
        None if names.len() <= 12 => format!("the switches are {}", names.join(", ")),
        None => format!("the switches are {} to {}", names[0], names[names.len() - 1]),
    };
    Problem::new(format!("the board has no switch {}", quoted(word)), fix)
}
