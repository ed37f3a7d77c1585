//! A draft with its verdicts.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::finding::{Finding, Severity};
use super::leaks::{Deck, Keyed};
use crate::draft::Draft;
use crate::puzzle::group_by_board;
use crate::reason::{Grade, grade};
use crate::solve::{Outcome, Solver};
use crate::value::CardId;

/// A draft with the verdict on each of its cards.
#[derive(Clone)]
pub struct Report {
    pub(super) draft: Draft,
    /// The solver of the first card's board.
    pub(super) main_solver: Arc<Solver>,
    pub(super) outcomes: Vec<Outcome>,
    /// The verdict on each row of `[[shown]]`.
    pub(super) shown_outcomes: Vec<Outcome>,
    pub(super) findings: Vec<Finding>,
    pub(super) checked: usize,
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

    pub(super) fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity() == Severity::Error)
    }

    /// Adds what holding it against something else has found.
    pub(crate) fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.findings.extend(findings);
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
                    && card.face.puzzle.replay(&card.face.board, stated).is_ok() =>
            {
                Some(stated)
            }
            _ => Some(shortest),
        }
    }

    pub(crate) fn deck(&self) -> Deck<'_> {
        let cards = self.draft.cards.iter().enumerate();
        let cards = cards.map(|(index, card)| Keyed { face: &card.face, key: self.sound_key(index) });
        Deck::new(&self.main_solver, cards)
    }

    /// A card's proved minimum.
    pub(crate) fn minimum(&self, index: usize) -> Option<usize> {
        self.outcomes[index].solution().map(|solution| solution.key.len())
    }

    /// Each card's logic grade. Only a card that is proved to have just one key in free play can have one.
    pub(crate) fn logic_grades(&self) -> Vec<Option<Grade>> {
        let mut candidates = Vec::new();
        for (index, (card, outcome)) in self.draft.cards.iter().zip(&self.outcomes).enumerate() {
            if !card.face.puzzle.rule.is_ordered()
                && outcome.solution().is_some_and(|found| found.count == Some(1))
            {
                candidates.push((&card.face.board, index));
            }
        }
        let boards = group_by_board(candidates).into_par_iter();
        let graded: Vec<_> =
            boards.map(|(board, cards)| (grade(board, self.main_solver.limit()), cards)).collect();
        let mut grades = vec![None; self.outcomes.len()];
        for (grade, cards) in graded {
            cards.into_iter().for_each(|index| grades[index] = grade);
        }
        grades
    }

    /// Each card's position, by its id.
    pub(crate) fn positions(&self) -> FxHashMap<CardId, usize> {
        self.draft.cards.iter().enumerate().map(|(index, card)| (card.face.id.clone(), index)).collect()
    }
}
