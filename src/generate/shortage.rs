//! Why a request for the cards of some PAR can't be met.

use super::request::Request;
use crate::error::{Error, Fix, Problem, Remedy, counted, grouped};
use crate::solve::Solver;

/// An order for `need` cards of one PAR, on the board of `solver`.
pub(super) struct Shortage<'a> {
    pub solver: &'a Solver,
    pub request: &'a Request,
    pub par: usize,
    pub need: usize,
}

impl Shortage<'_> {
    /// The error, given the size of the `supply` if that is known, and the cards `found` if any were sought.
    pub fn refusal(&self, supply: Option<u64>, found: Option<usize>) -> Error {
        let problem = match (supply, found) {
            (Some(0), _) => self.board_has_none(),
            (Some(size), None) => self.board_has_too_few(size),
            (Some(size), Some(left)) => self.too_few_are_left(size, left),
            (None, found) => self.search_gave_up(found.unwrap_or(0)),
        };
        Error::refusal([problem])
    }

    fn board_has_none(&self) -> Problem {
        // The solver knows the hardest PAR only of free play on the whole board.
        let hardest =
            self.solver.hardest().filter(|_| !self.request.rule.is_ordered() && self.request.holes == 0);
        let fix = match hardest {
            Some(par) => format!("its hardest PAR is {par}"),
            None => "ask for a lower PAR".into(),
        };
        self.problem(&format!("this board has {}", self.puzzles(0)), fix)
    }

    fn board_has_too_few(&self, size: u64) -> Problem {
        self.problem(
            &format!("this board has just {}", self.puzzles(size)),
            "ask for fewer, or add other PARs",
        )
    }

    fn too_few_are_left(&self, size: u64, left: usize) -> Problem {
        let left = if left == 0 { "none".into() } else { format!("just {}", grouped(left as u64)) };
        let fix = if self.request.unique {
            Fix::from("ask for fewer or a lower PAR").or(Remedy::AnySolutions)
        } else {
            "ask for fewer, or avoid fewer editions".into()
        };
        let have = format!("of this board's {}, {left}{} can be used", self.puzzles(size), self.if_unique());
        self.problem(&have, fix)
    }

    fn search_gave_up(&self, found: usize) -> Problem {
        let place = if self.request.holes > 0 {
            "among the ways to cut the holes"
        } else {
            "on a board too large to count"
        };
        let found = self.puzzles(found as u64);
        let have = format!("the search found {found}{} within its limit, {place}", self.if_unique());
        self.problem(&have, "ask for fewer or a lower PAR").or(Remedy::RaiseLimit)
    }

    fn puzzles(&self, count: u64) -> String {
        let rule = self.request.rule;
        let kind = if rule.is_ordered() { format!("{} puzzle", rule.label()) } else { "puzzle".into() };
        format!("{} of PAR {}", counted(count, &kind), self.par)
    }

    fn if_unique(&self) -> &'static str {
        if self.request.unique { " with one shortest solution" } else { "" }
    }

    fn problem(&self, have: &str, fix: impl Into<Fix>) -> Problem {
        Problem::new(format!("{have}, and you asked for {}", grouped(self.need as u64)), fix)
    }
}
