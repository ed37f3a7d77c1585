//! How well a puzzle suits a request.

use super::request::{Request, Taste};
use crate::puzzle::symmetry::beauty;
use crate::puzzle::{Board, LampSet, Puzzle, Rule, Wiring};
use crate::solve::{Difficulty, Outcome, Solver};

/// Greater is better, and earlier fields count first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// False only under `--pretty`, for a picture that is its own key or that key's negative.
    hides_its_key: bool,
    takes_a_detour: bool,
    looks: usize,
    taste: usize,
}

impl Merit {
    pub fn of(solver: &Solver, request: &Request, puzzle: &Puzzle) -> Self {
        let board = solver.board();
        let Outcome::Solved(solution) = solver.solve(puzzle) else { return Self::default() };
        let Outcome::Solved(free) = solver.solve(&Puzzle { rule: Rule::Free, ..puzzle.clone() }) else {
            return Self::default();
        };
        let picture = puzzle.difference();
        let taste = match request.taste {
            Some(Taste::Tricky) => Difficulty::estimate(board, puzzle, &solution).score,
            Some(Taste::Gentle) => 100 - Difficulty::estimate(board, puzzle, &solution).score,
            None => 0,
        };
        Self {
            hides_its_key: !(request.pretty && is_own_key(board, &picture, &free.key)),
            takes_a_detour: request.detours && solution.key.len() > free.key.len(),
            looks: if request.pretty { beauty(board.geometry(), &picture) } else { 0 },
            taste,
        }
    }
}

fn is_own_key(board: &Board, picture: &LampSet, key: &[usize]) -> bool {
    if board.wiring() == Wiring::Listed {
        return false;
    }
    let pressed = board.seats(key);
    [0, board.lamps()].contains(&pressed.distance(picture))
}
