//! Hints in words.

use super::sentences::{Teller, capitalised};
use super::wrap::paragraph;
use crate::puzzle::{Board, Puzzle};
use crate::reason::{Deduction, Hint};

/// A hint as text.
pub fn hint(board: &Board, puzzle: &Puzzle, hint: &Hint) -> String {
    let teller = Teller::new(board, puzzle);
    let press = if puzzle.lit_only { "The first press" } else { "One of the presses" };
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
    let seen = match lamps.len() {
        1 => "only one switch flips it",
        2 => "the same switches flip both, but for one, and so they decide that one",
        _ => "each switch that reaches them flips two, but for one, and so they decide that one",
    };
    let jams = if teller.board.jammed().is_empty() { "" } else { " Jammed switches don't count." };
    format!("{}: {seen}.{jams}", capitalised(&teller.turn_to(lamps)))
}

/// A later step holds only once some switches around its lamps are decided.
fn way_to(teller: &Teller, deduction: &Deduction, waymarks: &[Vec<usize>]) -> String {
    let decided = deduction.decided_around(teller.board);
    if decided.is_empty() {
        return String::new();
    }
    let mut text =
        format!("First decide {}, and make the presses that you find. ", teller.switches(&decided));
    if !waymarks.is_empty() {
        let turns: Vec<_> = waymarks.iter().map(|lamps| teller.turn_to(lamps)).collect();
        text += &format!("If you get stuck on the way, {}. ", turns.join("; later, "));
    }
    text + "Then comes the hardest step. "
}
