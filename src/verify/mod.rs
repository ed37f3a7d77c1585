//! A [`Draft`] to an [`Edition`] or to findings. Nothing outside this module can make an
//! [`Edition`] or a [`Proved`], and everything printed is made from those.

mod claims;
mod collate;
mod edition;
mod examples;
mod finding;
pub mod published;
pub mod score;
#[cfg(test)]
mod tests;
mod typed;
mod unchecked;

use std::sync::Arc;

use rayon::prelude::*;

use crate::error::Error;
use crate::format::{CardId, Draft, Face};
use crate::solve::{DEFAULT_LIMIT, Outcome, Solver};
use claims::Claims;
use examples::{Deck, Keyed};

pub use claims::{explain_bounds, explain_obstacle};
pub use edition::{Card, Edition, Proved};
pub use examples::{Chased, Rolled};
pub use finding::{Finding, Severity};

/// A draft with the verdict on each of its cards.
pub struct Report {
    draft: Draft,
    solver: Arc<Solver>,
    outcomes: Vec<Outcome>,
    findings: Vec<Finding>,
    checked: usize,
}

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

impl Report {
    /// What is wrong or worth knowing, in card order.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether no finding is an error.
    pub fn is_ok(&self) -> bool {
        self.errors().next().is_none()
    }

    /// The proved edition, or the errors that stand in its way.
    pub fn into_edition(self) -> Result<Edition, Error> {
        if self.is_ok() {
            return Ok(Edition::new(self.draft, self.solver, self.outcomes));
        }
        Err(Error::refusal(self.errors().map(Finding::to_problem)))
    }

    fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity() == Severity::Error)
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// How many stated PARs and keys were judged.
    pub(crate) fn checked(&self) -> usize {
        self.checked
    }

    pub(crate) fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The key that stands for a card: the stated one, or else the first shortest.
    pub(crate) fn key(&self, index: usize) -> Option<&[usize]> {
        self.draft.cards[index]
            .key
            .as_deref()
            .or(self.outcomes[index].solution().map(|solution| &solution.key[..]))
    }

    /// The key that would be printed for a card: the stated one if it holds, or else the first shortest.
    pub(crate) fn sound_key(&self, index: usize) -> Option<&[usize]> {
        let shortest = &self.outcomes[index].solution()?.key;
        let card = &self.draft.cards[index];
        match &card.key {
            Some(stated)
                if stated.len() == shortest.len()
                    && card.face.puzzle.replay(&self.draft.game.board, stated).is_ok() =>
            {
                Some(stated)
            }
            _ => Some(shortest),
        }
    }

    fn deck(&self) -> Deck<'_> {
        let cards = self.draft.cards.iter().enumerate();
        let cards = cards.map(|(index, card)| Keyed { face: &card.face, key: self.sound_key(index) });
        Deck { solver: &self.solver, cards: cards.collect() }
    }

    /// A card's proved minimum.
    pub(crate) fn minimum(&self, index: usize) -> Option<usize> {
        self.outcomes[index].solution().map(|solution| solution.key.len())
    }

    /// Each card's position, by its id.
    fn positions(&self) -> rustc_hash::FxHashMap<CardId, usize> {
        self.draft.cards.iter().enumerate().map(|(index, card)| (card.face.id.clone(), index)).collect()
    }
}
