//! What a card may do to its board: cut holes, jam switches, or ask for LIT ONLY.

use crate::error::{Problem, quoted};
use crate::format::notation::keys;
use crate::format::value::Value;
use crate::puzzle::{Board, LampSet};

/// A board with holes in place of some lamps.
pub fn cut(board: &Board, holes: &LampSet) -> Result<Board, Problem> {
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

/// A board on which the switches that a value names are jammed.
pub fn jam(board: &Board, value: &Value) -> Result<Board, Problem> {
    let names_none = value
        .text()
        .is_ok_and(|text| text.eq_ignore_ascii_case("none") && board.switch_named(&text).is_none());
    let jammed = board.with_jammed(&if names_none { Vec::new() } else { keys::read(value, board)? });
    if jammed.switches().is_empty() {
        return Err(Problem::new("every switch is jammed", "leave some that can be pressed"));
    }
    Ok(jammed)
}

/// Passes `wanted` through, unless it asks for LIT ONLY where that has no meaning.
pub fn allow_lit_only(board: &Board, wanted: bool) -> Result<bool, Problem> {
    let Some(switch) = wanted.then(|| board.unseated_switch()).flatten() else { return Ok(wanted) };
    let name = quoted(&switch.name);
    let (fault, fix) = match switch.lamp {
        Some(_) => ("does not flip its own", "add that lamp to the switch"),
        None => ("sits on none", "give each switch the name or number of its lamp"),
    };
    Err(Problem::new(
        format!("LIT ONLY needs each switch to sit on a lamp that it flips, and {name} {fault}"),
        format!("{fix}, or play without LIT ONLY"),
    ))
}
