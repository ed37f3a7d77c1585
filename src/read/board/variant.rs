//! What a card may do to its board: cut holes, jam switches, make it a switchboard, or ask for a rule.

use super::switch_cells::{check_playable, switchboard};
use crate::error::{Problem, quoted};
use crate::puzzle::{Board, LampSet, Rule};
use crate::read::notation::keys;
use crate::read::notation::lamps::read_holes;
use crate::value::{Value, plain};

/// What a card changes in its base board. Lamps and switches are those of the base.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Changes {
    /// The lamps that are cut out.
    pub holes: LampSet,
    /// The switches that are jammed.
    pub jammed: Vec<usize>,
    /// The lamps that give way to switches.
    pub switch_cells: LampSet,
}

impl Changes {
    /// Whether they leave the board as it is.
    pub fn is_empty(&self) -> bool {
        self.holes.is_empty() && self.jammed.is_empty() && self.switch_cells.is_empty()
    }
}

/// A board with holes in place of some lamps.
pub(super) fn cut(board: &Board, holes: &LampSet) -> Result<Board, Problem> {
    if holes.is_empty() {
        return Ok(board.clone());
    }
    let Some(holed) = board.with_holes(holes) else {
        return Err(Problem::new(
            "only a grid can have holes",
            "describe the board by `lamps` and `links`, without those lamps",
        ));
    };
    if holed.switches().is_empty() {
        return Err(Problem::new("the holes leave nothing to press", "cut fewer"));
    }
    Ok(holed)
}

/// The switches that a value names as jammed, in rising order.
pub fn read_jammed(value: &Value, board: &Board) -> Result<Vec<usize>, Problem> {
    if value.text().is_ok_and(|text| text.eq_ignore_ascii_case("none") && board.switch_named(&text).is_none())
    {
        return Ok(Vec::new());
    }
    // These switches are called as their lamps are, so a range of numbers means what it does in a pattern.
    if board.wiring().follows_links() {
        return Ok(read_holes(value, board.geometry())?.iter().collect());
    }
    if let Some(word) = range_or_decimal(value, board) {
        return Err(Problem::new(
            format!("{} does not name switches one by one", quoted(&word)),
            "list each jammed switch, with commas and spaces between them",
        ));
    }
    let mut jammed = keys::read(value, board)?;
    jammed.sort_unstable();
    jammed.dedup();
    Ok(jammed)
}

/// A word with a dash or a point that is part of no name. A key would read it as two presses, but among jammed
/// switches it may be a range, or a list that a spreadsheet has damaged.
fn range_or_decimal(value: &Value, board: &Board) -> Option<String> {
    if value.text().is_ok_and(|text| text == "-") {
        return None;
    }
    let texts = value.items().iter().filter_map(|item| item.text().ok());
    let mut words = texts.flat_map(|text| text.split([' ', ',']).map(plain).collect::<Vec<_>>());
    words.find(|word| word.contains(['-', '.']) && !is_in_a_name(word, board))
}

fn is_in_a_name(word: &str, board: &Board) -> bool {
    let word = word.to_lowercase();
    board.switches().iter().any(|switch| switch.name.to_lowercase().contains(&word))
}

/// A base board with a card's changes.
pub fn variant(base: &Board, Changes { holes, jammed, switch_cells }: &Changes) -> Result<Board, Problem> {
    let board = jammed_and_cut(base, holes, jammed)?;
    if !switch_cells.is_empty() {
        return switchboard(base, &board, switch_cells);
    }
    check_playable(&board)?;
    Ok(board)
}

fn jammed_and_cut(board: &Board, holes: &LampSet, jammed: &[usize]) -> Result<Board, Problem> {
    if jammed.is_empty() {
        return cut(board, holes);
    }
    if jammed.len() == board.switches().len() {
        return Err(Problem::new("every switch is jammed", "leave some that can be pressed"));
    }
    cut(&board.with_jammed(jammed), holes)
}

/// The rule that some keys or flags ask for, if each of those is `true`.
pub fn read_rule(board: &Board, stated: impl IntoIterator<Item = (Rule, bool)>) -> Result<Rule, Problem> {
    let mut wanted = stated.into_iter().filter(|(_, is_wanted)| *is_wanted).map(|(rule, _)| rule);
    let rule = wanted.next().unwrap_or_default();
    if let Some(other) = wanted.next() {
        return Err(Problem::new(
            format!("{} does not go with {}", other.label(), rule.label()),
            "choose one rule",
        ));
    }
    allow_rule(board, rule)
}

/// Passes a rule through, unless it has no meaning on a board.
pub fn allow_rule(board: &Board, rule: Rule) -> Result<Rule, Problem> {
    let (label, without) = (rule.label(), || format!("play without {}", rule.label()));
    if rule.is_ordered() && board.has_more_states() {
        let cause = format!("{label} is for lamps of two states, and these have {}", board.states());
        return Err(Problem::new(cause, without()));
    }
    let Some(switch) = rule.is_ordered().then(|| board.unseated_switch()).flatten() else {
        return Ok(rule);
    };
    if board.is_switchboard() {
        let cause = format!("{label} needs each switch to sit on a lamp, and on a switchboard none does");
        return Err(Problem::new(cause, without()));
    }
    let name = quoted(&switch.name);
    let (fault, fix) = match switch.lamp {
        Some(_) if board.wiring().follows_links() => ("does not flip its own", "use another board"),
        Some(_) => ("does not flip its own", "add that lamp to the switch"),
        None => ("sits on none", "give each switch the name or number of its lamp"),
    };
    Err(Problem::new(
        format!("{label} needs each switch to sit on a lamp that it flips, and {name} {fault}"),
        format!("{fix}, or {}", without()),
    ))
}
