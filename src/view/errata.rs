//! What each audience may see of a comparison with a published edition.

use serde::Serialize;

use super::{GuideView, PlayerView};
use crate::verify::published::Errata;

/// The lines of the players' slip.
#[derive(Serialize)]
pub struct ErrataView {
    replaced: Vec<String>,
    /// Cards that stand, though their entry in the guide does not.
    rekeyed: Vec<String>,
    withdrawn: Vec<String>,
    rewired: bool,
    new_rules: bool,
    new_example: bool,
    /// Whether the host gets a slip too.
    new_guide: bool,
}

impl PlayerView {
    /// The slip, with the replacement cards.
    pub fn errata(errata: &Errata) -> Self {
        let cards = |positions: &[usize]| errata.cards(positions);
        let ids = |positions: &[usize]| cards(positions).iter().map(|card| card.id().to_owned()).collect();
        let standing: Vec<_> = errata
            .rekeyed
            .iter()
            .copied()
            .filter(|card| errata.replaced.binary_search(card).is_err())
            .collect();
        let mut view = Self::new(&errata.edition, &cards(&errata.replaced));
        view.common.errata = Some(ErrataView {
            replaced: ids(&errata.replaced),
            rekeyed: ids(&standing),
            withdrawn: errata.withdrawn.clone(),
            rewired: errata.rewired,
            new_rules: errata.new_rules,
            new_guide: !errata.rekeyed.is_empty(),
            new_example: errata.rewired || cards(&errata.rekeyed).iter().any(|card| card.face.practice),
        });
        view
    }
}

impl GuideView {
    /// The corrected answers.
    pub fn errata(errata: &Errata) -> Self {
        Self::of(&errata.edition, &errata.cards(&errata.rekeyed), true)
    }
}
