//! Proves the rows of `[[shown]]`, and finds the cards that they give away.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::claims::{judge_key, judge_par, unsolved};
use super::finding::{Code, Finding};
use super::leaks::{Exposure, Secrets};
use super::proved::Proved;
use super::report::Report;
use crate::draft::{DraftShown, Purpose, Role};
use crate::error::{Fix, Place};
use crate::puzzle::Board;
use crate::solve::{Outcome, chase};

/// A proved solution that is printed besides the cards' keys.
#[derive(Clone, Debug)]
pub struct Shown {
    pub role: Role,
    /// Its board before any holes and jams of its own.
    pub base: Arc<Board>,
    pub proved: Proved,
    /// Its row, unless it was chosen.
    pub place: Place,
}

impl Shown {
    /// One that no row states.
    pub fn chosen(role: Role, base: &Arc<Board>, proved: Proved) -> Self {
        Self { role, base: base.clone(), proved, place: Place::Nowhere }
    }

    /// The row of a sound report.
    pub(super) fn of(row: DraftShown, outcome: Outcome) -> Self {
        let Outcome::Solved(first) = outcome else { unreachable!("a row without errors is solved") };
        let key = row.presses.filter(|_| row.role.purpose != Purpose::Chase);
        let proved = Proved::replayed(&row.board, row.puzzle, first, key);
        Self { role: row.role, base: row.base.board, proved, place: row.place }
    }

    /// The presses that are printed. Those of a chase are more than its key.
    pub fn presses(&self) -> Vec<usize> {
        let (board, puzzle) = (self.proved.board(), self.proved.puzzle());
        let passes = (self.role.purpose == Purpose::Chase).then(|| chase::chase(board, puzzle.start.on()));
        passes.flatten().map_or(self.proved.key().to_vec(), |passes| chase::presses(&passes))
    }

    /// Whether another shows the same solution for the same purpose.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [a, b] = [self, other].map(|Self { role, proved, .. }| {
            (role.purpose, role.topic, proved.board(), proved.puzzle(), proved.key())
        });
        a == b
    }

    /// The positions of the cards that it solves.
    pub fn solved_cards(&self, secrets: &Secrets) -> Vec<usize> {
        let exposures =
            Exposure::all(self.role.purpose, self.proved.board(), self.proved.puzzle(), &self.presses());
        exposures.iter().flat_map(|exposure| secrets.solved_by(exposure)).collect()
    }

    /// Whether it solves none.
    pub fn spares(&self, secrets: &Secrets) -> bool {
        self.solved_cards(secrets).is_empty()
    }
}

/// The presses of light chasing for a row that is a chase, if that method solves it.
fn chase_of(row: &DraftShown) -> Option<Vec<usize>> {
    let presses = chase::presses(&chase::chase(&row.board, row.puzzle.start.on())?);
    (row.role.purpose == Purpose::Chase && row.puzzle.replay(&row.board, &presses).is_ok()).then_some(presses)
}

impl Report {
    /// Its rows, each with the presses that it states or else with those that would be printed.
    pub(crate) fn shown_rows(&self) -> Option<Vec<DraftShown>> {
        let filled = self.draft.shown.as_ref()?.iter().zip(&self.shown_outcomes).map(|(row, outcome)| {
            let key = || outcome.solution().map(|solution| solution.key.clone());
            DraftShown { presses: row.presses.clone().or_else(|| chase_of(row)).or_else(key), ..row.clone() }
        });
        Some(filled.collect())
    }

    /// The findings on its rows, and then on the cards that those solve.
    pub(super) fn judge_shown(&self) -> Vec<Finding> {
        let Some(rows) = self.shown_rows().filter(|rows| !rows.is_empty()) else { return Vec::new() };
        let mut findings = Vec::new();
        let mut solved = BTreeMap::new();
        let secrets = self.deck().secrets();
        for (row, outcome) in rows.iter().zip(&self.shown_outcomes) {
            if let Some((code, cause, fix)) = self.fault(row, outcome) {
                findings.push(code.overall(&row.place, format!("the {}: {cause}", row.role.noun()), fix));
            } else if let Some(presses) = row.presses.as_ref().filter(|_| !row.role.collated) {
                for exposure in Exposure::all(row.role.purpose, &row.board, &row.puzzle, presses) {
                    solved.extend(secrets.solved_by(&exposure).into_iter().map(|card| (card, row)));
                }
            }
        }
        for (position, row) in solved {
            let card = &self.draft.cards[position];
            let cause = format!("the {} at {} solves it", row.role.noun(), row.place);
            let fix = "give the card another puzzle, or delete [[shown]] to have other examples chosen";
            findings.push(Code::SHOWN_SOLVES.on(&card.face.id, &card.place, cause, fix));
        }
        findings
    }

    /// What is wrong with a row, and the fix.
    fn fault(&self, row: &DraftShown, outcome: &Outcome) -> Option<(Code, String, Fix)> {
        if let Some((code, problem)) = unsolved(self, &row.board, &row.puzzle, outcome) {
            return Some((code, problem.cause, problem.fix));
        }
        let minimum = outcome.solution()?.key.len();
        if let Some(problem) = judge_par(row.par, minimum) {
            return Some((Code::WRONG_PAR, problem.cause, problem.fix));
        }
        let fix = "correct `presses`, or leave them to the solver".into();
        if row.role.purpose == Purpose::Chase {
            let Some(presses) = chase_of(row) else {
                let cause = "light chasing only turns all lamps OFF, in free play on the board 4x4:wrap";
                return Some((
                    Code::WRONG_KEY,
                    cause.into(),
                    "give it such a puzzle, or delete the row".into(),
                ));
            };
            let cause = "these are not the presses of that method";
            return (row.presses != Some(presses)).then_some((Code::WRONG_KEY, cause.into(), fix));
        }
        let (code, fault) = judge_key(&row.board, &row.puzzle, row.presses.as_ref()?, Some(minimum))?;
        Some((code, format!("the key {fault}"), fix))
    }
}
