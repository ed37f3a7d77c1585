//! The numbers that the printed rules follow.

use std::collections::BTreeSet;

use serde::Serialize;

use super::guide::is_compact;
use crate::verify::score::{SCORING, Scoring};
use crate::verify::{Card, Edition};

/// The numbers that the rules follow.
#[derive(Serialize)]
pub(super) struct RulesView {
    extra_presses: usize,
    cards_per_game: usize,
    points: Scoring,
    /// The most presses that any card allows.
    longest: usize,
    /// The PARs of a good evening, where the edition has enough different ones.
    evening: Option<Vec<usize>>,
    some_practice: bool,
    some_lit_only: bool,
    all_to_dark: bool,
    /// Whether the guide has hints.
    hints: bool,
    collated: bool,
}

impl RulesView {
    pub fn new(edition: &Edition) -> Self {
        let (cards, size) = (edition.cards(), edition.game_size());
        let pars = Vec::from_iter(
            cards.iter().filter(|card| !card.face.practice).map(Card::par).collect::<BTreeSet<_>>(),
        );
        let spread = || (0..size).map(|card| pars[card * (pars.len() - 1) / (size - 1)]).collect();
        Self {
            extra_presses: edition.extra_presses(),
            cards_per_game: size,
            points: SCORING,
            longest: cards.iter().map(Card::par).max().unwrap_or(0) + edition.extra_presses(),
            evening: (2..=pars.len()).contains(&size).then(spread),
            some_practice: cards.iter().any(|card| card.face.practice),
            some_lit_only: cards.iter().any(|card| card.face.puzzle.lit_only),
            all_to_dark: cards.iter().all(|card| card.face.puzzle.target.is_dark()),
            hints: !is_compact(edition),
            collated: edition.is_collated(),
        }
    }
}
