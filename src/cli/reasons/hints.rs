//! Hints in words.

use super::sentences::Teller;
use super::wrap::wrap;
use crate::cli::draw::LINE_WIDTH;
use crate::puzzle::{Board, Puzzle};
use crate::reason::{Deduction, Hint};

/// A hint as text.
pub fn hint(board: &Board, puzzle: &Puzzle, hint: &Hint) -> String {
    let teller = Teller::new(board, puzzle);
    let text = match hint {
        Hint::Look(lamps) => look(&teller, lamps),
        Hint::First(first, next) if next.is_empty() => teller.in_full(first, true),
        Hint::First(first, next) => {
            format!("{} Look at {} next.", teller.in_full(first, true), teller.lamps(next))
        }
        Hint::Hardest(deduction) => prerequisites(&teller, deduction) + &teller.in_full(deduction, true),
        Hint::Among(_, Some(row)) if puzzle.lit_only => {
            format!("The key's first press is in row {}.", row + 1)
        }
        Hint::Among(_, Some(row)) => format!("The key has a press in row {}.", row + 1),
        Hint::Among(switches, None) if puzzle.lit_only => {
            format!("The key's first press is among {}.", teller.switches(switches))
        }
        Hint::Among(switches, None) => format!("The key has a press among {}.", teller.switches(switches)),
        Hint::Press(switches) => format!("The key presses {}.", teller.switches(switches)),
        Hint::Leave(switch) => format!("The key leaves {} alone.", teller.switches(&[*switch])),
        Hint::Repeats(true) => "The key presses a switch more than once.".into(),
        Hint::Repeats(false) => "The key presses no switch twice.".into(),
        Hint::Opening(presses) => format!("The key begins with {}.", board.names(presses).join(", then ")),
    };
    wrap(&text, LINE_WIDTH).join("\n")
}

fn look(teller: &Teller, lamps: &[usize]) -> String {
    let named = teller.lamps(lamps);
    let switch = if teller.board.jammed().is_empty() { "switch" } else { "working switch" };
    match lamps.len() {
        1 => format!("Only one {switch} reaches {named}."),
        2 => format!("Compare {named}. Only one {switch} flips one of them without the other."),
        _ => format!("Take {named} together. Only one {switch} flips an odd number of them."),
    }
}

/// A later step holds only once some switches around its lamps are decided.
fn prerequisites(teller: &Teller, deduction: &Deduction) -> String {
    match deduction.decided_around(teller.board)[..] {
        [] => String::new(),
        ref switches => format!(
            "This step comes once you have decided {}, and made your presses so far. ",
            teller.switches(switches)
        ),
    }
}
