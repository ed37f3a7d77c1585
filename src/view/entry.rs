//! One puzzle's hints and answer.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::face::FaceView;
use super::hints::HintView;
use super::key::Reasoning;
use super::lamps::{Lamps, Step};
use super::lookup::Lookup;
use super::printing::Printing;
use super::rules::GuideKind;
use super::solved::Solved;
use crate::publish::PrintedCard;
use crate::puzzle::{Board, Wiring};
use crate::reason::{Explainer, Grade, Hint};
use crate::verify::Proved;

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
    graded_hints: [HintView; 3],
    /// Only for a switchboard of a worksheet or a book.
    solved: Option<Solved>,
    pub lookup: Lookup,
    /// Only with a page for each card, and where the steps of a LIT ONLY puzzle are drawn with a pencil.
    steps: Option<Vec<Step>>,
}

/// Makes the entries of one guide.
pub(super) struct Entries<'a> {
    printing: &'a Printing<'a>,
    explainers: FxHashMap<&'a Board, Explainer<'a>>,
    /// The keys that the rules show, each on its board.
    shown: FxHashSet<(&'a Board, &'a [usize])>,
}

impl<'a> Entries<'a> {
    pub fn new(printing: &'a Printing) -> Self {
        let publication = printing.publication;
        let mut explainers = FxHashMap::default();
        for board in publication.cards().iter().map(|card| &**card.proved.board()) {
            explainers
                .entry(board)
                .or_insert_with(|| Explainer::rough(board, publication.main_solver().limit()));
        }
        let shown = publication.solved_practice().map(|card| (&**card.proved.board(), card.proved.key()));
        Self { printing, explainers, shown: shown.collect() }
    }

    pub fn of_card(&self, card: &PrintedCard, lookup: Lookup) -> Entry {
        Entry {
            in_rules: card.face.practice && self.shown.contains(&(&**card.proved.board(), card.proved.key())),
            ..self.of(FaceView::of(self.printing, card), &card.proved, lookup)
        }
    }

    pub fn of(&self, face: FaceView, proved: &Proved, lookup: Lookup) -> Entry {
        let (board, puzzle, key) = (proved.board(), proved.puzzle(), proved.key());
        let has_a_page = GuideKind::of(self.printing) == GuideKind::Pages;
        let explanation = self.explainers[&**board].explain(puzzle, key);
        let is_drawn = board.is_switchboard() && self.printing.is_for_pencil();
        Entry {
            solved: is_drawn.then(|| Solved::new(board, &explanation, face.letters.as_deref())),
            face,
            in_rules: false,
            key: board.owned_names(key),
            map: (board.wiring() != Wiring::Listed).then(|| Lamps::pressed(board, key)),
            order: puzzle
                .rule
                .is_ordered()
                .then(|| key.iter().filter_map(|&switch| board.cell_of(switch)).collect()),
            solutions: proved.solutions(),
            logic: explanation.grade(),
            reasoning: (!is_drawn).then(|| Reasoning::new(proved, &explanation, has_a_page)).flatten(),
            graded_hints: Hint::all(board, puzzle, &explanation).map(|hint| HintView::new(board, &hint)),
            lookup,
            steps: (has_a_page || puzzle.rule.is_ordered() && self.printing.is_for_pencil())
                .then(|| Step::all(proved)),
        }
    }
}
