//! What the players may see. There is no field here for a scored card's key.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::booklet::BookletView;
use super::rules::RulesView;
use super::shared::{AboutView, BoardView, FaceView, Faces, Step};
use super::slip::ErrataView;
use crate::format::Layout;
use crate::verify::{Card, Edition};

/// The data of every players' document.
pub struct PlayerView {
    pub(super) common: Common,
    cards: Vec<FaceView>,
}

/// The view with some of its cards. It is all that a players' template is given.
#[derive(Serialize)]
pub struct Excerpt<'a> {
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

/// The one kind of solution that players see: a practice card's, or that of a puzzle on no card.
#[derive(Serialize)]
struct Example {
    face: FaceView,
    steps: Vec<Step>,
}

impl PlayerView {
    /// The view of an edition, with the faces of `cards`.
    pub fn new(edition: &Edition, cards: &[&Card]) -> Self {
        let (board, faces) = (edition.main_board(), Faces::new(edition));
        let mut shown = FxHashSet::default();
        let practice = edition.shown_practice().into_iter().filter(|card| shown.insert(&card.face.puzzle));
        let mut examples: Vec<_> =
            practice.map(|card| Example { face: faces.of(card), steps: Step::all(&card.proved) }).collect();
        if examples.is_empty() {
            let invented = edition.deck().invented_example();
            examples.extend(invented.map(|proved| Example {
                face: faces.bare(String::new(), &proved),
                steps: Step::all(&proved),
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

    /// Whether the board's switches are listed one by one, and follow no pattern.
    pub fn lists_switches(&self) -> bool {
        self.common.board.pattern.is_none()
    }

    /// The faces of its cards.
    pub fn cards(&self) -> &[FaceView] {
        &self.cards
    }

    /// The view with all its cards.
    pub fn whole(&self) -> Excerpt<'_> {
        self.excerpt(0..self.cards.len())
    }

    /// The view with just the cards at these positions.
    pub fn excerpt(&self, positions: impl IntoIterator<Item = usize>) -> Excerpt<'_> {
        Excerpt {
            common: &self.common,
            cards: positions.into_iter().map(|position| &self.cards[position]).collect(),
        }
    }
}
