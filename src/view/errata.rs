//! What each audience may see of a comparison with a published edition.

use super::guide::GuideView;
use super::player::PlayerView;
use super::printing::Printing;
use super::slip::ErrataView;
use crate::publish::PrintedCard;
use crate::publish::compare::Errata;

/// What the published pages call some cards.
fn names(printing: &Printing, cards: &[&PrintedCard]) -> Vec<String> {
    let number = |card: &PrintedCard| card.number.filter(|_| printing.is_for_pencil());
    cards.iter().map(|card| number(card).map_or(card.id().into(), |number| number.to_string())).collect()
}

impl PlayerView {
    /// The slip, with the replacement cards.
    pub fn errata(printing: &Printing, errata: &Errata) -> Self {
        let corrections = &errata.corrections;
        let replaced = errata.cards(&corrections.replaced);
        let mut standing = corrections.rekeyed.clone();
        standing.retain(|card| corrections.replaced.binary_search(card).is_err());
        let (now_practice, now_scored): (Vec<_>, Vec<_>) =
            errata.cards(&corrections.reassigned).into_iter().partition(|card| card.face.practice);
        let practice_rekeyed = errata.cards(&corrections.rekeyed).iter().any(|card| card.face.practice);

        let mut view = Self::new(printing, &replaced);
        view.common.errata = Some(ErrataView {
            replaced: names(printing, &replaced),
            rekeyed: names(printing, &errata.cards(&standing)),
            withdrawn: corrections.withdrawn.clone(),
            now_practice: names(printing, &now_practice),
            now_scored: names(printing, &now_scored),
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
    pub fn errata(printing: &Printing, errata: &Errata) -> Self {
        Self::of(printing, &errata.cards(&errata.corrections.rekeyed), true)
    }
}
