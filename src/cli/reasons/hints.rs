//! Hints in words.

use super::sentences::{Teller, capitalised};
use super::wrap::paragraph;
use crate::error::and_list;
use crate::puzzle::{Board, Puzzle};
use crate::reason::{Headway, Hint, Route};

/// A hint as text.
pub fn hint(board: &Board, puzzle: &Puzzle, hint: &Hint) -> String {
    let teller = Teller::new(board, puzzle);
    let sentences = match hint {
        Hint::Look(route) => look(&teller, route),
        Hint::Headway(step) => headway(&teller, step),
        Hint::Spread { rows, detours } => spread(rows, *detours),
        Hint::Press(switches) => vec![format!("The key presses {}, and more.", teller.switches(switches))],
        Hint::Leave(switches) => vec![format!("You can do without {}.", teller.switches(switches))],
        Hint::Opening(presses) => vec![format!("Begin with {}.", board.names(presses).join(", then "))],
    };
    paragraph(&sentences.join(" "))
}

fn look(teller: &Teller, Route { start, first_press, stuck }: &Route) -> Vec<String> {
    let switch = if teller.board.jammed().is_empty() { "switch" } else { "unjammed switch" };
    let mut sentences = Vec::new();
    if !start.is_empty() {
        let turn = capitalised(&teller.turn_to(start));
        sentences.push(match start.len() {
            1 => format!("Only one {switch} reaches {}.", teller.lamps(start)),
            2 => format!("{turn}. Which {switch} flips one of them, but not the other?"),
            _ => format!("{turn}. Which {switch} flips an odd number of them?"),
        });
    }
    if let Some(lamp) = first_press {
        let lamp = teller.lamps(&[*lamp]);
        sentences.push(if start.is_empty() {
            format!("{} shows a switch to press.", capitalised(&lamp))
        } else {
            format!("Rule out what you can, and {lamp} will show a switch to press.")
        });
    }
    if !stuck.is_empty() {
        sentences.push(format!("When no single lamp helps, {}.", teller.turn_to(stuck)));
    }
    sentences
}

fn headway(teller: &Teller, Headway { pressed, left, step, leads_to }: &Headway) -> Vec<String> {
    let mut sentences = Vec::new();
    if !pressed.is_empty() {
        sentences.push(format!("First press {}.", teller.switches(pressed)));
    }
    if !left.is_empty() {
        sentences.push(format!("Leave {} alone.", teller.switches(left)));
    }
    sentences.push(teller.in_full(step));
    sentences
        .extend(leads_to.map(|switch| format!("That leads on to pressing {}.", teller.switches(&[switch]))));
    sentences
}

fn spread(rows: &[usize], detours: usize) -> Vec<String> {
    let mut sentences = Vec::new();
    if detours > 0 {
        let noun = if detours == 1 { "detour" } else { "detours" };
        sentences.push(format!(
            "Plan on {detours} {noun}: a detour is two presses of one lamp, which cancel out."
        ));
    }
    if !rows.is_empty() {
        let counts = and_list(&Vec::from_iter(rows.iter().map(usize::to_string)));
        let other = if detours > 0 { "other " } else { "" };
        sentences.push(format!("From the top, the rows hold {counts} of the {other}presses."));
    }
    sentences
}
