//! The lists of `--par` and `--logic`.

use std::ops::RangeInclusive;

use crate::error::{Problem, quoted};
use crate::limits;
use crate::reason::{Grade, HIGHEST_GRADE};

/// A list such as `3,3,4` or `3-5`, spelled out.
pub struct Ladder(Vec<usize>);

impl Ladder {
    /// A ladder of these rungs, of which there must be some.
    pub fn of(rungs: &[usize]) -> Self {
        Self(rungs.into())
    }

    /// Reads a list of PARs.
    pub fn of_pars(list: &str) -> Result<Self, Problem> {
        Self::parse(list, 0..=limits::PRESSES, "PAR", "write 3,3,4 or 3-5")
    }

    /// Reads a list of logic grades.
    pub fn of_grades(list: &str) -> Result<Self, Problem> {
        let grades: RangeInclusive<Grade> = 1..=HIGHEST_GRADE;
        Self::parse(list, grades, "logic grade", "write 1, 2 or 3, or a ladder such as 1-3")
    }

    fn parse(list: &str, allowed: RangeInclusive<usize>, noun: &str, fix: &str) -> Result<Self, Problem> {
        let mut rungs = Vec::new();
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (low, high) = item.split_once(['-', '–']).unwrap_or((item, item));
            match (low.trim().parse(), high.trim().parse()) {
                (Ok(low), Ok(high)) if low <= high && allowed.contains(&low) && allowed.contains(&high) => {
                    rungs.extend(low..=high);
                }
                _ => {
                    return Err(Problem::new(
                        format!("{} is not a {noun} or a rising range", quoted(item)),
                        fix,
                    ));
                }
            }
            limits::check_cards(rungs.len())?;
        }
        if rungs.is_empty() {
            return Err(Problem::new("no cards are asked for", format!("give at least one {noun}")));
        }
        Ok(Self(rungs))
    }

    /// The same with just the rungs that fit, unless none does.
    pub fn keeping(self, fits: impl Fn(usize) -> bool) -> Self {
        let kept = Vec::from_iter(self.0.iter().copied().filter(|&rung| fits(rung)));
        if kept.is_empty() { self } else { Self(kept) }
    }

    /// The cards that it orders by itself.
    pub fn cards(&self) -> usize {
        self.0.len()
    }

    /// A rung for each of so many cards. Stretched, the spare cards go to the harder end; thinned, both
    /// ends stay.
    pub fn fitted(&self, cards: usize) -> Vec<usize> {
        let (cards, rungs) = (cards as u64, self.0.len() as u64);
        let mut fitted = Vec::new();
        for card in 0..cards {
            let rung = if cards >= rungs {
                rungs - 1 - (cards - 1 - card) * rungs / cards
            } else {
                card * (rungs - 1) / (cards - 1).max(1)
            };
            fitted.push(self.0[rung as usize]);
        }
        fitted
    }
}

/// Refuses a number of cards that can't be ordered.
pub fn check_count(cards: usize) -> Result<(), Problem> {
    if cards == 0 {
        return Err(Problem::new("no cards are asked for", "give a count from 1"));
    }
    limits::check_cards(cards)
}
