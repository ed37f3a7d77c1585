//! What each audience may see of a comparison with a published edition.

use serde::Serialize;

use super::guide::GuideView;
use super::player::PlayerView;
use crate::verify::Card;
use crate::verify::published::Errata;

/// The lines of the players' slip.
#[derive(Serialize)]
pub struct ErrataView {
    replaced: Vec<String>,
    /// Cards that stand, though their entry in the guide does not.
    rekeyed: Vec<String>,
    withdrawn: Vec<String>,
    now_practice: Vec<String>,
    now_scored: Vec<String>,
    rewired: bool,
    new_board: bool,
    new_rules: bool,
    new_layout: bool,
    new_example: bool,
    /// Whether the host gets a slip too.
    new_guide: bool,
}

fn ids(cards: &[&Card]) -> Vec<String> {
    cards.iter().map(|card| card.id().to_owned()).collect()
}

impl PlayerView {
    /// The slip, with the replacement cards.
    pub fn errata(errata: &Errata) -> Self {
        let corrections = &errata.corrections;
        let replaced = errata.cards(&corrections.replaced);
        let mut standing = corrections.rekeyed.clone();
        standing.retain(|card| corrections.replaced.binary_search(card).is_err());
        let (now_practice, now_scored): (Vec<_>, Vec<_>) =
            errata.cards(&corrections.reassigned).into_iter().partition(|card| card.face.practice);
        let practice_rekeyed = errata.cards(&corrections.rekeyed).iter().any(|card| card.face.practice);

        let mut view = Self::new(&errata.edition, &replaced);
        view.common.errata = Some(ErrataView {
            replaced: ids(&replaced),
            rekeyed: ids(&errata.cards(&standing)),
            withdrawn: corrections.withdrawn.clone(),
            now_practice: ids(&now_practice),
            now_scored: ids(&now_scored),
            rewired: corrections.rewired,
            new_board: corrections.new_board,
            new_rules: corrections.new_rules,
            new_layout: corrections.new_layout,
            new_example: corrections.rewired
                || corrections.new_board
                || !corrections.reassigned.is_empty()
                || practice_rekeyed,
            new_guide: !corrections.rekeyed.is_empty(),
        });
        view
    }
}

impl GuideView {
    /// The corrected answers.
    pub fn errata(errata: &Errata) -> Self {
        Self::of(&errata.edition, &errata.cards(&errata.corrections.rekeyed), true)
    }
}
