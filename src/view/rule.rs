//! A rule of play.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::publish::PrintedCard;
use crate::puzzle::Rule;

/// What a rule of play means for a page.
#[derive(Serialize)]
pub(super) struct RuleView {
    name: Rule,
    is_ordered: bool,
    alternates: bool,
    /// The key of the word that marks its cards.
    pub mark: Option<&'static str>,
}

impl RuleView {
    /// The rules with an order that some cards have.
    pub fn ordered<'a>(cards: impl IntoIterator<Item = &'a PrintedCard>) -> Vec<Self> {
        let rules = BTreeSet::from_iter(cards.into_iter().map(|card| card.face.puzzle.rule));
        rules.into_iter().filter(|rule| rule.is_ordered()).map(Self::of).collect()
    }

    pub fn of(rule: Rule) -> Self {
        Self { name: rule, is_ordered: rule.is_ordered(), alternates: rule.alternates(), mark: rule.mark() }
    }
}
