//! The facts that the printed rules follow.

use serde::Serialize;

use super::face::{Aim, common_aim};
use super::printing::Printing;
use super::rule::RuleView;
use crate::draft::Face;
use crate::publish::PrintedCard;
use crate::puzzle::Rule;
use crate::reason::Grade;
use crate::score::{SCORING, Scoring};

/// An edition with more cards than this gets flaps in its guide, and no page per card.
const PAGE_PER_CARD: usize = 12;

/// How a guide keeps its answers apart.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum GuideKind {
    /// A page for each card.
    Pages,
    /// Small pictures in order, each under a flap.
    Flaps,
    /// A teacher's key to class sets.
    Sets,
}

impl GuideKind {
    pub fn of(printing: &Printing) -> Self {
        let product = printing.about().product;
        if product.is_handout() || printing.publication.is_collated() {
            Self::Sets
        } else if !product.is_card_game() || printing.publication.cards().len() > PAGE_PER_CARD {
            Self::Flaps
        } else {
            Self::Pages
        }
    }
}

#[derive(Serialize)]
pub(super) struct RulesView {
    extra_presses: usize,
    cards_per_game: usize,
    points: Scoring,
    /// The most presses that any card allows.
    longest: usize,
    /// The PARs of a good evening, where the edition has enough different ones.
    evening: Option<Vec<usize>>,
    /// The ids of the first scored cards that need the same lamps changed, where a game is picked from few.
    twins: Vec<String>,
    some_practice: bool,
    some_lit_only: bool,
    /// The rules with an order that some cards have.
    ordered: Vec<RuleView>,
    some_levels: bool,
    /// Whether those follow the logic grades, and not the PARs.
    graded_levels: bool,
    some_switchboards: bool,
    all_switchboards: bool,
    /// Whether any card has letters on its switches.
    some_letters: bool,
    /// The most jammed switches on one card.
    most_jammed: usize,
    /// The most holes that one card adds to its board.
    most_holes: usize,
    /// The highest logic grade of any card.
    logic: Option<Grade>,
    /// Whether every card has a grade.
    all_logic: bool,
    /// What all cards aim for; `pattern` if they differ.
    aim: Aim,
    all_to_dark: bool,
    guide: GuideKind,
    /// Whether the guide has a page of hints for each card.
    hints: bool,
    collated: bool,
}

impl RulesView {
    pub fn new(printing: &Printing) -> Self {
        let publication = printing.publication;
        let (cards, size, pars) = (publication.cards(), publication.game_size(), &printing.pars);
        let spread = || (0..size).map(|card| pars[card * (pars.len() - 1) / (size - 1)]).collect();
        let aim = common_aim(cards);
        Self {
            extra_presses: publication.game().extra_presses,
            cards_per_game: size,
            points: SCORING,
            longest: most(cards, |card| card.par().unwrap_or(0)) + publication.game().extra_presses,
            evening: (2..=pars.len()).contains(&size).then(spread),
            twins: if cards.len() <= PAGE_PER_CARD { first_twins(cards) } else { Vec::new() },
            some_practice: cards.iter().any(|card| card.face.practice),
            some_lit_only: cards.iter().any(|card| card.face.puzzle.rule == Rule::LitOnly),
            ordered: RuleView::ordered(cards),
            some_levels: cards.iter().any(|card| printing.level(card).is_some()),
            graded_levels: printing.has_a_ladder_of_grades,
            some_switchboards: cards.iter().any(|card| card.face.board.is_switchboard()),
            all_switchboards: cards.iter().all(|card| card.face.board.is_switchboard()),
            some_letters: cards.iter().any(|card| card.face.letters.is_some()),
            most_jammed: most(cards, |card| card.face.board.jammed().len()),
            most_holes: most(cards, |card| card.face.own_holes().len()),
            logic: cards.iter().filter_map(|card| printing.grade(card)).max(),
            all_logic: cards.iter().all(|card| printing.grade(card).is_some()),
            aim,
            all_to_dark: aim == Aim::Off,
            guide: GuideKind::of(printing),
            hints: GuideKind::of(printing) == GuideKind::Pages,
            collated: publication.is_collated(),
        }
    }
}

fn most(cards: &[PrintedCard], count: impl Fn(&PrintedCard) -> usize) -> usize {
    cards.iter().map(count).max().unwrap_or(0)
}

/// Twins are told by their faces alone, so naming them gives no key away.
fn first_twins(cards: &[PrintedCard]) -> Vec<String> {
    let faces =
        cards.iter().map(|card| &card.face).filter(|face| !face.practice && !face.puzzle.rule.is_ordered());
    let twins_of = |one: &Face| -> Vec<_> {
        let is_twin = |other: &&Face| one.identity() == other.identity();
        faces.clone().filter(is_twin).map(|face| face.id.to_string()).collect()
    };
    faces.clone().map(twins_of).find(|ids| ids.len() > 1).unwrap_or_default()
}
