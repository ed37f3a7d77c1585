//! One puzzle's hints and answer.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::face::FaceView;
use super::hints::HintView;
use super::key::Reasoning;
use super::lamps::{Lamps, Step};
use super::printing::Printing;
use super::proof::Proof;
use super::rules::GuideKind;
use super::solved::Solved;
use crate::publish::{PrintedCard, Verdict};
use crate::puzzle::{Board, Wiring};
use crate::reason::{Explainer, Grade, Hint};
use crate::verify::Proved;

/// A warning names no more twins than this, since a small board can have hundreds.
const MOST_TWINS: usize = 3;

#[derive(Serialize)]
pub(super) struct Entry {
    pub face: FaceView,
    /// Whether the rules show this key too, so that the guide need not hide it.
    in_rules: bool,
    key: Vec<String>,
    /// Where each lamp has its switch: the lamps to press, and the lamp of each press in order.
    map: Option<Lamps>,
    order: Option<Vec<usize>>,
    solutions: Option<u64>,
    pub logic: Option<Grade>,
    reasoning: Option<Reasoning>,
    pub graded_hints: Vec<HintView>,
    /// Only for a switchboard of a worksheet or a book.
    solved: Option<Solved>,
    /// The ids of some other scored cards that this key solves.
    twins: Vec<String>,
    /// Only with a page for each card, and where the steps of a puzzle with an order are drawn with a pencil.
    steps: Option<Vec<Step>>,
    /// Only for an impossible card, which has nothing else.
    proof: Option<Proof>,
}

impl Entry {
    /// One that tells nothing yet.
    fn blank(face: FaceView) -> Self {
        Self {
            face,
            in_rules: false,
            key: Vec::new(),
            map: None,
            order: None,
            solutions: None,
            logic: None,
            reasoning: None,
            graded_hints: Vec::new(),
            solved: None,
            twins: Vec::new(),
            steps: None,
            proof: None,
        }
    }
}

/// Makes the entries of one guide.
pub(super) struct Entries<'a> {
    printing: &'a Printing<'a>,
    explainers: FxHashMap<&'a Board, Explainer<'a>>,
    /// The keys that the rules show, each on its board.
    shown: FxHashSet<(&'a Board, &'a [usize])>,
    /// The ids of the scored cards that have each key.
    by_key: FxHashMap<(&'a Board, &'a [usize]), Vec<&'a str>>,
}

impl<'a> Entries<'a> {
    pub fn new(printing: &'a Printing) -> Self {
        let publication = printing.publication;
        let mut by_key = FxHashMap::<_, Vec<_>>::default();
        for card in publication.cards().iter().filter(|card| !card.face.practice) {
            let Some(proved) = card.proved() else { continue };
            by_key.entry((&**proved.board(), proved.key())).or_default().push(card.id());
        }
        let mut explainers = FxHashMap::default();
        for board in publication.cards().iter().map(|card| &*card.face.board) {
            explainers
                .entry(board)
                .or_insert_with(|| Explainer::rough(board, publication.main_solver().limit()));
        }
        let shown = publication.solved_practice().map(|(_, proved)| (&**proved.board(), proved.key()));
        Self { printing, explainers, shown: shown.collect(), by_key }
    }

    pub fn of_card(&self, card: &PrintedCard) -> Entry {
        let face = FaceView::of(self.printing, card);
        let proved = match &card.verdict {
            Verdict::Solved(proved) => proved,
            Verdict::Impossible(refuted) => {
                return Entry { proof: Some(Proof::new(&card.face, refuted)), ..Entry::blank(face) };
            }
        };
        let key = (&**proved.board(), proved.key());
        let twins = self.by_key.get(&key).into_iter().flatten().filter(|id| **id != card.id());
        Entry {
            in_rules: card.face.practice && self.shown.contains(&key),
            twins: twins.take(MOST_TWINS).map(|id| (*id).into()).collect(),
            ..self.of(face, proved)
        }
    }

    pub fn of(&self, face: FaceView, proved: &Proved) -> Entry {
        let (board, puzzle, key) = (proved.board(), proved.puzzle(), proved.key());
        let has_a_page = GuideKind::of(self.printing) == GuideKind::Pages;
        let explanation = self.explainers[&**board].explain(puzzle, key);
        let is_drawn = board.is_switchboard() && self.printing.is_for_pencil();
        Entry {
            solved: is_drawn.then(|| Solved::new(board, &explanation, face.letters.as_deref())),
            key: puzzle.told(board, key),
            map: (board.wiring() != Wiring::Listed).then(|| Lamps::pressed(board, key)),
            order: puzzle
                .rule
                .is_ordered()
                .then(|| key.iter().filter_map(|&switch| board.cell_of(switch)).collect()),
            solutions: proved.solutions(),
            logic: explanation.grade(),
            reasoning: (!is_drawn).then(|| Reasoning::new(proved, &explanation, has_a_page)).flatten(),
            graded_hints: Hint::all(board, puzzle, &explanation)
                .iter()
                .map(|hint| HintView::new(board, hint))
                .collect(),
            steps: (has_a_page || puzzle.rule.is_ordered() && self.printing.is_for_pencil())
                .then(|| Step::all(proved)),
            ..Entry::blank(face)
        }
    }
}
