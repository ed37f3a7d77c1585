//! Solves the cards of a draft, and judges its claims.

use std::sync::Arc;

use rayon::prelude::*;

use super::claims::{self, Claims};
use super::report::Report;
use crate::format::{Draft, Face};
use crate::solve::{DEFAULT_LIMIT, Outcome, Solver};

impl Draft {
    /// Solves every card and judges every claim, within the default limit on work.
    pub fn check(self) -> Report {
        let solver = Arc::new(Solver::new(self.game.board.clone(), DEFAULT_LIMIT));
        self.check_with(solver, &|_, _| {})
    }

    /// As [`Draft::check`], with a solver for this board; `progress` hears of each card.
    pub(crate) fn check_with(
        self,
        solver: Arc<Solver>,
        progress: &(dyn Fn(&Face, &Outcome) + Sync),
    ) -> Report {
        assert!(*solver.board() == self.game.board, "a proof holds only for its own board");
        let solve = |face: &Face| {
            let outcome = solver.solve(&face.puzzle);
            progress(face, &outcome);
            outcome
        };
        let outcomes: Vec<_> = self.cards.par_iter().map(|card| solve(&card.face)).collect();
        let checked =
            self.cards.iter().zip(&outcomes).map(|(card, outcome)| Claims::of(card).count(outcome)).sum();
        let mut report = Report { draft: self, solver, outcomes, findings: Vec::new(), checked };
        report.findings = claims::judge(&report);
        report.findings.extend(report.unchecked_columns());
        report
    }
}
