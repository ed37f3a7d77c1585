//! Hints in words.

use super::sentences::{Teller, capitalised};
use super::wrap::paragraph;
use crate::puzzle::{Board, Puzzle};
use crate::reason::{Deduction, Hint};

/// A hint as text.
pub fn hint(board: &Board, puzzle: &Puzzle, hint: &Hint) -> String {
    let teller = Teller::new(board, puzzle);
    let press = if puzzle.rule.is_ordered() { "The first press" } else { "One of the presses" };
    let text = match hint {
        Hint::Look(lamps) => look(&teller, lamps),
        Hint::First(first, next) if next.is_empty() => teller.in_full(first),
        Hint::First(first, next) => format!("{} Next, {}.", teller.in_full(first), teller.turn_to(next)),
        Hint::Hardest(deduction, waymarks) => {
            way_to(&teller, deduction, waymarks) + &teller.in_full(deduction)
        }
        Hint::Among(_, Some(row)) => format!("{press} is in row {}.", row + 1),
        Hint::Among(switches, None) => format!("{press} is among {}.", teller.switches(switches)),
        Hint::Press(switches) if switches.len() == 1 => format!("{press} is {}.", teller.switches(switches)),
        Hint::Press(switches) => format!("Some of the presses are {}.", teller.switches(switches)),
        Hint::Leave(switch) => {
            format!("{} looks helpful, but you can do without it.", teller.switches(&[*switch]))
        }
        Hint::Repeats(true) => {
            "The solution presses a switch more than once. That can pay under LIT ONLY, since \
            a press may light a lamp that you need."
                .into()
        }
        Hint::Repeats(false) => "No switch needs pressing twice.".into(),
        Hint::Opening(presses) => format!("Begin with {}.", board.names(presses).join(", then ")),
    };
    paragraph(&text)
}

fn look(teller: &Teller, lamps: &[usize]) -> String {
    let switch = if teller.board.jammed().is_empty() { "switch" } else { "unjammed switch" };
    let turn = capitalised(&teller.turn_to(lamps));
    match lamps.len() {
        1 => format!("Only one {switch} reaches {}.", teller.lamps(lamps)),
        2 => format!("{turn}. Which {switch} flips one of them, but not the other?"),
        _ => format!("{turn}. Which {switch} flips an odd number of them?"),
    }
}

/// A later step holds only once some switches around its lamps are decided.
fn way_to(teller: &Teller, deduction: &Deduction, waymarks: &[Vec<usize>]) -> String {
    let decided = deduction.decided_around(teller.board);
    if decided.is_empty() {
        return String::new();
    }
    let mut text = String::new();
    if !waymarks.is_empty() {
        let turns: Vec<_> = waymarks.iter().map(|lamps| teller.turn_to(lamps)).collect();
        text = format!("When you get stuck, {}. ", turns.join("; later, "));
    }
    text + &format!(
        "The hardest step comes once you have decided {}, with the lamps as they are by then. ",
        teller.switches(&decided)
    )
}
