//! A board's wiring in words.

use super::wrap::paragraph;
use crate::puzzle::{Board, Pattern, Wiring};

/// Which switches reach a lamp: as a rule where there is one, and otherwise lamp by lamp.
pub fn wiring(board: &Board) -> String {
    let reach = match board.wiring() {
        Wiring::Pattern(Pattern::Plus) => "those that share a side with it",
        Wiring::Pattern(Pattern::Diagonal) => "those that touch its corners",
        Wiring::Pattern(Pattern::King) if board.is_switchboard() => {
            "those that touch it, at a side or a corner"
        }
        Wiring::Pattern(Pattern::King) => "all eight around it",
        Wiring::Pattern(Pattern::Knight) => "those a knight's move away",
        Wiring::Pattern(Pattern::RowColumn) => "all in its row and its column",
        Wiring::Pattern(Pattern::Sight) => "those in its row and its column, as far as the next lamp or hole",
        Wiring::Links if !board.geometry().seams().is_empty() => "those next to it, once the net is folded",
        Wiring::Links if board.geometry().figure().is_some() => "those next to it",
        Wiring::Links | Wiring::Neighbours | Wiring::Listed => return switches_by_lamp(board),
    };
    let wraps = board.geometry().grid().is_some_and(|grid| grid.wrap);
    let edges = if wraps { ", and opposite edges meet" } else { "" };
    let which = if board.is_switchboard() {
        "Each cell holds a lamp or a switch. The switches that flip a lamp are"
    } else {
        "A lamp is flipped by its own switch and by"
    };
    paragraph(&format!("{which} {reach}{edges}.")) + "\n"
}

fn switches_by_lamp(board: &Board) -> String {
    let mut lamps = Vec::new();
    for (lamp, switches) in board.switches_by_lamp().iter().enumerate() {
        let names = if switches.is_empty() { "none".into() } else { board.names(switches).join(", ") };
        lamps.push(format!("  lamp {}: {names}\n", board.geometry().name(lamp)));
    }
    format!("The switches that flip each lamp:\n{}", lamps.concat())
}
