//! What the players may see. There is no field here for a scored card's key.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::booklet::BookletView;
use super::errata::ErrataView;
use super::shared::{AboutView, BoardView, FaceView, Faces, Step};
use crate::format::Layout;
use crate::verify::{Card, Edition};

/// The data of every players' document.
#[derive(Serialize)]
pub struct PlayerView {
    #[serde(flatten)]
    pub(super) common: Common,
    cards: Vec<FaceView>,
}

/// The same view with only some of its cards.
#[derive(Serialize)]
struct Excerpt<'a> {
    #[serde(flatten)]
    common: &'a Common,
    cards: Vec<&'a FaceView>,
}

#[derive(Serialize)]
pub(super) struct Common {
    about: AboutView,
    words: BTreeMap<String, String>,
    board: BoardView,
    rules: RulesView,
    examples: Vec<Example>,
    booklet: Option<BookletView>,
    pub(super) errata: Option<ErrataView>,
}

/// The numbers that the rules follow.
#[derive(Serialize)]
pub(super) struct RulesView {
    extra_presses: usize,
    cards_per_game: usize,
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

/// The one kind of solution that players see: a practice card's, or that of a puzzle on no card.
#[derive(Serialize)]
struct Example {
    face: FaceView,
    steps: Vec<Step>,
}

impl PlayerView {
    /// The view of an edition, with the faces of `cards`.
    pub fn new(edition: &Edition, cards: &[&Card]) -> Self {
        let (board, faces) = (edition.board(), Faces::new(edition));
        let mut shown = FxHashSet::default();
        let practice = edition.shown_practice().into_iter().filter(|card| shown.insert(&card.face.puzzle));
        let mut examples: Vec<_> = practice
            .map(|card| Example { face: faces.of(card), steps: Step::all(board, &card.proved) })
            .collect();
        if examples.is_empty() {
            let invented = edition.deck().invented_example();
            examples.extend(invented.map(|proved| Example {
                face: faces.bare(String::new(), &proved),
                steps: Step::all(board, &proved),
            }));
        }
        let common = Common {
            about: AboutView::new(edition.about()),
            words: edition.about().words.all(),
            board: BoardView::new(board),
            rules: RulesView::new(edition),
            examples,
            booklet: (edition.about().layout == Layout::Booklet).then(|| BookletView::new(edition, cards)),
            errata: None,
        };
        Self { common, cards: cards.iter().map(|card| faces.of(card)).collect() }
    }

    /// The view with just the cards at these positions.
    pub fn excerpt(&self, positions: impl IntoIterator<Item = usize>) -> impl Serialize {
        Excerpt {
            common: &self.common,
            cards: positions.into_iter().map(|position| &self.cards[position]).collect(),
        }
    }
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
            longest: cards.iter().map(Card::par).max().unwrap_or(0) + edition.extra_presses(),
            evening: (2..=pars.len()).contains(&size).then(spread),
            some_practice: cards.iter().any(|card| card.face.practice),
            some_lit_only: cards.iter().any(|card| card.face.puzzle.lit_only),
            all_to_dark: cards.iter().all(|card| card.face.puzzle.target.is_dark()),
            hints: !super::guide::is_compact(edition),
            collated: edition.is_collated(),
        }
    }
}
