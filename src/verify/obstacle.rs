//! Why a puzzle has no solution, in a form that a person can check.

use crate::puzzle::{Board, LampSet, Lights, Puzzle};
use crate::solve::Obstacle;

/// The reason in words.
pub fn explain_obstacle(board: &Board, puzzle: &Puzzle, obstacle: &Obstacle) -> String {
    let rule = format!("only {} stands in the way", puzzle.rule.label());
    let group = |lamps: &LampSet| match lamps.count() == board.lamps() {
        true => "all lamps".into(),
        false => format!("the lamps {}, which are wired to no others but must change,", board.list(lamps)),
    };
    if let Some(lamp) = obstacle.marked().filter(|marked| marked.on().count() == 1)
        && matches!(obstacle, Obstacle::Parity(_) | Obstacle::Remainder { .. })
    {
        return format!("lamp {} must change, and no switch flips it", board.list(lamp.on()));
    }
    match obstacle {
        Obstacle::Parity(lamps) => format!(
            "every switch flips an even number of the lamps {}, so no press turns their lit count between odd and even, \
             and START and TARGET differ in that",
            board.list(lamps)
        ),
        Obstacle::Remainder { weights, modulus } => {
            let [start, target] = [&puzzle.start, &puzzle.target].map(|lights| obstacle.sum(lights));
            format!(
                "add up {}. Every press changes that sum by a multiple of {modulus} or not at \
                 all, so no presses take it from {start}, at START, to {target}, at TARGET",
                weighted(board, weights)
            )
        }
        Obstacle::NoFirstPress(lamps) => {
            format!("{rule}: {} are OFF at START, so none can be pressed", group(lamps))
        }
        Obstacle::NoLastPress(lamps) => {
            format!("{rule}: {} are ON at TARGET, but a press leaves its own lamp OFF", group(lamps))
        }
        Obstacle::WrongTurn(lamps) => {
            let [parity, pressed, left] =
                if puzzle.target.is_dark() { ["even", "OFF", "ON"] } else { ["odd", "ON", "OFF"] };
            format!(
                "{rule}: every switch flips an odd number of the lamps {}, and an {parity} number of those must change. So \
                 any solution has an {parity} number of presses, and its last is on a lamp that is {pressed}, which it leaves {left}",
                board.list(lamps)
            )
        }
        Obstacle::NoLegalOrder => format!("{rule}: a search of every position found no legal order"),
    }
}

/// Such as `the states of A1, C1; and 2 times the states of B2, D2`.
fn weighted(board: &Board, weights: &Lights) -> String {
    let groups = weights.by_state().map(|(weight, lamps)| match weight {
        1 => format!("the states of {}", board.list(&lamps)),
        _ => format!("{weight} times the states of {}", board.list(&lamps)),
    });
    Vec::from_iter(groups).join("; and ")
}
